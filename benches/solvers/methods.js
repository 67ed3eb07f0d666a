import assert from "node:assert/strict";

import { duration, generate, mean, solve } from "../measure.js";

/** The puzzle, the method, the flags of `new`, how many positions, and the ceiling on length. */
const SETS = /** @type {const} */ ([
  ["cube", "beginner", "", 10_000, "mean 150, worst 220"],
  ["cube", "cfop", "", 10_000, "mean 65"],
  ["slide", "beginner", "--size 4x4", 10_000, "mean 125"],
  ["slide", "beginner", "--size 5x5", 10_000, "mean 260"],
  ["slide", "beginner", "--size 50x50", 20, "none"],
  ["warp", "beginner", "", 10_000, "mean 105"],
  ["lock", "beginner", "--size 4x4", 10_000, "the shortest"],
  ["lock", "beginner", "--size 19x19", 1_000, "none"],
  ["crates", "beginner", "--preset medium", 100, "the solver's"],
]);

/** @type {import("../measure.js").Row[]} */
export const rows = SETS.map(([puzzle, method, flags, count, ceiling]) => ({
  name: `methods-${puzzle}-${method}`,
  work: `\`${puzzle} --method ${method}\`, random ${flags.split(" ")[1] ?? "positions"}`,
  target: `${ceiling}; 50 ms`,
  run({ sample }) {
    const { answers, solved } = solve(puzzle, sample(generate(puzzle, count, flags)), `--method ${method}`);
    assert.equal(solved.length, answers.length);
    const lengths = solved.map((answer) => answer.length);
    const times = solved.map((answer) => answer.seconds);
    const length = `mean ${mean(lengths).toFixed(1)}, worst ${Math.max(...lengths)}`;
    return {
      ours: `${length}; ${duration(mean(times))}, ${duration(Math.max(...times))} at worst, of ${solved.length}`,
    };
  },
}));
