// All that rests in a room, painted on patches as they come into sight. A frame then costs a few
// images, however large the room is and however far it is zoomed.

import { html } from "../../shell/dom.js";
import { penOf, spritesAt } from "./sprites.js";

/** @import { View } from "./scene.js" */

const PATCH_PIXELS = 384;

export class Backdrop {
  /** @type {Map<number, HTMLCanvasElement>} By the square at their top left. */
  #patches = new Map();
  #view;
  #crates;
  /** The squares along a patch. */
  #stride;

  /**
   * @param {View} view
   * @param {number} size The side of a square, in device pixels.
   * @param {boolean} ticks Whether a crate on a target has a tick.
   */
  constructor(view, size, ticks) {
    this.#view = view;
    this.#crates = new Set(view.crates);
    this.#stride = Math.ceil(PATCH_PIXELS / size);
    this.size = size;
    this.ticks = ticks;
    this.sprites = spritesAt(size);
  }

  /** @param {View} view Of a room with the same rows and columns. */
  update(view) {
    const [before, wanted] = [this.#view.ground, new Set(view.crates)];
    this.#view = view;
    for (const square of this.#crates) this.place(square, wanted.has(square));
    for (const square of wanted) this.place(square, true);
    if (before === view.ground) return;
    for (let square = 0; square < before.length; square++) {
      if (before[square] !== view.ground[square]) this.#repaint(square);
    }
  }

  /**
   * @param {number} square
   * @param {boolean} crate
   */
  place(square, crate) {
    if (this.#crates.has(square) === crate) return;
    this.#crates[crate ? "add" : "delete"](square);
    this.#repaint(square);
  }

  /** @param {number} square */
  crateOn(square) {
    const { crate, home, ticked } = this.sprites;
    if (!".*".includes(this.#view.ground[square])) return crate;
    return this.ticks ? ticked : home;
  }

  /**
   * Draws the patches in sight, and lets the others go.
   * @param {CanvasRenderingContext2D} pen With the room's corner as its origin.
   * @param {import("./camera.js").Camera} camera
   */
  draw(pen, { corner: [left, top], span: [across, down] }) {
    const [stride, inSight] = [this.#stride, new Map()];
    for (let y = Math.floor(top / stride) * stride; y < top + down; y += stride) {
      for (let x = Math.floor(left / stride) * stride; x < left + across; x += stride) {
        const first = y * this.#view.columns + x;
        inSight.set(first, this.#patches.get(first) ?? this.#patchAt(x, y));
        pen.drawImage(inSight.get(first), x * this.size, y * this.size);
      }
    }
    this.#patches = inSight;
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  #patchAt(left, top) {
    const [{ rows, columns }, stride] = [this.#view, this.#stride];
    const patch = html("canvas", { width: stride * this.size, height: stride * this.size });
    const pen = penOf(patch);
    pen.translate(-left * this.size, -top * this.size);
    for (let y = top; y < Math.min(top + stride, rows); y++) {
      for (let x = left; x < Math.min(left + stride, columns); x++) this.#paint(pen, x, y);
    }
    return patch;
  }

  /** @param {number} square */
  #repaint(square) {
    const [{ columns }, stride, size] = [this.#view, this.#stride, this.size];
    const [x, y] = [square % columns, Math.floor(square / columns)];
    const patch = this.#patches.get(square - (y % stride) * columns - (x % stride));
    if (!patch) return;
    penOf(patch).clearRect(x * size, y * size, size, size);
    this.#paint(penOf(patch), x, y);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} x
   * @param {number} y
   */
  #paint(pen, x, y) {
    const square = y * this.#view.columns + x;
    const ground = this.#view.ground[square];
    if (ground === " ") return;
    const draw = (/** @type {HTMLCanvasElement} */ sprite) => pen.drawImage(sprite, x * this.size, y * this.size);
    const { wall, floor, target } = this.sprites;
    const decoration = "o$*".includes(ground);
    pen.globalAlpha = decoration ? 0.5 : 1;
    if (!decoration) draw(ground === "#" ? wall : floor);
    if (this.#crates.has(square) || "$*".includes(ground)) draw(this.crateOn(square));
    else if (".o".includes(ground)) draw(target);
  }
}
