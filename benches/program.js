// What the benchmarks share: the program under test, scratch folders, and their tables.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAM =
  process.env.UNSCRAMBLE ?? fileURLToPath(new URL("../target/release/unscramble", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "unscramble-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @returns {string} An empty folder, which is removed when the benchmark ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));

/**
 * @param {number[]} values
 * @param {number} share From 0 to 1.
 * @returns {number}
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * (values.length - 1))];

/**
 * @param {number[]} values
 * @returns {number}
 */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {(string | number)[]} cells One row of a Markdown table. */
export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} heads */
export function printHead(heads) {
  console.log();
  printRow(heads);
  printRow(heads.map(() => "---"));
}
