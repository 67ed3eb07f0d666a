// Which part of a room is on the screen, and how large. Places are in squares from the room's corner.

/** Sides of a square, in CSS pixels. */
const LARGEST_FITTED = 96;
const LARGEST_ZOOMED = 64;
const COMFORTABLE = 28;
/** The squares kept in sight around whatever is followed. */
const MARGIN = 4;

/** @typedef {[x: number, y: number]} Point */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Camera {
  /** In CSS pixels. */
  space = { width: 1, height: 1 };
  room = { rows: 1, columns: 1 };
  /** The side that the player has asked for; 0 to fit the room. */
  #wanted = 0;
  /** @type {Point} */
  #corner = [0, 0];

  get #fitting() {
    const { space, room } = this;
    return Math.max(0.1, Math.min(space.width / room.columns, space.height / room.rows, LARGEST_FITTED));
  }

  get zoomed() {
    return this.#wanted > this.#fitting;
  }

  get cramped() {
    return this.#fitting < COMFORTABLE;
  }

  /** The side of a square in device pixels, which is whole so that edges stay sharp. */
  get size() {
    const pixels = Math.max(this.#wanted, this.#fitting) * devicePixelRatio;
    // Rounding tiny squares down would waste much of the screen.
    return this.zoomed || pixels < 10 ? Math.ceil(pixels) : Math.floor(pixels);
  }

  /** The side of a square in CSS pixels. */
  get side() {
    return Math.min(this.size / devicePixelRatio, this.zoomed ? Infinity : this.#fitting);
  }

  /** @returns {Point} How many squares are in sight. */
  get span() {
    const { space, room, side } = this;
    return [Math.min(room.columns, space.width / side), Math.min(room.rows, space.height / side)];
  }

  /** @returns {Point} The top left of what is in sight. */
  get corner() {
    const [[x, y], [across, down]] = [this.#corner, this.span];
    return [clamp(x, 0, this.room.columns - across), clamp(y, 0, this.room.rows - down)];
  }

  /** @param {Point} by In squares. */
  pan([dx, dy]) {
    const [x, y] = this.corner;
    this.#corner = [x + dx, y + dy];
  }

  /** @param {number} factor 0 fits the room. */
  zoom(factor) {
    const wanted = Math.min(Math.max(this.#wanted, this.#fitting) * factor, LARGEST_ZOOMED);
    this.#wanted = wanted > this.#fitting * 1.001 ? wanted : 0;
  }

  /**
   * Pans as little as will bring a square well into sight.
   * @param {Point} place
   * @param {number} [squares] To be seen around it, if there is space.
   */
  follow(place, squares = MARGIN) {
    const { corner, span } = this;
    const along = (/** @type {0 | 1} */ axis) => {
      const [middle, margin] = [place[axis] + 0.5, Math.min(squares + 0.5, span[axis] / 2)];
      return clamp(corner[axis], middle + margin - span[axis], middle - margin);
    };
    this.#corner = [along(0), along(1)];
  }
}
