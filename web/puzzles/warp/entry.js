// Hands keys and taps to the engine, which builds a swap from them.

import { call } from "../../shell/backend.js";

/** @import { SwapInput, SwapReply } from "../../shell/engine.js" */

/** @type {Record<string, SwapInput | undefined>} */
const NAMED_KEYS = { enter: "enter", backspace: "backspace", escape: "escape" };
/** @type {Pick<SwapReply, "choice" | "next">} */
const EMPTY = { choice: {}, next: "from" };

export class Entry {
  /** The swap as far as it is chosen, and its next part. */
  state = EMPTY;
  #pending = 0;
  #host;
  #listener;

  /**
   * @param {import("../../shell/types.js").Host} host
   * @param {{position: () => string, changed: () => void, refused: () => void}} listener
   */
  constructor(host, listener) {
    this.#host = host;
    this.#listener = listener;
  }

  clear() {
    this.state = EMPTY;
  }

  /**
   * It joins the game's queue, so that it stays in order with undo and every other key.
   * @param {SwapInput} input
   * @param {string} [key] The key that it was, in case that has no part in a swap.
   */
  async send(input, key) {
    const work = async () => {
      const reply = await call("swap", { position: this.#listener.position(), choice: this.state.choice, input });
      const { outcome } = reply;
      this.state = reply;
      this.#listener.changed();
      if (outcome.is === "refused") this.#host.toast(outcome.advice);
      return { gesture: outcome.is === "complete" ? outcome.swap : undefined, unused: outcome.is === "unused" };
    };
    this.#pending++;
    if (!(await this.#host.compose(work, key))) this.#listener.refused();
    this.#pending--;
  }

  /**
   * @param {string} key In lower case.
   * @returns {boolean} Whether it may be part of a swap.
   */
  key(key) {
    const begun = this.#pending > 0 || this.state.choice.from !== undefined;
    const input = NAMED_KEYS[key] ?? (/^[\drc ,]$/.test(key) && { key });
    if (!input || !(begun || /^\d$/.test(key))) return false;
    void this.send(input, key);
    return true;
  }
}
