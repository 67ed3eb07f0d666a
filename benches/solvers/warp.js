import assert from "node:assert/strict";

import { duration, generate, mean, readLines, solve } from "../measure.js";

/**
 * @param {string} time
 * @param {string} target
 * @returns {import("../measure.js").Row}
 */
const timed = (time, target) => ({
  name: `warp-${time}`,
  work: `Brain Warp, random boards, \`--time ${time}\``,
  target,
  run({ data, sample }) {
    const { answers, solved, megabytes } = solve(
      "warp",
      sample(readLines(data("warp/random-100.txt"))),
      `--time ${time}`,
    );
    assert.equal(solved.length, answers.length);
    const lengths = solved.map((answer) => answer.length);
    const bound = mean(solved.map((answer) => answer.lower_bound)).toFixed(1);
    return {
      ours: `mean ${mean(lengths).toFixed(2)}, worst ${Math.max(...lengths)}, mean bound ${bound}, ${megabytes} MB, of ${lengths.length}`,
    };
  },
});

/** @type {import("../measure.js").Row[]} */
export const rows = [
  timed("100ms", "mean at most 28.5, worst at most 32"),
  timed("1s", "mean at most 26.5, worst at most 30, under 500 MB"),
  timed("10s", "mean at most 25.5"),
  {
    name: "warp-1983",
    work: "Brain Warp, the 1983 board, `--time 30s`",
    target: "24 moves, or a proof that it needs more",
    run() {
      const [answer] = solve("warp", generate("warp", 1, "--preset 1983"), "--time 30s").answers;
      return { ours: `${answer.length} moves, bound ${answer.lower_bound}` };
    },
  },
  {
    name: "warp-optimal",
    work: "Brain Warp, 12-swap scrambles, `--optimal`",
    target: "under 1 s on average",
    run({ sample }) {
      const { answers } = solve("warp", sample(generate("warp", 200, "--preset hard")), "--optimal");
      assert.ok(answers.every((answer) => answer.optimal && answer.length <= 12));
      const seconds = answers.map((answer) => answer.seconds);
      return {
        ours: `${duration(mean(seconds))} on average, ${duration(Math.max(...seconds))} at worst, of ${seconds.length}`,
      };
    },
  },
  {
    name: "warp-sizes",
    work: "Brain Warp, random boards of every size, default effort",
    target: "never fails",
    run({ sample }) {
      const shapes = [3, 4, 5, 6].flatMap((squares) =>
        [2, 3, 4, 5].map((side) => `--size ${side}x${side} --with squares=${squares}`),
      );
      const { answers, solved } = solve(
        "warp",
        shapes.flatMap((shape) => sample(generate("warp", 3, shape))),
        "",
      );
      assert.equal(solved.length, answers.length);
      const slowest = duration(Math.max(...answers.map((answer) => answer.seconds)));
      return {
        ours: `all ${solved.length} solved, ${solved.filter((answer) => answer.optimal).length} proven, ${slowest} at worst`,
      };
    },
  },
];
