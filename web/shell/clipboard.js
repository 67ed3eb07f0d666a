// Text to the clipboard.

import { html } from "./dom.js";
import { toast } from "./notices.js";

/**
 * It copies a selection, because a page on plain HTTP has no `navigator.clipboard`.
 * @param {string} text
 * @param {string} [done] What to say afterwards.
 */
export function copyText(text, done = "Copied.") {
  const held = document.activeElement;
  const field = html("textarea", { class: "unseen", readonly: true }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (held instanceof HTMLElement) held.focus();
  toast(copied ? done : "This browser does not let the page copy. Select the text under Share and copy.");
}
