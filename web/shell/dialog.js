// Modal dialogs. While one is open, keys go to it and not to the board.

import { button, html } from "./dom.js";

/**
 * Opens a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{wide?: boolean}} [options]
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, { wide = false } = {}) {
  const close = button("×", () => dialog.close(), { class: "button quiet close", "aria-label": "Close" });
  const dialog = html(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-label": title, closedby: "any" },
    html("div", { class: "dialog-head" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body", tabindex: 0 }, content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
