// Measures the solvers beside their peers, and prints the table of docs/performance.md.
// Usage: node benches/solve.js [--data FOLDER] [--peer NAME=PATH]... [--limit N] [ROW]...
// A ROW is the start of rows' names, such as `cube` or `cube-depth-16`.

import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

import { printHead, printRow } from "./program.js";

const GROUPS = ["lock", "warp", "slide", "cube", "crates", "threads", "methods"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, peer: { type: "string", multiple: true }, limit: { type: "string" } },
});
const limit = Number(values.limit ?? Infinity);

/** @type {import("./measure.js").Setup} */
const setup = {
  data(name) {
    if (!values.data) throw new Error(`this row needs --data FOLDER, with ${name} in it`);
    return join(resolve(values.data), name);
  },
  peer(name) {
    const given = values.peer?.find((pair) => pair.startsWith(`${name}=`));
    return given && resolve(given.slice(name.length + 1));
  },
  sample: (items) =>
    items.length <= limit
      ? items
      : Array.from({ length: limit }, (_, n) => items[Math.floor((n * items.length) / limit)]),
};

const wanted = positionals.length > 0 ? positionals : GROUPS;
printHead(["Work", "Target", "Unscramble", "Peer"]);
for (const group of GROUPS.filter((name) => wanted.some((start) => start.startsWith(name)))) {
  /** @type {{rows: import("./measure.js").Row[]}} */
  const { rows } = await import(`./solvers/${group}.js`);
  for (const row of rows.filter(({ name }) => wanted.some((start) => name.startsWith(start)))) {
    const { ours, peer = "" } = row.run(setup);
    printRow([row.work, row.target, ours, peer]);
  }
}
