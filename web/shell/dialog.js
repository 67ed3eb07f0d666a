// Modal dialogs. While one is open, keys go to it and not to the board.

import { button, html } from "./dom.js";
import { focusBoard } from "./keyboard.js";

/**
 * Opens a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{wide?: boolean, sticky?: boolean}} [options] A sticky one holds work, so a click beside it leaves it open.
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, { wide = false, sticky = false } = {}) {
  const close = button("×", () => dialog.close(), { class: "button quiet close", "aria-label": "Close" });
  const dialog = html(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-label": title },
    html("div", { class: "dialog-head" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: 0 }, content),
  );
  // The dialog's content fills it, so only its backdrop is the dialog itself.
  let pressedBeside = false;
  dialog.addEventListener("mousedown", (event) => (pressedBeside = event.target === dialog && event.detail === 1));
  dialog.addEventListener("click", (event) => !sticky && pressedBeside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.open || dialog.remove());
  // The focus returns to where it is now, when the dialog closes.
  if (!document.querySelector("dialog[open]")) focusBoard();
  reopen(dialog);
  return dialog;
}

/**
 * Shows again a dialog that has closed, as it was.
 * @param {HTMLDialogElement} dialog
 */
export function reopen(dialog) {
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {AbortSignal} Aborts when the dialog closes.
 */
export function whileOpen(dialog) {
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  return closed.signal;
}
