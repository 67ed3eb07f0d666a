import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { dirname } from "node:path";

import { duration, generate, lines, mean, readLines, run, solve } from "../measure.js";
import { quantile, scratchFolder } from "../program.js";

/** @import { Row, Setup } from "../measure.js" */

/**
 * Runs a peer in its own folder, where it keeps its tables.
 * @param {string | undefined} path
 * @param {string} words
 * @param {string[]} input
 * @param {RegExp} pattern Finds the time of each cube in the output.
 * @param {number} [limit] In seconds, for a peer that does not end with its input.
 * @returns {number | undefined} The mean of those times.
 */
function peerMean(path, words, input, pattern, limit = 0) {
  if (!path) return undefined;
  const options = { input: `${input.join("\n")}\n`, cwd: dirname(path) };
  const { out } = run("timeout", [String(limit), path, ...words.split(" ")], options);
  const times = lines(out).flatMap((line) => line.match(pattern)?.slice(1).map(Number) ?? []);
  assert.equal(times.length, input.length, out);
  return mean(times);
}

/**
 * @param {number} depth
 * @param {string} memory
 * @param {number} coordinate Chooses vcube's table: 108 has 325 MB, and 112 has 2.6 GB.
 * @param {string} target
 * @returns {Row}
 */
const optimalRow = (depth, memory, coordinate, target) => ({
  name: `cube-depth-${depth}`,
  work: `Cube, depth ${depth}, \`--optimal --memory ${memory}\``,
  target,
  run({ data, peer, sample }) {
    const cubes = sample(readLines(data(`cube/depth-${depth}.txt`)));
    const { answers, searching, seconds, megabytes } = solve(
      "cube",
      cubes,
      `--optimal --memory ${memory}`,
      emptyCache(),
    );
    assert.ok(answers.every(({ optimal, length }) => optimal && length === depth));
    const pattern = new RegExp(`^\\d+ ([\\d.]+) ${depth} `);
    const theirs = peerMean(peer("vcube"), `--coord=${coordinate} --workers=1`, cubes, pattern);
    return {
      ours: `${duration(searching / cubes.length)} a cube, over ${cubes.length}; ${megabytes} MB, built in ${duration(seconds - searching)}`,
      peer: theirs ? `vcube: ${duration(theirs)}` : "",
    };
  },
});

/** @type {(setup: Setup) => string[]} */
const randomCubes = ({ data, sample }) => sample(readLines(data("cube/random-1000.txt")));

/** @returns {{env: Record<string, string>}} */
const emptyCache = () => ({ env: { UNSCRAMBLE_CACHE_DIR: scratchFolder() } });

/** @type {Row[]} */
export const rows = [
  {
    name: "cube-twenty",
    work: "Cube, random, `--max-moves 20 --memory 1G`",
    target: "4 times min2phase's speed, and rob-twophase's; tables under 700 MB and 60 s",
    run(setup) {
      const cubes = randomCubes(setup);
      const { answers, searching, seconds, megabytes } = solve(
        "cube",
        cubes,
        "--max-moves 20 --memory 1G",
        emptyCache(),
      );
      assert.ok(answers.every(({ length }) => length <= 20));
      const crate = peerMean(setup.peer("min2phase"), "20", cubes, /^([\d.]+) [URFDLB]/);
      const orders = cubes.map((cube) => `solve ${cube}`);
      const rob = peerMean(setup.peer("rob-twophase"), "-l 20 -m 10000 -t 1", orders, /^([\d.]+)ms$/, 30);
      const theirs = [crate && `min2phase: ${duration(crate)}`, rob && `rob-twophase: ${duration(rob / 1000)}`];
      return {
        ours: `${duration(searching / cubes.length)} a cube, over ${cubes.length}; ${megabytes} MB, built in ${duration(seconds - searching)}`,
        peer: theirs.filter(Boolean).join("; "),
      };
    },
  },
  {
    name: "cube-cold",
    work: "One cube, empty cache, from the program's start",
    target: "at most 20 moves in under 0.3 s",
    run(setup) {
      const cubes = randomCubes(setup).slice(0, 21);
      const times = cubes.map((cube) => {
        const cache = emptyCache();
        const { answers, seconds } = solve("cube", [cube], "", cache);
        rmSync(cache.env.UNSCRAMBLE_CACHE_DIR, { recursive: true });
        assert.ok(answers[0].length <= 20);
        return seconds;
      });
      const crate = setup.peer("min2phase");
      const theirs = crate && cubes.map((input) => run(crate, ["20"], { input }).seconds);
      return {
        ours: `${duration(quantile(times, 0.5))}, the median of ${cubes.length}`,
        peer: theirs && `min2phase: ${duration(quantile(theirs, 0.5))}`,
      };
    },
  },
  {
    name: "cube-thirteen",
    work: "Cube, 13 turns, default effort",
    target: "proven within 1 s; tables under 64 MB",
    run({ sample }) {
      const { answers, megabytes } = solve("cube", sample(generate("cube", 100, "--scramble 13")), "");
      assert.ok(answers.every(({ optimal }) => optimal));
      const worst = duration(Math.max(...answers.map(({ seconds }) => seconds)));
      return { ours: `${worst} at worst, of ${answers.length}; ${megabytes} MB in all` };
    },
  },
  optimalRow(16, "400M", 108, "twice vcube's speed"),
  optimalRow(17, "400M", 108, "4 times vcube's speed"),
  optimalRow(18, "3G", 112, "8 times vcube's speed; tables in under 5 minutes"),
];
