// Runs programs for the solvers' benchmark, and checks our answers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PROGRAM, scratchFolder, sum } from "./program.js";

/**
 * @typedef {object} Setup
 * @property {(name: string) => string} data The path of a test set, such as `cube/depth-16.txt`.
 * @property {(name: string) => string | undefined} peer The path of a peer's binary, if one was given.
 * @property {<T>(items: T[]) => T[]} sample The items or, under `--limit`, so many spread evenly among them.
 */

/**
 * One row of the table. Its cells say how many positions they cover.
 * @typedef {object} Row
 * @property {string} name Begins with its file's name, as in `cube-depth-16`.
 * @property {string} work
 * @property {string} target
 * @property {(setup: Setup) => {ours: string, peer?: string}} run
 */

/**
 * A line of `solve --json`.
 * @typedef {object} Answer
 * @property {string} position
 * @property {string} status
 * @property {string} moves
 * @property {number} length
 * @property {number} pushes
 * @property {boolean} optimal
 * @property {number} lower_bound
 * @property {number} seconds Without tables.
 * @property {string} [title]
 */

/** @typedef {{input?: string, cwd?: string, env?: Record<string, string>}} Options */

const report = join(scratchFolder(), "time");

/**
 * Runs a program to its end, under GNU time.
 * @param {string} program
 * @param {string[]} words
 * @param {Options} [options]
 * @returns {{out: string, error: string, status: number | null, seconds: number, megabytes: number}}
 */
export function run(program, words, { input = "", cwd, env } = {}) {
  const began = performance.now();
  const options = { input, cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 29 };
  const done = spawnSync("time", ["-q", "-f", "%M", "-o", report, program, ...words], options);
  const seconds = (performance.now() - began) / 1000;
  if (!done.stdout) throw done.error;
  const megabytes = Math.round((Number(readFileSync(report, "utf8")) * 1024) / 1e6);
  return { out: String(done.stdout), error: String(done.stderr), status: done.status, seconds, megabytes };
}

/**
 * @param {string} text
 * @returns {string[]} Those that are not empty.
 */
export const lines = (text) => text.split(/\r?\n/).filter((line) => line.trim());

/**
 * @param {string} path
 * @returns {string[]}
 */
export const readLines = (path) => lines(readFileSync(path, "utf8"));

/**
 * @param {string} puzzle
 * @param {number} count
 * @param {string} [flags]
 * @returns {string[]} Positions from `new`, always the same.
 */
export function generate(puzzle, count, flags = "") {
  return lines(run(PROGRAM, `new ${puzzle} --seed benchmark --count ${count} ${flags}`.trim().split(" ")).out);
}

/**
 * Solves positions, on one thread unless told otherwise, and has `check` replay every solution.
 * @param {string} puzzle
 * @param {string[]} positions
 * @param {string} flags
 * @param {Options & {command?: "solve" | "improve", threads?: number}} [options] For `improve`, each position is JSON
 *   with its moves.
 * @returns {{answers: Answer[], solved: Answer[], searching: number, seconds: number, megabytes: number}}
 *   `searching` sums the answers' own seconds; `seconds` is the whole run's.
 */
export function solve(puzzle, positions, flags, { command = "solve", threads = 1, ...options } = {}) {
  const words = `${command} ${puzzle} --json --threads ${threads} ${flags}`.trim().split(" ");
  const { out, error, status, seconds, megabytes } = run(PROGRAM, words, { ...options, input: positions.join("\n") });
  assert.ok(status === 0 || status === 1, error);
  /** @type {Answer[]} */
  const answers = lines(out).map((line) => JSON.parse(line));
  assert.equal(answers.length, positions.length);
  const solved = answers.filter((answer) => answer.status === "solved");
  const input = solved.map(({ position, moves }) => JSON.stringify({ position, moves })).join("\n");
  if (input) assert.equal(run(PROGRAM, ["check", puzzle], { input }).status, 0, "a solution does not replay");
  return { answers, solved, searching: sum(answers.map((answer) => answer.seconds)), seconds, megabytes };
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export const mean = (values) => sum(values) / values.length;

/**
 * @param {number} seconds
 * @returns {string} To three figures, in a fitting unit.
 */
export const duration = (seconds) =>
  seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;
