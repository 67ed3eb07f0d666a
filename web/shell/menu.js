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

/** @param {(paused: boolean) => unknown} solve */
export function offerSolution(solve) {
  /** @param {boolean} paused */
  const go = (paused) => () => (dialog.close(), solve(paused));
  const words =
    "This shows a solution from here. Watching it to the end is no win. You can take over at any move, for a win with help.";
  const actions = [button("Step by step", go(true)), button("Play it", go(false), { class: "button primary" })];
  const dialog = openDialog("Solve", [html("p", {}, words), html("div", { class: "actions" }, actions)]);
}

/** @type {(...given: Parameters<typeof import("../print/print.js").openPrint>) => Promise<void>} */
export const offerPrint = async (listing, frame) =>
  (await loadPart(() => import("../print/print.js"), "print/print.css")).openPrint(listing, frame);
