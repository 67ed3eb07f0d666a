// One picture that is being worked on: every state that it has been in, and the file that saving it replaces.
// It has a draft in the store for as long as it holds work that is not saved.

import { profile } from "../shell/backend.js";
import { DraftKeeper } from "../shell/drafts.js";
import { clear, isBlank, isSame } from "./sketch.js";

/** @import { KeptDraft, KeptPicture, PictureDraft, Sketch, Slot } from "../shell/engine.js" */
/** @typedef {KeptDraft & {draft: PictureDraft}} Kept */

/**
 * All of a drawing as plain data.
 * @typedef {object} Snapshot
 * @property {PictureDraft} draft
 * @property {Sketch | null} saved The sketch in the draft's `origin`.
 * @property {Slot | null} kept Where the draft is stored.
 */

/** Older states than fit in this many pixels can be undone to, but are not stored. */
const STORED_PIXELS = 300_000;

/** @returns {Promise<Kept[]>} Newest first. */
export const pictureDrafts = async () => /** @type {Kept[]} */ (await profile("drafts", "picture"));

/**
 * Delete all begins another picture within a drawing, so that it can be undone. The origin belongs to the first
 * picture alone. Once a later one is saved, the drawing lets go of those before it.
 */
export class Drawing {
  #states;
  #at;
  #slot;
  #origin;
  #begun;
  #saved;
  #keeper;
  /** Called after each change, and again when that is stored. */
  onchange = () => {};

  /** @param {Snapshot} snapshot */
  constructor({ draft, saved, kept }) {
    this.#states = draft.states;
    this.#at = draft.at;
    this.#slot = draft.slot;
    this.#origin = draft.origin;
    this.#begun = draft.begun;
    this.#saved = saved;
    this.#keeper = new DraftKeeper(kept);
  }

  /** @type {(sketch: Sketch, slot: string, origin: string | null) => Drawing} The origin is that sketch's file. */
  static of = (sketch, slot, origin) =>
    new Drawing({
      draft: { states: [sketch], at: 0, slot, origin, begun: [] },
      saved: origin ? sketch : null,
      kept: null,
    });

  /** @returns {Snapshot} */
  snapshot() {
    return { draft: this.#draftAt(this.#at), saved: this.#saved, kept: this.#keeper.slot };
  }

  get sketch() {
    return this.#states[this.#at];
  }

  /** The title to save under and load from. */
  get slot() {
    return this.#slot;
  }

  set slot(title) {
    this.#slot = title;
    void this.#store();
  }

  get draftId() {
    return this.#keeper.slot?.id;
  }

  get isUnsaved() {
    return this.#holdsWork(this.#at);
  }

  /** @param {1 | -1} way Redo or undo. */
  canStep(way) {
    return this.#at + way in this.#states;
  }

  /** @param {1 | -1} way */
  step(way) {
    if (!this.canStep(way)) return;
    this.#at += way;
    void this.#store();
  }

  /**
   * Takes one step that can be undone, unless nothing changes.
   * @param {Sketch} sketch
   * @param {boolean} [begins] Whether it begins another picture.
   */
  commit(sketch, begins = false) {
    if (isSame(sketch, this.sketch)) return;
    this.#begun = this.#begun.filter((index) => index <= this.#at);
    this.#states.splice(++this.#at, Infinity, sketch);
    if (begins) this.#begun.push(this.#at);
    void this.#store();
  }

  deleteAll() {
    this.commit(clear(this.sketch), true);
  }

  /**
   * Saves one of its states among the player's pictures.
   * @param {Sketch} sketch
   * @param {string} png Its file.
   * @returns {Promise<KeptPicture>}
   */
  async save(sketch, png) {
    const index = this.#states.includes(sketch) ? this.#states.lastIndexOf(sketch) : this.#at;
    const first = this.#begun.findLast((begun) => begun <= index);
    const opened = first === undefined ? this.#origin : null;
    const kept = await profile("keepPicture", { picture: { title: this.#slot, png }, opened });
    if (first !== undefined) await this.#letGoBefore(first);
    [this.#slot, this.#origin, this.#saved] = [kept.title, png, sketch];
    await this.#store();
    return kept;
  }

  /** Makes sure that its work is among the drafts, even if another tab has gone on with its draft. */
  async secure() {
    await this.#keeper.idle();
    if (!this.isUnsaved) return;
    const drafts = await pictureDrafts();
    const twin = drafts.find(({ draft }) => draft.slot === this.#slot && isSame(draft.states[draft.at], this.sketch));
    if (!twin) return this.#store();
    if (!this.#keeper.slot || twin.slot.id === this.draftId) this.#keeper.slot = twin.slot;
  }

  /** @param {number} first The states before this one become a draft of their own, if they hold work. */
  async #letGoBefore(first) {
    const left = first > 0 && this.#holdsWork(first - 1, first) && this.#draftAt(first - 1, first);
    this.#states = this.#states.slice(first);
    this.#at = Math.max(0, this.#at - first);
    this.#begun = this.#begun.map((index) => index - first).filter((index) => index > 0);
    if (left) await new DraftKeeper().keep(left);
  }

  /**
   * Whether work would be lost with the states before `end`: one from `at` on, or one that Delete all ended.
   * @param {number} at
   */
  #holdsWork(at, end = this.#states.length) {
    return this.#states.slice(0, end).some((sketch, index) => {
      const isSaved = this.#saved !== null && isSame(sketch, this.#saved);
      return (index >= at || this.#begun.includes(index + 1)) && !isSaved && !isBlank(sketch);
    });
  }

  /**
   * @param {number} at
   * @returns {PictureDraft} The states around that one, as far as `end`.
   */
  #draftAt(at, end = Infinity) {
    const reach = Math.ceil(STORED_PIXELS / this.#states[at].pixels.length / 2);
    const first = Math.max(0, at - reach);
    const states = this.#states.slice(first, Math.min(end, at + reach));
    const begun = this.#begun.map((index) => Math.max(0, index - first)).filter((index) => index < states.length);
    return { states, at: at - first, slot: this.#slot, origin: this.#origin, begun };
  }

  async #store() {
    this.onchange();
    await (this.isUnsaved ? this.#keeper.keep(this.#draftAt(this.#at)) : this.#keeper.finish());
    this.onchange();
  }
}
