// How keys and taps build up a swap. Both add to one choice, so a player can mix them.

/** @import { Choice, Swap, View } from "./types.js" */

/**
 * The part that a number typed now would fill: `2 5 r 3` and `2 r 3 5` both work.
 * @param {Choice} choice
 * @returns {keyof Choice}
 */
export function nextPart({ from, to, axis, line }) {
  if (from === undefined) return "from";
  if (axis && line === undefined) return "line";
  return to === undefined ? "to" : "axis";
}

/**
 * @param {Choice} choice
 * @returns {Swap | null}
 */
export function swapOf({ from, to, axis, line }) {
  if (from === undefined || to === undefined || !axis || line === undefined) return null;
  return { squares: [from, to], axis, line };
}

/**
 * The choice after a key; words if the key does not fit; null if it has no part in a swap.
 * @param {Choice} choice
 * @param {string} key In lower case.
 * @param {View} view
 * @returns {Choice | string | null}
 */
export function afterKey(choice, key, { side, squares }) {
  if (/^\d$/.test(key)) {
    const [part, index] = [nextPart(choice), Number(key) - 1];
    if (part === "axis") return "Now R for a row, or C for a column.";
    const [name, count] = part === "line" ? [choice.axis, side] : ["square", squares.length];
    if (index < 0 || index >= count) return `Choose a ${name} from 1 to ${count}.`;
    if (part === "to" && index === choice.from) return "Choose a different square.";
    return { ...choice, [part]: index };
  }
  if (choice.from === undefined) return null;
  if (key === "r" || key === "c") return { ...choice, axis: key === "r" ? "row" : "column" };
  if (key === "escape") return {};
  if (key === "backspace") {
    const last = /** @type {const} */ (["line", "axis", "to"]).find((part) => choice[part] !== undefined);
    return { ...choice, [last ?? "from"]: undefined };
  }
  return [" ", ",", "enter"].includes(key) ? choice : null;
}

/**
 * The choice after a tap. A tab picks its line; a block picks its row, and then its column; with a
 * strip in hand, any part of another square takes it.
 * @param {Choice} choice
 * @param {import("./squares.js").Spot | null} spot
 * @param {boolean} again Whether the tap before was on the same spot.
 * @returns {Choice}
 */
export function afterTap(choice, spot, again) {
  if (!spot) return {};
  const { square, row, column } = spot;
  const holding = choice.line !== undefined;
  if (holding && square !== choice.from) return { ...choice, to: square };
  if (row < 0 && column < 0) return {};
  if (holding && again) {
    return choice.axis === "row" && column >= 0 ? { from: square, axis: "column", line: column } : {};
  }
  return row < 0 ? { from: square, axis: "column", line: column } : { from: square, axis: "row", line: row };
}
