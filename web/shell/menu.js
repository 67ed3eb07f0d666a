// The game's menu, and the small dialogs that it leads to.

import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { fieldRow } from "./fields.js";
import { loadPart } from "./parts.js";
import { SHARED_SETTINGS, setSetting, setting } from "./settings.js";

/** @typedef {{label: string, run: () => unknown}} Command */

/** @param {Command[][]} groups */
export function openMenu(groups) {
  /** @param {Command} command */
  const entry = ({ label, run }) => button(label, () => (dialog.close(), run()), { class: "button entry" });
  const lists = groups
    .filter((group) => group.length > 0)
    .map((group) => html("div", { class: "menu" }, group.map(entry)));
  const dialog = openDialog("Menu", lists);
  lists[0].querySelector("button")?.focus();
}

/** @param {import("./types.js").Field[]} [own] A puzzle's own settings. */
export function openSettings(own = []) {
  const rows = [...own, ...SHARED_SETTINGS].map((field) =>
    fieldRow(field, setting(field.name, own), (value) => setSetting(field.name, value)),
  );
  openDialog("Settings", rows);
}

/**
 * The choices for a search that the player asks for.
 * @param {import("./types.js").Frame} frame
 * @param {import("./engine.js").Terms} terms They are changed in place.
 * @param {() => void} [changed]
 * @returns {import("./dom.js").Child[]}
 */
export function termsRows({ tallies }, terms, changed) {
  /** @type {(label: string, options: [string, string][], value: string, take: (value: string) => void) => HTMLElement} */
  const row = (label, options, value, take) =>
    fieldRow({ name: label, label, options, value }, value, (value) => (take(String(value)), changed?.()));
  /** @type {[string, string][][]} */
  const [metrics, times] = [
    [
      ["steps", "Steps"],
      ["pushes", "Pushes"],
    ],
    [
      ["0", "A moment"],
      ["10", "10 seconds"],
      ["60", "A minute"],
    ],
  ];
  return [
    "pushes" in tallies &&
      row("Fewest", metrics, terms.pushes ? "pushes" : "steps", (it) => (terms.pushes = it === "pushes")),
    row("Search for", times, String(terms.seconds), (it) => (terms.seconds = Number(it))),
  ];
}

/**
 * @param {import("./types.js").Frame} frame
 * @param {(paused: boolean, terms: import("./engine.js").Terms) => unknown} solve
 */
export function offerSolution(frame, solve) {
  const terms = { pushes: false, seconds: 0 };
  /** @param {boolean} paused */
  const go = (paused) => () => (dialog.close(), solve(paused, terms));
  const words =
    "This shows a solution from here. Watching it to the end is no win. You can take over at any move, for a win with help.";
  const actions = [button("Step by step", go(true)), button("Play it", go(false), { class: "button primary" })];
  const rows = termsRows(frame, terms);
  const dialog = openDialog("Solve", [html("p", {}, words), ...rows, html("div", { class: "actions" }, actions)]);
}

/** @type {(...given: Parameters<typeof import("../print/print.js").openPrint>) => Promise<void>} */
export const offerPrint = async (listing, frame) =>
  (await loadPart(() => import("../print/print.js"), "print/print.css")).openPrint(listing, frame);
