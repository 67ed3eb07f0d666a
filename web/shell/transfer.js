// Positions, moves and links, in and out as text.

import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { linkTo, linkToStart } from "./links.js";
import { sentence, toast } from "./notices.js";

/**
 * @param {string} label
 * @param {string} text
 * @returns {HTMLElement}
 */
export function copyRow(label, text) {
  const field = html("input", { type: "text", class: "mono", readonly: true, value: text });
  field.addEventListener("focus", () => field.select());
  const copy = () => navigator.clipboard.writeText(text).then(() => toast("Copied."));
  const copyButton = button("Copy", copy, { disabled: text === "", "aria-label": `Copy: ${label}` });
  return html("div", { class: "inline-form" }, html("label", {}, label, field), copyButton);
}

/** @param {import("./types.js").Frame} frame */
export function openCopy(frame) {
  const { puzzle, position, start, moves, look } = frame;
  openDialog("Share and copy", [
    copyRow("Link to the start of this game", linkToStart(frame)),
    position !== start && copyRow("Link to the position now", linkTo(puzzle, { position, look })),
    copyRow("Position now", position),
    position !== start && copyRow("Starting position", start),
    copyRow("Your moves", moves),
  ]);
}

/**
 * Each function fails with the engine's reason if it refuses the text.
 * @typedef {object} Taker
 * @property {(text: string) => Promise<unknown>} position
 * @property {(text: string) => Promise<unknown>} moves
 * @property {(text: string) => unknown} watch
 */

/**
 * @param {Taker} take
 * @param {string} example A position.
 * @param {string} [text]
 */
export function openPaste(take, example, text = "") {
  const field = html("textarea", { class: "mono", rows: 7, placeholder: example, autofocus: true }, text);
  field.spellcheck = false;
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {(text: string) => unknown} use */
  const attempt = (use) => async () => {
    try {
      await use(field.value);
      dialog.close();
    } catch (error) {
      problem.textContent = sentence(error);
    }
  };
  const dialog = openDialog(
    "Paste",
    [
      html("label", { class: "stacked" }, "A position, or moves to play from here", field),
      problem,
      html(
        "div",
        { class: "actions" },
        button("Watch the moves", attempt(take.watch)),
        button("Play the moves", attempt(take.moves)),
        button("Start from the position", attempt(take.position), { class: "button primary" }),
      ),
    ],
    { sticky: true },
  );
}
