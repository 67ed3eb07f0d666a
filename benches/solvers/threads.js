// Two threads beside one. Each position has a call of its own, so that the threads share its search.

import { duration, mean, readLines, solve } from "../measure.js";
import { rooms } from "./crates.js";

/** @import { Answer, Row, Setup } from "../measure.js" */

/**
 * @param {string} puzzle
 * @param {string} title
 * @param {string} flags
 * @param {(setup: Setup) => string[]} positions
 * @param {(answers: Answer[]) => string} summary
 * @returns {Row}
 */
const row = (puzzle, title, flags, positions, summary) => ({
  name: `threads-${puzzle}`,
  work: `${title}, \`${flags}\``,
  target: "",
  run(setup) {
    const chosen = setup.sample(positions(setup));
    const [one, two] = [1, 2].map((threads) =>
      summary(chosen.flatMap((position) => solve(puzzle, [position], flags, { threads }).answers)),
    );
    return { ours: `of ${chosen.length}: ${one} on one thread, ${two} on two` };
  },
});

/** @type {(name: string) => (setup: Setup) => string[]} */
const file = (name) => (setup) => readLines(setup.data(name));

/** @type {(answers: Answer[]) => string} */
const meanLength = (answers) => `mean ${mean(answers.map((answer) => answer.length)).toFixed(2)}`;

/** @type {(answers: Answer[]) => string} */
const meanTime = (answers) => duration(mean(answers.map((answer) => answer.seconds)));

/** @type {(answers: Answer[]) => string} */
const solved = (answers) => `${answers.filter((answer) => answer.status === "solved").length} solved`;

/** @type {Row[]} */
export const rows = [
  row("warp", "Brain Warp, random boards", "--time 100ms", file("warp/random-100.txt"), meanLength),
  row("slide", "Slide, random 7×7", "--time 500ms", file("slide/random-7x7.txt"), meanLength),
  row("cube", "Cube, depth 16", "--optimal --memory 400M", file("cube/depth-16.txt"), meanTime),
  row("crates", "Sasquatch I", "--first --time 1s", (setup) => rooms(setup, "sasquatch-1.xsb"), solved),
];
