// Keeps slow work up with fast input.

import { report } from "../shell/notices.js";

/**
 * Gives a function that asks for the work. Requests made while it runs become one more run.
 * @param {() => Promise<unknown>} work
 * @returns {() => Promise<unknown>} Settles when a run that began after the request has ended.
 */
export function latest(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (!waiting) last = last.then(() => ((waiting = false), work())).catch(report);
    waiting = true;
    return last;
  };
}

/**
 * Gives a function that reads something, and shows it only if it differs from the last time. A list that was built
 * anew each time the window gets the focus would swallow the click that gave it.
 * @template T
 * @param {() => Promise<T>} read
 * @param {(value: T) => unknown} show
 */
export function whenChanged(read, show) {
  let shown = "";
  return latest(async () => {
    const value = await read();
    const text = JSON.stringify(value);
    if (text !== shown) show(value);
    shown = text;
  });
}
