// The room on a canvas. All that rests is kept on a backdrop and repainted a square at a time, so a
// frame of motion costs a few images however large the room is.

import { html, set } from "../../shell/dom.js";
import { penOf, spritesAt } from "./sprites.js";

/**
 * @typedef {"left" | "up" | "right" | "down"} Direction
 * @typedef {{direction: Direction, push: boolean}} Step
 * @typedef {{rows: number, columns: number, ground: string, crates: number[], player: number, astray: number}} View
 * @typedef {{step: Step, from: number, to: number, reach: number}} Leg
 *   One step on the screen. A crate that it moves is `reach` squares on from the player.
 */

const LARGEST_SQUARE = 96;
const STEP_MILLIS = 120;
const LONGEST_WALK_MILLIS = 400;

/** @type {Record<Direction, [x: number, y: number]>} */
export const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };

export class Scene {
  canvas = html("canvas", { role: "img" });
  /** The side of a square, in device pixels. */
  #size = 1;
  #sprites = spritesAt(1);
  #backdrop = html("canvas");
  /** @type {View} */
  #view = { rows: 1, columns: 1, ground: " ", crates: [], player: 0, astray: 0 };
  /** @type {Set<number>} The crates on the backdrop. */
  #resting = new Set();
  #space = { width: 1, height: 1 };
  /** @type {Step} */
  #pose = { direction: "down", push: false };
  #marks = true;
  #request = 0;

  /** @param {{width: number, height: number}} space In CSS pixels. */
  fit(space) {
    this.#space = space;
    const { rows, columns, ground } = this.#view;
    const fitting = Math.min(space.width / columns, space.height / rows, LARGEST_SQUARE);
    // Whole pixels keep edges sharp, but rounding tiny squares down would waste much of the screen.
    const pixels = fitting * devicePixelRatio;
    const size = (this.#size = Math.max(1, pixels < 10 ? Math.ceil(pixels) : Math.floor(pixels)));
    const area = { width: columns * size, height: rows * size };
    this.#sprites = spritesAt(size);
    set(this.#backdrop, area);
    set(this.canvas, { ...area, "--width": `${columns * Math.min(size / devicePixelRatio, fitting)}px` });
    this.#resting = new Set(this.#view.crates);
    for (let square = 0; square < ground.length; square++) this.#repaint(square);
    this.#rest();
  }

  /**
   * Shows a position at once, ending any motion.
   * @param {View} view
   * @param {boolean} marks
   */
  show(view, marks) {
    const same = view.ground === this.#view.ground && view.columns === this.#view.columns && marks === this.#marks;
    this.#view = view;
    this.#marks = marks;
    if (same) return this.#rest();
    this.#pose = { direction: "down", push: false };
    this.fit(this.#space);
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
    let place = this.#view.player;
    const legs = (undone ? [...steps].reverse() : steps).map((step) => {
      const [from, reach] = [place, this.offset(step.direction)];
      return { step, from, to: (place += undone ? -reach : reach), reach };
    });
    this.#view = view;
    this.#pose = legs.at(-1)?.step ?? this.#pose;
    if (calm || place !== view.player) return this.#rest();

    const length = Math.min(STEP_MILLIS + 30 * (legs.length - 1), LONGEST_WALK_MILLIS);
    const began = performance.now();
    let done = 0;
    const advance = () => {
      const progress = ((performance.now() - began) / length) * legs.length;
      if (progress >= legs.length) return this.#rest();
      for (; done + 1 <= progress; done++) {
        const { step, from, to, reach } = legs[done];
        if (!step.push) continue;
        this.#place(from + reach, false);
        this.#place(to + reach, true);
      }
      const leg = legs[done];
      if (leg.step.push) this.#place(leg.from + leg.reach, false);
      this.#paint(leg, progress - done);
      this.#request = requestAnimationFrame(advance);
    };
    advance();
  }

  /** @param {Direction} direction */
  offset(direction) {
    const [x, y] = WAYS[direction];
    return y * this.#view.columns + x;
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {number | null}
   */
  squareAt({ clientX, clientY }) {
    const { rows, columns } = this.#view;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    return x < 0 || x >= 1 || y < 0 || y >= 1 ? null : Math.floor(y * rows) * columns + Math.floor(x * columns);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  #rest() {
    this.stop();
    const { crates, player } = this.#view;
    const wanted = new Set(crates);
    for (const square of this.#resting) this.#place(square, wanted.has(square));
    for (const square of wanted) this.#place(square, true);
    this.#paint({ step: this.#pose, from: player, to: player, reach: 0 }, 1);
  }

  /**
   * @param {number} square
   * @param {boolean} crate
   */
  #place(square, crate) {
    if (this.#resting.has(square) === crate) return;
    this.#resting[crate ? "add" : "delete"](square);
    this.#repaint(square);
  }

  /**
   * @param {number} square
   * @returns {[x: number, y: number]}
   */
  #corner(square) {
    const { columns } = this.#view;
    return [(square % columns) * this.#size, Math.floor(square / columns) * this.#size];
  }

  /** @param {number} square */
  #crateOn(square) {
    const { crate, home, ticked } = this.#sprites;
    if (!".*".includes(this.#view.ground[square])) return crate;
    return this.#marks ? ticked : home;
  }

  /** @param {number} square */
  #repaint(square) {
    const ground = this.#view.ground[square];
    if (ground === " ") return;
    const [pen, corner] = [penOf(this.#backdrop), this.#corner(square)];
    const { wall, floor, target } = this.#sprites;
    const decoration = "o$*".includes(ground);
    pen.globalAlpha = decoration ? 0.5 : 1;
    if (!decoration) pen.drawImage(ground === "#" ? wall : floor, ...corner);
    if (this.#resting.has(square) || "$*".includes(ground)) pen.drawImage(this.#crateOn(square), ...corner);
    else if (".o".includes(ground)) pen.drawImage(target, ...corner);
  }

  /**
   * @param {Leg} leg
   * @param {number} part How much of it is done, from 0 to 1.
   */
  #paint({ step, from, to, reach }, part) {
    const [pen, size] = [penOf(this.canvas), this.#size];
    /** @param {number} ahead */
    const between = (ahead) => {
      const [[x0, y0], [x1, y1]] = [this.#corner(from + ahead), this.#corner(to + ahead)];
      return [Math.round(x0 + (x1 - x0) * part), Math.round(y0 + (y1 - y0) * part)];
    };
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.drawImage(this.#backdrop, 0, 0);
    if (step.push && reach) {
      const [x, y] = between(reach);
      pen.drawImage(this.#crateOn(from + reach), x, y);
    }
    const { front, back, cheer, sideways, stride } = this.#sprites;
    const side = step.push ? stride : sideways;
    const poses = { left: side, up: back, right: side, down: front };
    const [x, y] = between(0);
    pen.save();
    pen.translate(x + size / 2, y + size / 2);
    if (size < 10 * devicePixelRatio) {
      // In a very large room the player would be lost without a ring.
      pen.beginPath();
      pen.arc(0, 0, size + 5 * devicePixelRatio, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 2 * devicePixelRatio }).stroke();
    }
    if (step.direction === "left") pen.scale(-1, 1);
    pen.drawImage(this.#view.astray === 0 && part === 1 ? cheer : poses[step.direction], -size / 2, -size / 2);
    pen.restore();
  }
}
