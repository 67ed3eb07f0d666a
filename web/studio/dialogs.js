// The studio's dialogs: its large rooms and its small questions.

import { openDialog } from "../shell/dialog.js";
import { button, html } from "../shell/dom.js";
import { MAX_TITLE } from "./library.js";

/**
 * A large dialog, which holds work, so a click beside it leaves it open.
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} content
 */
export function openRoom(title, content) {
  const dialog = openDialog(title, content, { wide: true, sticky: true });
  dialog.classList.add("studio");
  return dialog;
}

/**
 * Shows a form, and tells whether it was sent.
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} content
 * @param {string} verb The label of the button that sends it.
 * @returns {Promise<boolean>}
 */
export function ask(title, content, verb) {
  const cancel = button("Cancel", () => dialog.close());
  const send = html("button", { class: "button primary" }, verb);
  const form = html("form", { method: "dialog" }, ...content, html("div", { class: "actions" }, cancel, send));
  const dialog = openDialog(title, [form]);
  const first = form.querySelector("input") ?? send;
  first.focus();
  if (first instanceof HTMLInputElement) first.select();
  return new Promise((resolve) => {
    form.addEventListener("submit", () => resolve(true));
    dialog.addEventListener("close", () => resolve(false));
  });
}

/**
 * A field for a picture's title.
 * @param {string} value
 */
export const titleField = (value) =>
  html("input", { type: "text", value, maxlength: MAX_TITLE, required: true, pattern: ".*\\S.*", autocomplete: "off" });
