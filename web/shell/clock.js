// Dates and times, and the time played. That passes only while a round is under way, the page is in view and no
// dialog is open.

export class Clock {
  #unsent = 0;
  #running = false;
  /** @type {number | null} */
  #since = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    document.addEventListener("visibilitychange", () => this.run(this.#running), { signal });
  }

  /** @param {boolean} running */
  run(running) {
    this.#unsent = this.unsent();
    this.#running = running;
    this.#since = running && !document.hidden && !document.querySelector("dialog[open]") ? performance.now() : null;
  }

  isRunning() {
    return this.#since !== null;
  }

  /** @returns {number} The milliseconds that the game has not been told of. */
  unsent() {
    return this.#unsent + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {number} millis What the game has now been told of. */
  sent(millis) {
    this.#unsent -= millis;
  }
}

/**
 * @param {number} millis
 * @returns {string} As in 4:07 or 1:04:07.
 */
export function formatTime(millis) {
  const seconds = Math.floor(millis / 1000);
  /** @param {number} count */
  const two = (count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/**
 * @param {number} millis
 * @returns {string} As in 9.58 or 1:02.50.
 */
export function formatExact(millis) {
  const hundredths = String(Math.floor(millis / 10) % 100).padStart(2, "0");
  return `${millis < 60_000 ? Math.floor(millis / 1000) : formatTime(millis)}.${hundredths}`;
}

/** @returns {number} The milliseconds since 1970 by the player's own clock. */
export const localMillis = () => Date.now() - new Date().getTimezoneOffset() * 60_000;

/**
 * @param {number} millis Since 1970.
 * @returns {string} As in "today 9:05", "27 Dec" or "27 Dec 2025", in the player's own style.
 */
export function formatDate(millis) {
  const [date, now] = [new Date(millis), new Date()];
  if (date.toDateString() === now.toDateString()) return `today ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "short", year });
}
