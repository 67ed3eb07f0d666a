import assert from "node:assert/strict";

import { duration, generate, run, solve } from "../measure.js";
import { PROGRAM } from "../program.js";

/**
 * @param {number} count
 * @returns {number} The most megabytes that `solve` takes while so many locks stream through it.
 */
function streamed(count) {
  const pipe = `"$0" new lock --count ${count} | "$0" solve lock --threads 1 | wc -l`;
  const { out, megabytes } = run("sh", ["-c", pipe, PROGRAM]);
  assert.equal(Number(out), count);
  return megabytes;
}

/** @type {import("../measure.js").Row[]} */
export const rows = [
  {
    name: "lock-hardest",
    work: "Lock, random 19×19",
    target: "under 50 ms at worst",
    run({ sample }) {
      const { answers } = solve("lock", sample(generate("lock", 200, "--size 19x19")), "");
      assert.ok(answers.every((answer) => answer.optimal));
      return {
        ours: `${duration(Math.max(...answers.map((answer) => answer.seconds)))} at worst, of ${answers.length}`,
      };
    },
  },
  {
    name: "lock-rate",
    work: "Lock, random 4×4, time inside the library",
    target: "a million a second",
    run({ sample }) {
      const { answers, searching } = solve("lock", sample(generate("lock", 200_000)), "");
      assert.ok(answers.every((answer) => answer.optimal));
      return { ours: `${(answers.length / searching / 1e6).toFixed(1)} million a second, over ${answers.length}` };
    },
  },
  {
    name: "lock-stream",
    work: "Lock, memory for ten thousand and ten million",
    target: "the same",
    run: () => ({ ours: `${streamed(10_000)} MB and ${streamed(10_000_000)} MB` }),
  },
];
