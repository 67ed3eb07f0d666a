// The dialog that chooses a new game.

import { profile } from "./backend.js";
import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { fieldRow } from "./fields.js";
import { describeBest } from "./records.js";

/** @import { PuzzleListing, Recipe } from "./engine.js" */
/** @import { About } from "./types.js" */

/**
 * @param {PuzzleListing} listing
 * @param {About} about
 * @param {Recipe | null} current
 * @param {(recipe: Recipe) => unknown} choose
 */
export function openPresets(listing, about, current, choose) {
  /** @param {Recipe} recipe */
  const pick = (recipe) => (dialog.close(), choose(recipe));
  const bests = listing.presets.map(() => html("small", { class: "best" }));
  const choices = listing.presets.map(({ name, label, about: words }, index) =>
    button([html("b", {}, label), html("span", {}, words), bests[index]], () => pick({ preset: name }), {
      class: "button choice",
      autofocus: name === (current?.preset ?? listing.first),
      "aria-current": name === current?.preset && "true",
    }),
  );
  const custom = about.custom && customForm(about.custom, pick);
  const dialog = openDialog("New game", [html("div", { class: "choices" }, choices), custom]);
  void profile("presetResults", listing.name).then((records) =>
    records.forEach((record, index) => {
      if (record?.unaided) bests[index].textContent = `Best: ${describeBest(record.unaided, listing.unit)}`;
    }),
  );
}

/**
 * @param {NonNullable<About["custom"]>} custom
 * @param {(recipe: Recipe) => unknown} pick
 * @returns {HTMLElement}
 */
function customForm({ fields, recipe }, pick) {
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => (event.preventDefault(), pick(recipe(values)));
  return html(
    "form",
    { onsubmit },
    html("h3", {}, "Custom"),
    fields.map((field) => fieldRow(field, field.value, (value) => (values[field.name] = value))),
    html("div", { class: "actions" }, html("button", { class: "button primary" }, "Start custom game")),
  );
}
