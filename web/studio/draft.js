// The work in the editor: every state that it has been in, stored so that a reload loses nothing.

import { profile } from "../shell/backend.js";
import { DraftKeeper } from "../shell/drafts.js";
import { latest } from "./latest.js";
import { ownPictures } from "./library.js";
import { BLANK } from "./sketch.js";

/** @import { Sketch } from "./types.js" */

/** Older states than fit in this many pixels can be undone to, but are not stored. */
const STORED_PIXELS = 300_000;

/** @returns {Promise<string>} The first slot that holds no picture. */
async function freeSlot() {
  const taken = new Set((await ownPictures()).map(({ title }) => title));
  let slot = 0;
  while (taken.has(String(slot))) slot++;
  return String(slot);
}

export class Draft {
  /** @type {Promise<Draft> | undefined} */
  static #opened;

  /** The one draft of this tab. */
  static open() {
    return (Draft.#opened ??= profile("drafts", "picture").then(async ([kept]) =>
      Object.assign(new Draft(), kept?.draft ?? { slot: await freeSlot() }, { keeper: new DraftKeeper(kept?.slot) }),
    ));
  }

  /** @type {Sketch[]} */
  states = [BLANK];
  at = 0;
  /** The title to save under and load from. */
  slot = "0";
  /** @type {string | null} The file that was last loaded or saved, which saving may replace unasked. */
  origin = null;

  keeper = new DraftKeeper();

  store = latest(() => {
    const reach = Math.ceil(STORED_PIXELS / this.sketch.pixels.length / 2);
    const first = Math.max(0, this.at - reach);
    const states = this.states.slice(first, this.at + reach);
    return this.keeper.keep({ begun: [], states, at: this.at - first, slot: this.slot, origin: this.origin });
  });

  get sketch() {
    return this.states[this.at];
  }

  /**
   * Takes one step that can be undone, unless nothing changes.
   * @param {Sketch} sketch
   */
  commit(sketch) {
    const same = sketch.pixels === this.sketch.pixels && String(sketch.palette) === String(this.sketch.palette);
    if (!same) this.states.splice(++this.at, Infinity, sketch);
    void this.store();
  }

  /** @param {1 | -1} way Redo or undo. */
  step(way) {
    if (this.states[this.at + way]) this.at += way;
    void this.store();
  }
}
