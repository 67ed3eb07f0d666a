// Carries requests to the server. The static site puts `site/transport.js` in this file's place.

import { toast } from "./notices.js";

/**
 * @typedef {{path: string, body: string}} Letter
 * @typedef {{ok: boolean, text: string}} Answer
 */

const RETRY_MILLIS = 1000;

/**
 * Waits for as long as the server is away, so that no move is lost.
 * @param {Letter} letter
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function deliver({ path, body }, signal) {
  const headers = { "content-type": "application/json", "x-unscramble-faults": "inline" };
  // The clock is sent as the page closes, so that request must outlive it.
  const keepalive = path === "profile/keepClock";
  for (let tries = 0; ; tries++) {
    const answer = await fetch(`api/${path}`, { method: "POST", headers, signal, body, keepalive })
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => signal?.throwIfAborted());
    if (answer) {
      if (tries > 0) toast("Unscramble is back.");
      return answer;
    }
    toast("Unscramble is not running. Start it again, and the game carries on.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
}
