// Short messages, seen and spoken.

import { html } from "./dom.js";

const banner = /** @type {HTMLElement} */ (document.getElementById("toast"));
const speech = /** @type {HTMLElement} */ (document.getElementById("speech"));
let timer = 0;

/**
 * Speaks to a screen reader. Each message is a new line of the log, so a repeat is heard too.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  speech.append(html("p", {}, text));
  if (speech.childElementCount > 8) speech.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const shown = banner.matches(":popover-open");
  if (!shown || banner.textContent !== text) announce(text);
  banner.textContent = text;
  // Showing it anew puts it above any dialog.
  if (shown) banner.hidePopover();
  banner.showPopover();
  clearTimeout(timer);
  timer = window.setTimeout(() => banner.hidePopover(), 2000 + 45 * text.length);
}

/**
 * The engine's reasons are clauses; this makes one a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {unknown} error */
export const report = (error) => toast(sentence(error));
