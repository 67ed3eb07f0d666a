// The draft of a dialog that holds one piece of work at a time, and resumes it when it opens again.

import { profile } from "./backend.js";
import { DraftKeeper } from "./drafts.js";

/** @import { Draft, DraftKind } from "./engine.js" */

/** @type {Promise<unknown>} The latest write. It may outlast its dialog, and the next one must find it done. */
let writing = Promise.resolve();

/** @template {Draft} D */
export class DialogDraft {
  #kind;
  #keeper = new DraftKeeper();

  /** @param {DraftKind} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /** Under this key the tab's session names the draft that it wrote last. */
  get #sessionKey() {
    return `draft.${this.#kind}`;
  }

  /**
   * Carries on with this tab's own draft, or else with the latest.
   * @param {(draft: D) => boolean} [fits]
   * @returns {Promise<D | undefined>}
   */
  async resume(fits = () => true) {
    await writing;
    const drafts = (await profile("drafts", this.#kind)).filter(({ draft }) => fits(/** @type {D} */ (draft)));
    const kept = drafts.find(({ slot }) => slot.id === sessionStorage.getItem(this.#sessionKey)) ?? drafts.at(0);
    if (kept) this.#keeper = new DraftKeeper(kept.slot);
    return /** @type {D | undefined} */ (kept?.draft);
  }

  /** @param {D} draft */
  keep(draft) {
    const keeper = this.#keeper;
    writing = keeper.keep(draft).then(() => keeper.slot && sessionStorage.setItem(this.#sessionKey, keeper.slot.id));
  }

  /** Forgets it, as it holds nothing or its work is now kept elsewhere. */
  finish() {
    writing = this.#keeper.finish();
  }

  /**
   * Moves it to the trash. The next change begins another.
   * @returns {Promise<string | null>} Its key there.
   */
  async discard() {
    const keeper = this.#keeper;
    this.#keeper = new DraftKeeper();
    await keeper.idle();
    return keeper.slot && profile("remove", { bucket: "drafts", key: keeper.slot.id });
  }
}
