// The editor's canvas. It shows a sketch and a cursor, and reports strokes by pointer or keyboard.

import { html, set } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { BLANK, sideOf } from "./sketch.js";

/** @import { Sketch } from "../shell/engine.js" */
/** @import { Point } from "./sketch.js" */

/**
 * @typedef {object} Pen
 * @property {(from: Point, to: Point) => void} stroke Part of a stroke; at its start, both are the same.
 * @property {() => void} lift
 */

/** @type {(canvas: HTMLCanvasElement, sketch: Sketch) => HTMLCanvasElement} */
export function paintCanvas(canvas, sketch) {
  const side = sideOf(sketch);
  const image = new ImageData(side, side);
  image.data.fill(255);
  for (let index = 0; index < side * side; index++) image.data.set(sketch.palette[+sketch.pixels[index]], 4 * index);
  set(canvas, { width: side, height: side }).getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export class Canvas {
  canvas = html("canvas", {
    class: "studio-easel",
    tabindex: 0,
    role: "application",
    "aria-label": "The picture. Shift and an arrow move the cursor, and Space draws.",
  });
  marker = html("div", { class: "studio-cursor" });
  /** @type {Point} */
  cursor = [16, 16];
  #sketch = BLANK;
  /** @type {Point | null} Where the pen is, while it is down. It may be off the canvas. */
  #down = null;
  #pen;

  /** @param {Pen} pen */
  constructor(pen) {
    this.#pen = pen;
    set(this.canvas, {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        this.canvas.setPointerCapture(event.pointerId);
        this.#follow(event);
        this.press();
      },
      onpointermove: (/** @type {PointerEvent} */ event) => event.isPrimary && this.#follow(event),
      onlostpointercapture: () => this.lift(),
      onblur: () => this.lift(),
    });
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    this.#sketch = sketch;
    paintCanvas(this.canvas, sketch);
    this.#place(this.cursor);
  }

  get isDrawing() {
    return this.#down !== null;
  }

  /** Puts the pen down at the cursor. */
  press() {
    if (this.#down) return;
    this.#down = this.cursor;
    this.#pen.stroke(this.cursor, this.cursor);
  }

  lift() {
    if (!this.#down) return;
    this.#down = null;
    this.#pen.lift();
  }

  /** @param {number[]} way */
  nudge([across, down]) {
    this.#place([this.cursor[0] + across, this.cursor[1] + down]);
    this.#drag(this.cursor);
    const [x, y] = this.cursor;
    announce(`Row ${y + 1}, column ${x + 1}: colour ${+this.#sketch.pixels[y * sideOf(this.#sketch) + x] + 1}.`);
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const scale = sideOf(this.#sketch) / box.width;
    /** @type {Point} */
    const point = [Math.floor((clientX - box.left) * scale), Math.floor((clientY - box.top) * scale)];
    this.#place(point);
    this.#drag(point);
  }

  /** @param {Point} to */
  #drag(to) {
    const from = this.#down;
    if (!from || String(from) === String(to)) return;
    this.#down = to;
    this.#pen.stroke(from, to);
  }

  /** @param {Point} point */
  #place(point) {
    const side = sideOf(this.#sketch);
    const [x, y] = point.map((place) => Math.max(0, Math.min(side - 1, place)));
    this.cursor = [x, y];
    set(this.marker, { "--x": x, "--y": y, "--side": side });
  }
}
