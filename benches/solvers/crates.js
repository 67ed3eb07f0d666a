import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { duration, lines, run, solve } from "../measure.js";
import { scratchFolder, sum } from "../program.js";

/** @typedef {import("../measure.js").Setup} Setup */

/**
 * @param {Setup} setup
 * @param {string} name A collection with no run lengths.
 * @returns {string[]} Its rooms, each on one line.
 */
export function rooms({ data }, name) {
  const text = readFileSync(data(`crates/${name}`), "utf8").replaceAll("\r", "");
  const boards = `${text}\n`.match(/(^[ #@+$*.]*#[ #@+$*.]*\n)+/gm) ?? [];
  return boards.map((board) => lines(board).join("|").replaceAll(" ", "-"));
}

/**
 * @param {Setup} setup
 * @returns {string[]} The even-numbered rooms of each file. The others are kept for judging.
 */
function largeTestSuite(setup) {
  const files = readdirSync(setup.data("crates/large_test_suite")).filter((file) => file.endsWith(".xsb"));
  return files.sort().flatMap((file) => rooms(setup, `large_test_suite/${file}`).filter((_, index) => index % 2 === 1));
}

/**
 * @param {string} room
 * @returns {string}
 */
function transposed(room) {
  const rows = room.split("|");
  const width = Math.max(...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column] ?? "-").join("")).join("|");
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @returns {number[]} With NaN where the figure is not known.
 */
const figures = ({ data }, name) =>
  readFileSync(data(`crates/${name}`), "utf8")
    .trim()
    .split(/\s+/)
    .map(Number);

/** @type {Map<string, {seconds: number, moves?: string, pushes?: number}>} */
const festivalRuns = new Map();

/**
 * Runs Festival on a room, once for all rows. It aborts if its own limit is short, so it is ended from outside.
 * @param {string} program
 * @param {string} room
 * @returns {{seconds: number, moves?: string, pushes?: number}}
 */
function festival(program, room) {
  const known = festivalRuns.get(room);
  if (known) return known;
  const { seconds, solutions, pushes } = festivalOn(program, [room], 10);
  const result = { seconds, moves: solutions[0], pushes: pushes[0] };
  festivalRuns.set(room, result);
  return result;
}

/**
 * @param {string} program
 * @param {string[]} collection
 * @param {number} limit In seconds, for all of it.
 * @returns {{seconds: number, solutions: string[], pushes: number[]}} The solutions that it wrote, and their pushes.
 */
function festivalOn(program, collection, limit) {
  const cwd = scratchFolder();
  const boards = collection.map((room) => room.replaceAll("|", "\n").replaceAll("-", " "));
  writeFileSync(join(cwd, "rooms.sok"), `${boards.join("\n\n")}\n`);
  const words = [String(limit), program, ..."rooms.sok -cores 1 -time 600 -out_dir .".split(" ")];
  const { seconds } = run("timeout", words, { cwd });
  const file = join(cwd, "solutions.sok");
  const solutions = (existsSync(file) && readFileSync(file, "utf8").match(/^[lurd]+$/gim)) || [];
  return { seconds, solutions, pushes: solutions.map((moves) => moves.replace(/[lurd]/g, "").length) };
}

/**
 * @param {(number | undefined)[]} pushes
 * @param {number[]} best
 * @returns {string}
 */
function excess(pushes, best) {
  const solved = best.filter((_, index) => pushes[index] !== undefined);
  const over = sum(pushes.map((count) => count ?? 0)) / sum(solved) - 1;
  return `${(100 * over).toFixed(1)}% over, on ${solved.length} solved of ${best.length}`;
}

/**
 * @param {string} name
 * @param {string} title
 * @param {(setup: Setup) => string[]} collection
 * @param {string} target
 * @returns {import("../measure.js").Row}
 */
const firstSolutions = (name, title, collection, target) => ({
  name,
  work: `${title}, \`--first --time 10s\``,
  target,
  run(setup) {
    const chosen = setup.sample(collection(setup));
    const { solved, seconds, megabytes } = solve("crates", chosen, "--first --time 10s");
    const program = setup.peer("festival");
    const theirs = program ? chosen.map((room) => festival(program, room)) : [];
    const count = theirs.filter(({ pushes }) => pushes !== undefined).length;
    const time = duration(sum(theirs.map((result) => result.seconds)));
    return {
      ours: `${solved.length} of ${chosen.length}, in ${duration(seconds)} and ${megabytes} MB`,
      peer: program && `Festival: ${count} of ${chosen.length}, in ${time}`,
    };
  },
});

/** @type {import("../measure.js").Row[]} */
export const rows = [
  {
    name: "crates-microban-first",
    work: "Microban I, `--first`",
    target: "all 155, in at most half of Festival's time",
    run(setup) {
      const chosen = setup.sample(rooms(setup, "microban-1.txt"));
      const { solved, seconds } = solve("crates", chosen, "--first");
      const program = setup.peer("festival");
      const theirs = program ? festivalOn(program, chosen, 600) : undefined;
      return {
        ours: `${solved.length} of ${chosen.length}, in ${duration(seconds)}`,
        peer: theirs && `Festival: ${theirs.pushes.length} of ${chosen.length}, in ${duration(theirs.seconds)}`,
      };
    },
  },
  firstSolutions("crates-xsokoban-first", "XSokoban", (setup) => rooms(setup, "xsokoban.xsb"), "at least 88 of 90"),
  firstSolutions(
    "crates-transposed",
    "XSokoban, transposed",
    (setup) => rooms(setup, "xsokoban.xsb").map(transposed),
    "at least 88 of 90",
  ),
  firstSolutions("crates-large", "Large Test Suite", largeTestSuite, "at least 87%"),
  firstSolutions(
    "crates-sasquatch-first",
    "Sasquatch I",
    (setup) => rooms(setup, "sasquatch-1.xsb"),
    "at least 40 of 50",
  ),
  {
    name: "crates-xsokoban-pushes",
    work: "XSokoban, `--time 10s --metric pushes`",
    target: "within 10% of the best known pushes",
    run(setup) {
      const chosen = setup.sample(rooms(setup, "xsokoban.xsb"));
      const best = setup.sample(figures(setup, "xsokoban.pushes"));
      const { answers } = solve("crates", chosen, "--time 10s --metric pushes");
      answers.forEach((answer, index) =>
        assert.ok(answer.lower_bound <= best[index], "a bound passes a known solution"),
      );
      const program = setup.peer("festival");
      const theirs = program ? chosen.map((room) => festival(program, room).pushes) : undefined;
      return {
        ours: excess(
          answers.map((answer) => answer.pushes),
          best,
        ),
        peer: theirs && `Festival: ${excess(theirs, best)}`,
      };
    },
  },
  {
    name: "crates-xsokoban-improve",
    work: "Festival's solutions to XSokoban, `improve --time 10s --metric pushes`",
    target: "within 2% of the best known pushes",
    run(setup) {
      const program = setup.peer("festival");
      if (!program) return { ours: "needs `--peer festival=PATH`" };
      const chosen = setup.sample(rooms(setup, "xsokoban.xsb"));
      const best = setup.sample(figures(setup, "xsokoban.pushes"));
      const theirs = chosen.map((position) => ({ position, ...festival(program, position) }));
      const given = theirs.filter(({ moves }) => moves);
      const input = given.map(({ position, moves }) => JSON.stringify({ position, moves }));
      const { solved } = solve("crates", input, "--time 10s --metric pushes", { command: "improve" });
      const after = theirs.map((room) => solved[given.indexOf(room)]?.pushes);
      const before = theirs.map((room) => room.pushes);
      return { ours: excess(after, best), peer: `Festival: ${excess(before, best)}` };
    },
  },
  {
    name: "crates-microban-optimal",
    work: "Microban I, `--optimal --metric pushes --time 10s`",
    target: "at least 150 proven",
    run(setup) {
      const chosen = setup.sample(rooms(setup, "microban-1.txt"));
      const least = setup.sample(figures(setup, "microban-1.pushes"));
      const { answers, seconds } = solve("crates", chosen, "--optimal --metric pushes --time 10s");
      answers.forEach((answer, index) => {
        if (answer.optimal && !Number.isNaN(least[index])) assert.equal(answer.pushes, least[index]);
      });
      const proven = answers.filter((answer) => answer.optimal).length;
      return {
        ours: `${proven} of ${chosen.length} proven, in ${duration(seconds)}`,
        peer: "Festival has no such mode",
      };
    },
  },
  {
    name: "crates-boxoban",
    work: "Both Boxoban files, `--optimal`",
    target: "all 2,000 proven, 5 ms each on average",
    run(setup) {
      const chosen = setup.sample(["boxoban-test.txt", "boxoban-hard.txt"].flatMap((file) => rooms(setup, file)));
      const { answers, searching } = solve("crates", chosen, "--optimal");
      const proven = answers.filter((answer) => answer.optimal).length;
      return { ours: `${proven} of ${chosen.length} proven, ${duration(searching / chosen.length)} each` };
    },
  },
];
