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

const UNREADABLE = "the browser cannot read it. It may be a folder, or have been moved";
/** @type {Record<string, string | undefined>} The browser's own failures that a player can do something about. */
const BROWSER_FAILURES = {
  NotFoundError: UNREADABLE,
  NotReadableError: UNREADABLE,
  QuotaExceededError: "this browser has no room left to save in",
  SecurityError: "this browser's settings do not allow that here",
};
const NATIVE_ERRORS = [DOMException, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

/**
 * Our own errors are worded for the player. The browser's are not, and go to its console.
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  if (typeof error === "string") return error;
  if (error instanceof Error && !NATIVE_ERRORS.some((kind) => error instanceof kind)) return error.message;
  console.error(error);
  const known = error instanceof DOMException && BROWSER_FAILURES[error.name];
  return known || "something went wrong in the page. Reload it, and try again";
}

/**
 * The engine's reasons are clauses; this makes one a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = reasonOf(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {unknown} error Work that was called off is no news. */
export function report(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(sentence(error));
}
