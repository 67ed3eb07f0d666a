// The squares on the screen: where they stand, what lies under a point, and the strips in flight.
// Lengths are in blocks.

import { lightOf } from "../../learn/lights.js";
import { fill, set, svg } from "../../shell/dom.js";
import { arrowBetween } from "./arrow.js";
import { block } from "./blocks.js";

/** @import { Point, Strip, Swap, View } from "./types.js" */

/** The room for the numbered tabs, above and to the left of a square. */
const TAB = 0.7;
const RIM = 0.14;
const GAP = 0.3;
const FLIGHT_MS = 180;

/** @typedef {{square: number, row: number, column: number}} Spot A tab is in row or column −1. */

export class Squares {
  /** @type {View} */
  view = { side: 4, squares: [] };
  #across = 3;
  #plates = svg("g");
  #destinations = svg("g", { "aria-hidden": "true" });
  /** @type {import("../../learn/lights.js").Focus | null} */
  #focus = null;
  #outlines = svg("g", { "aria-hidden": "true" });
  #air = svg("g", { class: "warp-air", "aria-hidden": "true" });
  /** @type {SVGGElement[][]} */
  #blocks = [];
  element = svg("svg", { class: "warp-squares" }, this.#plates, this.#destinations, this.#outlines, this.#air);

  get #pitch() {
    return TAB + this.view.side + RIM + GAP;
  }

  /**
   * Draws a position, as many squares across as makes them largest. Flights end at once.
   * @param {View} view
   */
  draw(view) {
    this.view = view;
    const count = view.squares.length;
    const { width, height } = this.element.getBoundingClientRect();
    const scale = (/** @type {number} */ n) => Math.min(width / n, height / Math.ceil(count / n));
    // The original's three across stays unless another layout is clearly larger.
    this.#across = [2, 1, count].reduce((best, n) => (scale(n) > 1.08 * scale(best) ? n : best), count === 4 ? 2 : 3);
    const span = (/** @type {number} */ n) => n * this.#pitch;
    const down = Math.ceil(count / this.#across);
    set(this.element, { viewBox: `${-GAP / 2} ${-GAP / 2} ${span(this.#across)} ${span(down)}` });
    this.#blocks = view.squares.map(({ blocks }) =>
      blocks.map((colour, at) => block(colour, at % view.side, Math.floor(at / view.side))),
    );
    fill(
      this.#plates,
      view.squares.map((_, square) => this.#plate(square)),
    );
    fill(this.#air);
    this.light(this.#focus);
  }

  /** @param {import("../../learn/lights.js").Focus | null} focus */
  light(focus) {
    this.#focus = focus;
    this.#blocks.flat().forEach((block, place) => set(block, { "data-light": lightOf(focus, place) }));
    const { side } = this.view;
    const mark = (/** @type {number} */ place) => {
      const { x, y } = this.#origin(Math.floor(place / side ** 2));
      const [row, column] = [Math.floor(place / side) % side, place % side];
      return svg("rect", { class: "warp-outline warp-destination", x: x + column, y: y + row, width: 1, height: 1 });
    };
    fill(this.#destinations, focus?.destinations.map(mark));
  }

  /**
   * The corner of a square's first block. A short last band is centred.
   * @param {number} square
   * @returns {Point}
   */
  #origin(square) {
    const band = Math.floor(square / this.#across);
    const missing = Math.max(0, (band + 1) * this.#across - this.view.squares.length);
    const column = (square % this.#across) + missing / 2;
    return { x: column * this.#pitch + TAB, y: band * this.#pitch + TAB };
  }

  /** @param {number} square */
  #plate(square) {
    const { side, squares } = this.view;
    const { blocks, solid } = squares[square];
    const { x, y } = this.#origin(square);
    const lines = [...Array(side).keys()];
    const rows = lines.map((row) => `Row ${row + 1}: ${blocks.slice(row * side, (row + 1) * side).join(", ")}`);
    const label = `Square ${square + 1}. ${solid ? `Solid ${blocks[0]}` : rows.join(". ")}.`;
    const size = TAB + side + RIM;
    const tab = (/** @type {"row" | "column"} */ axis, /** @type {number} */ line) => {
      const [x, y] = axis === "row" ? [-TAB / 2, line + 0.5] : [line + 0.5, -TAB / 2];
      return svg(
        "g",
        { class: "warp-tab", "data-tab": `${axis} ${line + 1}`, transform: `translate(${x} ${y})` },
        svg("rect", { x: -0.25, y: -0.25, width: 0.5, height: 0.5, rx: 0.12 }),
        svg("text", { transform: "scale(.02)", y: 6 }, line + 1),
      );
    };
    return svg(
      "g",
      {
        class: solid ? "warp-square warp-solid" : "warp-square",
        role: "img",
        "aria-label": label,
        "data-square": square + 1,
        transform: `translate(${x} ${y})`,
      },
      svg("rect", { class: "warp-plate", x: -TAB, y: -TAB, width: size, height: size, rx: 0.22 }),
      svg(
        "g",
        { class: "warp-number", transform: `translate(${-TAB} ${-TAB})` },
        svg("rect", { x: -0.08, y: -0.08, width: 0.76, height: 0.76, rx: 0.2 }),
        svg("text", { transform: "translate(.3 .3) scale(.02)", y: 11 }, square + 1),
      ),
      lines.flatMap((line) => [tab("row", line), tab("column", line)]),
      this.#blocks[square],
    );
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf(event) {
    const matrix = this.element.getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  }

  /**
   * @param {Point} point
   * @returns {Spot | null}
   */
  spotAt(point) {
    const { side, squares } = this.view;
    const within = (/** @type {number} */ at) => at >= -TAB - GAP / 2 && at <= side + RIM + GAP / 2;
    const line = (/** @type {number} */ at) => Math.min(side - 1, Math.floor(at));
    for (const square of squares.keys()) {
      const origin = this.#origin(square);
      const [x, y] = [point.x - origin.x, point.y - origin.y];
      if (within(x) && within(y)) return { square, row: line(y), column: line(x) };
    }
    return null;
  }

  /**
   * A strip's rectangle, or a whole square's if it names no line.
   * @param {{square: number} & Partial<Strip>} strip
   */
  box({ square, axis, line }) {
    const { x, y } = this.#origin(square);
    const { side } = this.view;
    if (line === undefined) return { x, y, width: side, height: side };
    return axis === "row" ? { x, y: y + line, width: side, height: 1 } : { x: x + line, y, width: 1, height: side };
  }

  /**
   * @param {[kind: string, strip: {square: number} & Partial<Strip>][]} outlines
   * @param {Swap | null} swap Gets an arrow between its strips.
   */
  outline(outlines, swap) {
    const draw = (/** @type {string} */ kind, /** @type {{square: number}} */ strip) =>
      svg("rect", { class: `warp-outline warp-${kind}`, rx: 0.1, ...this.box(strip) });
    fill(
      this.#outlines,
      outlines.flatMap(([kind, strip]) => [draw("halo", strip), draw(kind, strip)]),
      swap && arrowBetween(swap.squares.map((square) => this.box({ ...swap, square }))),
    );
  }

  /**
   * Takes a strip out of its square and into the air, until it is put back or the board is drawn.
   * @param {Strip} strip
   */
  lift(strip) {
    const { side, squares } = this.view;
    const { square, axis, line } = strip;
    const places = [...Array(side).keys()].map((n) => (axis === "row" ? line * side + n : n * side + line));
    const copies = places.map((place, n) =>
      block(squares[square].blocks[place], axis === "row" ? n : 0, axis === "row" ? 0 : n),
    );
    const element = svg("g", { class: "warp-strip" }, copies);
    const sources = places.map((place) => this.#blocks[square][place]);
    const home = this.box(strip);
    const moveTo = (/** @type {Point} */ { x, y }) => set(element, { transform: `translate(${x} ${y})` });
    for (const source of sources) source.classList.add("warp-away");
    this.#air.append(moveTo(home));
    const putBack = () => {
      element.remove();
      for (const source of sources) source.classList.remove("warp-away");
    };
    return { element, home, moveTo, putBack };
  }

  /**
   * Flies a strip home from a point, on a curve that keeps it clear of one coming the other way.
   * @param {Strip} strip
   * @param {Point} from
   */
  fly(strip, from) {
    const { element, home, putBack } = this.lift(strip);
    const [dx, dy] = [home.x - from.x, home.y - from.y];
    const bend = Math.min(0.15, 0.6 / Math.hypot(dx, dy));
    const middle = { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend };
    const path = [from, middle, home].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    element.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = putBack;
  }

  /**
   * Shows the two strips of a swap, which is already drawn, trading places.
   * @param {Swap} swap
   * @param {{square: number, at: Point}} [dropped] The square that a dragged strip is for, and where it was let go.
   */
  trade({ squares: [one, other], axis, line }, dropped) {
    for (const [square, source] of [
      [one, other],
      [other, one],
    ]) {
      const from = dropped?.square === square ? dropped.at : this.box({ square: source, axis, line });
      this.fly({ square, axis, line }, from);
    }
  }
}
