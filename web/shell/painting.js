// What a painter holds: its cells' values, the states that undo passes through, and their draft.

import { DialogDraft } from "./dialog-draft.js";
import { report } from "./notices.js";

/** @import { Kind, PositionDraft } from "./engine.js" */

/** @type {(one: unknown[], other: unknown[]) => boolean} */
const isSame = (one, other) => one.every((value, cell) => value === other[cell]);

/** @template T What a cell holds. */
export class Painting {
  /** @type {DialogDraft<PositionDraft>} */
  #draft = new DialogDraft("position");
  #shape;
  #given;
  #blank;
  #states;
  #at = 0;

  /**
   * @param {{puzzle: Kind, columns: number}} shape
   * @param {T[]} given The position that the painter was opened on.
   * @param {T} [blank]
   */
  constructor(shape, given, blank) {
    this.#shape = shape;
    this.#given = given;
    this.#blank = blank;
    this.#states = [given];
  }

  /**
   * Takes up a draft of this puzzle and size, and tells whether there was one.
   * @param {T[]} paints What a cell can hold.
   * @param {number} mostChanges In how many cells it may differ from the given position.
   */
  async resume(paints, mostChanges) {
    const draft = await this.#draft.resume(
      ({ puzzle, columns, values }) =>
        puzzle === this.#shape.puzzle &&
        columns === this.#shape.columns &&
        values.length === this.#given.length &&
        values.every((value) => value === this.#blank || paints.includes(value)) &&
        values.filter((value, cell) => value !== this.#given[cell]).length <= mostChanges,
    );
    if (draft) this.#states = [draft.values];
    return draft !== undefined;
  }

  get values() {
    return this.#states[this.#at];
  }

  get isAsGiven() {
    return isSame(this.values, this.#given);
  }

  /** @param {1 | -1} way Redo or undo. */
  canStep(way) {
    return this.#at + way in this.#states;
  }

  /** @param {1 | -1} way */
  step(way) {
    if (!this.canStep(way)) return;
    this.#at += way;
    this.#store();
  }

  /**
   * Takes one step that can be undone, unless nothing changes.
   * @param {T[]} values
   */
  commit(values) {
    if (isSame(values, this.values)) return;
    this.#states.splice(++this.#at, Infinity, values);
    this.#store();
  }

  /**
   * The same, for a step that wipes out the work. Undo ends with the dialog, so the draft goes to the trash.
   * @param {T[]} values
   */
  startOver(values) {
    if (isSame(values, this.values)) return;
    this.#draft.discard().catch(report);
    this.commit(values);
  }

  /** Forgets the draft, as a game now holds the position. */
  finish() {
    this.#draft.finish();
  }

  #store() {
    if (this.isAsGiven || this.values.every((value) => value === this.#blank)) this.#draft.finish();
    else this.#draft.keep({ ...this.#shape, values: this.values });
  }
}
