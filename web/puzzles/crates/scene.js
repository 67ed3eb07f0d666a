// A room on a canvas: the backdrop, the player and the crate in motion, and the marks over them.

import { button, html, set } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { Backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { drawMarks } from "./marks.js";
import { penOf } from "./sprites.js";

/** @import { Point } from "./camera.js" */
/** @import { Marks } from "./marks.js" */

/**
 * @typedef {"left" | "up" | "right" | "down"} Direction
 * @typedef {{direction: Direction, push: boolean}} Step
 * @typedef {{rows: number, columns: number, ground: string, crates: number[], player: number, astray: number}} View
 *   The player is -1 in a sketch that has none yet.
 * @typedef {{step: Step, from: number, to: number, reach: number}} Leg
 *   One step on the screen. A crate that it moves is `reach` squares on from the player.
 * @typedef {{clientX: number, clientY: number}} Spot A point of the window.
 */

const STEP_MILLIS = 120;
const LONGEST_WALK_MILLIS = 400;
const LONGEST_HAUL_MILLIS = 900;

/** @type {Record<Direction, Point>} */
export const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

export class Scene {
  canvas = html("canvas", { role: "img" });
  camera = new Camera();
  /** @type {View} */
  view = { rows: 1, columns: 1, ground: " ", crates: [], player: -1, astray: 0 };
  /** @type {Marks} */
  marks = { picked: null, reach: [], cursor: null, blamed: [], hint: null, focus: null };
  #backdrop = new Backdrop(this.view, 1, true);
  /** @type {Step} */
  #pose = { direction: "down", push: false };
  /** @type {{legs: Leg[], done: number, began: number, length: number} | null} */
  #motion = null;
  #request = 0;

  #zoomer = html(
    "div",
    { class: "crates-zoom", "data-repeat": true, onmousedown: (event) => event.preventDefault() },
    button("−", () => this.#zoom(0.5), { class: "crates-button", "aria-label": "Zoom out" }),
    button("+", () => this.#zoom(2), { class: "crates-button", "aria-label": "Zoom in" }),
  );
  /** The space that the room may fill. */
  field = html("div", { class: "crates-field" }, this.canvas);
  element = html("div", { class: "crates-scene" }, this.field, this.#zoomer);
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.camera.space = contentRect;
    this.#follow();
    this.#paint();
  });

  constructor() {
    this.#resizes.observe(this.field);
  }

  /**
   * Shows a position at once, ending any motion.
   * @param {View} view
   * @param {boolean} ticks Whether a crate on a target has a tick.
   */
  show(view, ticks) {
    const resized = view.rows !== this.view.rows || view.columns !== this.view.columns;
    if (view.ground !== this.view.ground) this.#pose = { direction: "down", push: false };
    if (resized) this.camera.zoom(0);
    if (resized || ticks !== this.#backdrop.ticks) this.#backdrop = new Backdrop(view, this.#backdrop.size, ticks);
    this.view = this.camera.room = view;
    this.#rest();
    this.#paint();
  }

  /**
   * Moves from the position shown to the next one.
   * @param {View} view
   * @param {Step[]} steps
   * @param {boolean} undone Whether the steps are taken back.
   * @param {boolean} calm
   */
  move(view, steps, undone, calm) {
    this.#rest();
    let place = this.view.player;
    const legs = (undone ? [...steps].reverse() : steps).map((step) => {
      const [from, reach] = [place, this.offset(step.direction)];
      return { step, from, to: (place += undone ? -reach : reach), reach };
    });
    this.view = view;
    this.#pose = legs.at(-1)?.step ?? this.#pose;
    if (calm || place !== view.player) {
      this.#rest();
      this.#follow();
    } else {
      const longest = steps.some((step) => step.push) ? LONGEST_HAUL_MILLIS : LONGEST_WALK_MILLIS;
      const length = Math.min(STEP_MILLIS + 40 * (legs.length - 1), longest);
      this.#motion = { legs, done: 0, began: performance.now(), length };
    }
    this.#paint();
  }

  get moving() {
    return this.#motion !== null;
  }

  /** @param {Partial<Marks>} marks */
  mark(marks) {
    Object.assign(this.marks, marks);
    this.#paintSoon();
  }

  /** @param {number} square To be brought into sight. */
  reveal(square) {
    this.camera.follow(this.placeOf(square));
    this.#paintSoon();
  }

  /**
   * Moves the cursor by a square, if the room goes on that way.
   * @param {Direction} direction
   * @returns {number} Where it is then.
   */
  nudgeCursor(direction) {
    const [[x, y], [dx, dy]] = [this.placeOf(this.marks.cursor ?? 0), WAYS[direction]];
    const cursor = (this.marks.cursor = this.#squareOn([x + dx, y + dy]) ?? this.marks.cursor ?? 0);
    this.reveal(cursor);
    return cursor;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it is a key that zooms. On some keyboards, + or - shares its key with a digit.
   */
  zoomKey(event) {
    const key = [event.key, keyOf(event)].find((key) => Object.hasOwn(ZOOM_KEYS, key));
    if (key) this.#zoom(ZOOM_KEYS[key]);
    return key !== undefined;
  }

  /**
   * Zooms around the cursor or the player.
   * @param {number} factor
   */
  #zoom(factor) {
    this.camera.zoom(factor);
    this.#follow(Infinity);
    this.#paintSoon();
  }

  /**
   * Zooms and pans, so that what lay under one spot comes to lie under another.
   * @param {Spot} from
   * @param {Spot} to
   */
  shift(from, to, factor = 1) {
    const before = this.#placeUnder(from);
    this.camera.zoom(factor);
    const after = this.#placeUnder(to);
    this.camera.pan([before[0] - after[0], before[1] - after[1]]);
    this.#paintSoon();
  }

  /** @param {Direction} direction */
  offset(direction) {
    const [x, y] = WAYS[direction];
    return y * this.view.columns + x;
  }

  /**
   * @param {number} square
   * @returns {Point}
   */
  placeOf(square) {
    return [square % this.view.columns, Math.floor(square / this.view.columns)];
  }

  /** @param {number} square */
  nameOf(square) {
    const [x, y] = this.placeOf(square);
    return `row ${y + 1}, column ${x + 1}`;
  }

  /** @param {Spot} spot */
  squareAt(spot) {
    return this.#squareOn(this.#placeUnder(spot));
  }

  destroy() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#request);
  }

  /** @param {Point} place */
  #squareOn([x, y]) {
    const { rows, columns } = this.view;
    return x < 0 || x >= columns || y < 0 || y >= rows ? null : Math.floor(y) * columns + Math.floor(x);
  }

  /**
   * @param {Spot} spot
   * @returns {Point}
   */
  #placeUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.field.getBoundingClientRect();
    const { corner, span, side } = this.camera;
    const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    return [corner[0] + span[0] / 2 + x / side, corner[1] + span[1] / 2 + y / side];
  }

  /** @param {number} [margin] */
  #follow(margin) {
    this.camera.follow(this.placeOf(this.marks.cursor ?? Math.max(0, this.view.player)), margin);
  }

  #rest() {
    this.#motion = null;
    this.#backdrop.update(this.view);
  }

  /** @returns {[leg: Leg, part: number]} The step in progress, and how much of it is done. */
  #advance() {
    const motion = this.#motion;
    if (motion) {
      const { legs, began, length } = motion;
      const progress = ((performance.now() - began) / length) * legs.length;
      if (progress < legs.length) {
        for (; motion.done <= progress; motion.done++) {
          const [before, leg] = [legs[motion.done - 1], legs[motion.done]];
          if (before?.step.push) this.#backdrop.place(before.to + before.reach, true);
          if (leg.step.push) this.#backdrop.place(leg.from + leg.reach, false);
        }
        return [legs[Math.floor(progress)], progress % 1];
      }
      this.#rest();
    }
    return [{ step: this.#pose, from: this.view.player, to: this.view.player, reach: 0 }, 1];
  }

  #paintSoon() {
    this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { camera, canvas } = this;
    const { size, side, span } = camera;
    if (size !== this.#backdrop.size) {
      this.#backdrop = new Backdrop(this.view, size, this.#backdrop.ticks);
      this.#motion = null;
    }
    const { moving } = this;
    const [leg, part] = this.#advance();
    const [[x0, y0], [x1, y1]] = [this.placeOf(leg.from), this.placeOf(leg.to)];
    /** @type {Point} */
    const player = [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
    if (moving) camera.follow(player);

    const [width, height] = span.map((squares) => Math.round(squares * size));
    if (canvas.width !== width || canvas.height !== height) set(canvas, { width, height });
    set(canvas, { "--width": `${span[0] * side}px` });
    this.#zoomer.hidden = !camera.cramped && !camera.zoomed;
    const pen = penOf(canvas);
    pen.reset();
    pen.translate(-Math.round(camera.corner[0] * size), -Math.round(camera.corner[1] * size));
    this.#backdrop.draw(pen, camera);
    if (leg.from >= 0) this.#paintPlayer(pen, player, leg);
    drawMarks(pen, this.marks, this, this.#backdrop);
    if (this.#motion) this.#paintSoon();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Point} place
   * @param {Leg} leg
   */
  #paintPlayer(pen, place, { step, from, reach }) {
    const { size, sprites } = this.#backdrop;
    const [[x, y], [dx, dy]] = [place.map((along) => Math.round(along * size)), WAYS[step.direction]];
    if (step.push && reach) pen.drawImage(this.#backdrop.crateOn(from + reach), x + dx * size, y + dy * size);
    const side = step.push ? sprites.stride : sprites.sideways;
    const poses = { left: side, up: sprites.back, right: side, down: sprites.front };
    pen.save();
    pen.translate(x + size / 2, y + size / 2);
    if (size < 10 * devicePixelRatio) {
      // In a very large room the player would be lost without a ring.
      pen.beginPath();
      pen.arc(0, 0, size + 5 * devicePixelRatio, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 2 * devicePixelRatio }).stroke();
    }
    if (step.direction === "left") pen.scale(-1, 1);
    pen.drawImage(this.view.astray === 0 && !reach ? sprites.cheer : poses[step.direction], -size / 2, -size / 2);
    pen.restore();
  }
}
