// Best results, and counts in words.

import { profile } from "./backend.js";
import { formatExact, formatTime } from "./clock.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { setting } from "./settings.js";

/** @import { Best, PuzzleListing } from "./engine.js" */

/**
 * @param {number} count
 * @param {string} [plural]
 * @returns {string} As in "1 push" or "2 pushes".
 */
export const counted = (count, plural = "moves") =>
  `${count} ${count === 1 ? plural.replace(/(?<=sh)es$|s$/, "") : plural}`;

/**
 * @param {import("./engine.js").BoundedSolution} known
 * @param {string} [unit]
 * @returns {string} As in "12 moves" if that is proven, and otherwise "at most 28 moves".
 */
export const describeBound = ({ length, lowerBound }, unit) =>
  (length === lowerBound ? "" : "at most ") + counted(length, unit);

/** @type {(millis: number) => string} */
export const describeTime = (millis) => (setting("speed") ? formatExact(millis) : formatTime(millis));

/**
 * @param {Best} best
 * @param {string} [unit]
 * @returns {string}
 */
export function describeBest({ length, tallies, millis }, unit) {
  const counts = [counted(length, unit), ...Object.entries(tallies).map(([name, count]) => counted(count, name))];
  return [...counts, ...((setting("clock") || setting("speed")) && millis !== null ? [describeTime(millis)] : [])].join(
    " · ",
  );
}

/** @param {PuzzleListing[]} puzzles Those whose results to show. */
export async function openRecords(puzzles) {
  const all = await profile("results", null);
  const tables = puzzles.flatMap(({ name, title, unit }) => {
    /** @type {(label: string, text: string | number | null) => HTMLElement} */
    const cell = (label, text) => html("td", { "data-label": label, "data-none": text === null }, text ?? "–");
    const rows = all
      .filter((record) => record.puzzle === name)
      .map(({ title, wins, unaided, assisted }) =>
        html(
          "tr",
          {},
          html("th", { scope: "row" }, title),
          cell("Wins", wins),
          cell("Alone", unaided && describeBest(unaided, unit)),
          cell("With help", assisted && describeBest(assisted, unit)),
        ),
      );
    const heads = ["Game", "Wins", "Best alone", "Best with help"].map((text) => html("th", { scope: "col" }, text));
    const table = html(
      "table",
      { class: "table results" },
      html("thead", {}, html("tr", {}, heads)),
      html("tbody", {}, rows),
    );
    return rows.length > 0 ? [puzzles.length > 1 && html("h3", {}, title), table] : [];
  });
  openDialog("Best results", tables.length > 0 ? tables : [html("p", {}, "Win a game, and it will be here.")]);
}
