// Best results, and the line that tells of a win.

import { shelf } from "./backend.js";
import { formatTime } from "./clock.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { setting } from "./settings.js";

/** @import { Best, Results } from "./game.js" */

/**
 * @param {number} count
 * @param {string} [plural]
 * @returns {string} As in "1 push" or "2 pushes".
 */
export const counted = (count, plural = "moves") =>
  `${count} ${count === 1 ? plural.replace(/(?<=sh)es$|s$/, "") : plural}`;

/**
 * @param {import("./types.js").Known} known
 * @param {string} [unit]
 * @returns {string} As in "12 moves" if that is proven, and otherwise "at most 28 moves".
 */
export const describeBound = ({ length, lowerBound }, unit) =>
  (length === lowerBound ? "" : "at most ") + counted(length, unit);

/**
 * @param {Best} best
 * @param {string} [unit]
 * @returns {string}
 */
export function describeBest({ length, tallies, millis }, unit) {
  const counts = [counted(length, unit), ...Object.entries(tallies).map(([name, count]) => counted(count, name))];
  return [...counts, ...(setting("clock") ? [formatTime(millis)] : [])].join(" · ");
}

/**
 * How a win stands against the record that it has just joined.
 * @param {import("./types.js").Frame} frame
 * @param {Results | null} record
 * @param {string} [unit]
 * @returns {string}
 */
export function standing(frame, record, unit) {
  if (frame.assisted) return "With help";
  if (frame.length === frame.par?.lowerBound) return "The fewest possible";
  if (!record?.unaided) return "";
  if (record.wins === 1) return "Your first win here";
  return frame.length <= record.unaided.length ? "Your best" : `Best: ${counted(record.unaided.length, unit)}`;
}

/**
 * @param {string} puzzle
 * @param {string} [unit]
 */
export async function openRecords(puzzle, unit) {
  /** @type {Results[]} */
  const all = (await shelf("records").list()).map(({ summary }) => summary);
  /** @param {Best | null} best */
  const cell = (best) => html("td", {}, best ? describeBest(best, unit) : "–");
  const rows = all
    .filter((record) => record.puzzle === puzzle)
    .map(({ title, wins, unaided, assisted }) =>
      html("tr", {}, html("th", { scope: "row" }, title), html("td", {}, wins), cell(unaided), cell(assisted)),
    );
  const heads = ["Game", "Wins", "Best alone", "Best with help"].map((text) => html("th", { scope: "col" }, text));
  const table = html("table", { class: "table" }, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, rows));
  openDialog("Best results", [rows.length > 0 ? table : html("p", {}, "Win a game, and it will be here.")]);
}
