// The game's menu, and the settings.

import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { fieldRow } from "./fields.js";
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
