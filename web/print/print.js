// The dialog that prints a worksheet: of the position on the board, or of new ones.

import { call } from "../shell/backend.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { html } from "../shell/dom.js";
import { fieldRow } from "../shell/fields.js";
import { sentence } from "../shell/notices.js";

/** @import { Frame, PuzzleListing } from "../shell/engine.js" */

/** As many as the engine takes. */
const MOST = 60;

/**
 * @param {PuzzleListing} listing
 * @param {Frame} frame
 */
export function openPrint(listing, frame) {
  const choice = { preset: "", count: 6, answers: false };
  /** @type {[string, string][]} */
  const presets = listing.presets.map(({ name, label }) => [name, `New: ${label}`]);
  const howMany = fieldRow({ name: "count", label: "How many", value: 6, range: [1, MOST] }, choice.count, (count) => {
    choice.count = Number(count);
  });
  const count = /** @type {HTMLInputElement} */ (howMany.querySelector("input"));
  count.disabled = true;
  const which = fieldRow(
    { name: "preset", label: "Puzzles", value: "", options: [["", "This position"], ...presets] },
    choice.preset,
    (preset) => ((choice.preset = String(preset)), (count.disabled = !preset)),
  );
  const key = fieldRow({ name: "answers", label: "Answers, on their own page", value: false }, false, (answers) => {
    choice.answers = Boolean(answers);
  });
  const status = html("p", { class: "soft", role: "status" }, "A worksheet with the rules, for A4 or Letter paper.");
  const submit = html("button", { class: "button primary" }, "Print");
  /** @type {Element | null} */
  let sheet = null;
  let busy = false;

  async function makeSheet() {
    const { preset, count, answers } = choice;
    const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const puzzles = preset ? { recipe: { preset, seed }, count } : { position: frame.copied, title: frame.ownTitle };
    const markup = await call("worksheet", { puzzle: listing.name, answers, ...puzzles }, closed);
    if (closed.aborted) return;
    sheet?.remove();
    // The engine wrote this, and escaped all text in it.
    sheet = new DOMParser().parseFromString(markup, "text/html").body.firstElementChild;
    if (sheet) document.body.append(sheet);
    status.textContent = "The worksheet is ready.";
    window.print();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    status.textContent = "Making the worksheet…";
    await makeSheet().catch((error) => (status.textContent = sentence(error)));
    busy = false;
  }

  const form = html("form", { onsubmit }, which, howMany, key, status, html("div", { class: "actions" }, submit));
  const closed = whileOpen(openDialog("Print", [form]));
  // A phone goes on reading the page after `afterprint`, so the sheet stays as long as the dialog.
  closed.addEventListener("abort", () => sheet?.remove());
}
