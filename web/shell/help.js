// Rules and keys.

import { openDialog } from "./dialog.js";
import { html } from "./dom.js";

/** @typedef {[keys: string, action: string]} KeyLine */

/** @type {KeyLine[]} */
const SHARED_KEYS = [
  ["Z", "undo"],
  ["Y", "redo"],
  ["R Home", "restart"],
  ["H", "hint"],
  ["V", "review your moves"],
  ["N", "next game"],
  ["P", "choose a game"],
  ["M F10", "menu"],
  ["Q", "leave"],
  ["?", "this help"],
];

/**
 * @param {string} keys
 * @returns {HTMLElement[]}
 */
export const keycaps = (keys) => keys.split(" ").map((key) => html("kbd", {}, key));

/**
 * @param {KeyLine[]} lines
 * @returns {HTMLElement}
 */
function keyList(lines) {
  const pairs = lines.flatMap(([keys, action]) => [html("dt", {}, keycaps(keys)), html("dd", {}, action)]);
  return html("dl", { class: "keys" }, pairs);
}

/**
 * @param {string} title
 * @param {import("./types.js").About} about
 * @param {KeyLine[]} keys
 */
export function openHelp(title, about, keys) {
  const taken = new Set(keys.flatMap(([line]) => line.toUpperCase().split(" ")));
  /** @type {KeyLine[]} */
  const shared = SHARED_KEYS.map(([line, action]) => {
    const free = line.split(" ").filter((key) => !taken.has(key.toUpperCase()));
    return [free.join(" ") || line, action];
  });
  openDialog(title, [
    ...about.rules.map((paragraph) => html("p", {}, paragraph)),
    html("h3", {}, "Keys"),
    keyList(keys),
    html("h3", {}, "In every puzzle"),
    keyList(shared),
    html("p", { class: "soft credit" }, about.credit),
  ]);
}
