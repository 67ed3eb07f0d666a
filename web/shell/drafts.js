// Keeps the work of one editor stored as it changes.

import { profile } from "./backend.js";
import { report } from "./notices.js";

/** @import { Draft, Slot } from "./engine.js" */

/** The place of one draft. The engine gives it another if a second tab has written there. */
export class DraftKeeper {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Draft | null} The latest state, until its write begins. */
  #unwritten = null;

  /** @param {Slot | null} [slot] That of the draft to carry on with. */
  constructor(slot = null) {
    this.slot = slot;
  }

  /** @type {(work: () => Promise<unknown>) => Promise<unknown>} */
  #enqueue = (work) => (this.#queue = this.#queue.then(work).catch(report));

  /**
   * States that come while one is being written become one more write.
   * @param {Draft} draft
   * @returns {Promise<unknown>} Settles once it is stored.
   */
  keep(draft) {
    this.#unwritten = draft;
    return this.#enqueue(async () => {
      const draft = this.#unwritten;
      this.#unwritten = null;
      if (draft) this.slot = await profile("keepDraft", { slot: this.slot, draft });
    });
  }

  /** Forgets the draft, as its work is now kept elsewhere. The next change begins another. */
  finish() {
    this.#unwritten = null;
    return this.#enqueue(async () => {
      if (this.slot) await profile("finishDraft", this.slot);
      this.slot = null;
    });
  }

  /** @returns {Promise<unknown>} Settles once all changes so far are stored. */
  idle() {
    return this.#queue;
  }
}
