// Rules and keys.

import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { SHORTCUTS, keysFor } from "./keyboard.js";

/** @import { KeyLine } from "./keyboard.js" */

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
  /** @type {KeyLine[]} */
  const shared = Object.entries(SHORTCUTS).map(([name, [, action]]) => [keysFor(name, keys).join(" "), action]);
  openDialog(title, [
    ...about.rules.map((paragraph) => html("p", {}, paragraph)),
    html("h3", {}, "Keys"),
    keyList(keys),
    html("h3", {}, "In every puzzle"),
    keyList([...shared.filter(([line]) => line), ["Ctrl+V", "paste a position, moves or a link"]]),
    html("p", { class: "soft credit" }, about.credit),
  ]);
}
