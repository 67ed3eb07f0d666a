import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

import { duration, generate, lines, mean, readLines, run, solve } from "../measure.js";
import { scratchFolder, sum } from "../program.js";

/** @typedef {import("../measure.js").Setup} Setup */

/** The missing pieces whose homes are a corner, a side and the middle of 4×4. */
const HOMES = Object.entries({ corner: 16, side: 2, middle: 6 });

/**
 * @param {Setup} setup
 * @param {string} name
 * @returns {{boards: string[], lengths: number[]}} A test set, with the lengths published for it.
 */
function published({ data, sample }, name) {
  const [boards, lengths] = ["txt", "lengths"].map((end) => sample(readLines(data(`slide/${name}.${end}`))));
  return { boards, lengths: lengths.map(Number) };
}

/**
 * @param {string[]} boards
 * @param {string} flags
 * @returns {ReturnType<typeof solve>} Proven answers, from a run that finds its tables built.
 */
function proven(boards, flags) {
  solve("slide", boards.slice(0, 3), `--optimal ${flags}`);
  const result = solve("slide", boards, `--optimal ${flags}`);
  assert.ok(result.answers.every((answer) => answer.optimal));
  return result;
}

/**
 * @param {Setup} setup
 * @param {string} flags
 */
function korf(setup, flags) {
  const { boards, lengths } = published(setup, "korf-100");
  const { answers, searching, seconds } = proven(boards, flags);
  const found = answers.map((answer) => answer.length);
  assert.deepEqual(found, lengths);
  const ours = `${sum(lengths)} moves for ${boards.length}: ${duration(searching)} of search, ${duration(seconds)} in all`;
  return { boards, lengths, ours };
}

/**
 * @param {string} flags
 * @returns {string} The size of each home's tables, and the time to build them on one thread.
 */
function tables(flags) {
  const cells = HOMES.map(([home, missing]) => {
    const folder = scratchFolder();
    const env = { UNSCRAMBLE_CACHE_DIR: folder, RAYON_NUM_THREADS: "1" };
    const boards = generate("slide", 1, `--with missing=${missing}`);
    const { seconds, searching } = solve("slide", boards, `--optimal ${flags}`, { env });
    const bytes = sum(readdirSync(folder).map((file) => statSync(join(folder, file)).size));
    assert.ok(bytes > 0);
    return `${home} ${Math.round(bytes / 1e6)} MB in ${duration(seconds - searching)}`;
  });
  return cells.join(", ");
}

/**
 * @param {string[]} boards
 * @param {string} time
 * @returns {string}
 */
function shortened(boards, time) {
  const { solved, megabytes } = solve("slide", boards, `--time ${time}`);
  assert.equal(solved.length, boards.length);
  const longest = duration(Math.max(...solved.map((answer) => answer.seconds)));
  const length = mean(solved.map((answer) => answer.length)).toFixed(2);
  return `mean ${length} over ${boards.length}; at most ${longest} and ${megabytes} MB`;
}

/** @type {import("../measure.js").Row[]} */
export const rows = [
  {
    name: "slide-korf-default",
    work: "Slide, Korf's 100, `--optimal`",
    target: "5,305 moves in a tenth of slidy-cli's time",
    run(setup) {
      const { boards, lengths, ours } = korf(setup, "");
      const slidy = setup.peer("slidy");
      if (!slidy) return { ours };
      const env = { XDG_CACHE_HOME: scratchFolder() };
      run(slidy, ["solve"], { input: boards[0], env });
      const { out, seconds } = run(slidy, ["solve"], { input: boards.join("\n"), env });
      const found = lines(out).map((moves) =>
        sum([...moves.matchAll(/[UDLR](\d*)/g)].map(([, count]) => Number(count || 1))),
      );
      assert.deepEqual(found, lengths);
      return { ours, peer: `slidy-cli: ${duration(seconds)} in all` };
    },
  },
  {
    name: "slide-korf-large",
    work: "Slide, Korf's 100, `--optimal --memory 1G`",
    target: "no slower than Kociemba's solver",
    run(setup) {
      const { boards, lengths, ours } = korf(setup, "--memory 1G");
      const kociemba = setup.peer("kociemba-fifteen");
      if (!kociemba) return { ours };
      const input = boards.join("\n").replaceAll("/", " ");
      const { out, seconds } = run(kociemba, [], { input, cwd: dirname(kociemba) });
      const [found, times] = [0, 1].map((column) => lines(out).map((line) => Number(line.split(" ")[column])));
      assert.deepEqual(found, lengths);
      return { ours, peer: `Kociemba: ${duration(sum(times))} of search, ${duration(seconds)} in all` };
    },
  },
  {
    name: "slide-homes",
    work: "Slide, random 4×4 by the gap's home, `--optimal`",
    target: "about the same for each",
    run({ sample }) {
      const cells = HOMES.map(([home, missing]) => {
        const { answers, searching } = proven(sample(generate("slide", 500, `--with missing=${missing}`)), "");
        return `${home} ${duration(searching / answers.length)} (mean of ${answers.length})`;
      });
      return { ours: cells.join(", ") };
    },
  },
  {
    name: "slide-tables-default",
    work: "Slide, building the default tables for one home",
    target: "at most 64 MB, in under 3 s",
    run: () => ({ ours: tables("") }),
  },
  {
    name: "slide-tables-large",
    work: "Slide, building the tables of `--memory 1G` for one home",
    target: "under 60 s",
    run: () => ({ ours: tables("--memory 1G") }),
  },
  {
    name: "slide-felner",
    work: "Slide, Korf and Felner's 5×5, `--time 1s`",
    target: "mean at most 103",
    run(setup) {
      const { boards, lengths } = published(setup, "korf-felner-50");
      return { ours: shortened(boards, "1s"), peer: `shortest: ${mean(lengths).toFixed(2)}` };
    },
  },
  ...Object.entries({ 6: 185, 7: 305 }).map(([side, most]) => ({
    name: `slide-random-${side}`,
    work: `Slide, random ${side}×${side}, \`--time 1s\``,
    target: `mean at most ${most}`,
    run: (/** @type {Setup} */ { data, sample }) => ({
      ours: shortened(sample(readLines(data(`slide/random-${side}x${side}.txt`))), "1s"),
    }),
  })),
  ...Object.entries({ 6: "mean at most 130", 7: "a lower mean than DeepCubeA's" }).map(([side, target]) => ({
    name: `slide-deepcubea-${side}`,
    work: `Slide, DeepCubeA's ${side}×${side}, \`--time 10s\``,
    target,
    run(/** @type {Setup} */ setup) {
      const { boards, lengths } = published(setup, `deepcubea-${side}x${side}`);
      return {
        ours: shortened(boards, "10s"),
        peer: `DeepCubeA, as published for the same boards: ${mean(lengths).toFixed(2)}`,
      };
    },
  })),
  {
    name: "slide-first",
    work: "Slide, random boards from 2×2 to 50×50, `--first`",
    target: "always solved, in under 1 s",
    run({ sample }) {
      const sizes = ["2x2", "2x50", "50x2", "3x50", "17x31", "50x50"];
      const boards = sizes.flatMap((size) => sample(generate("slide", 10, `--size ${size}`)));
      const { solved } = solve("slide", boards, "--first");
      assert.equal(solved.length, boards.length);
      return {
        ours: `all ${solved.length}, ${duration(Math.max(...solved.map((answer) => answer.seconds)))} at worst`,
      };
    },
  },
];
