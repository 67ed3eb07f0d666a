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
