// Taps and drags on the squares. A tab drags its own line. A block drags its row if it is first
// pulled sideways, and its column if it is first pulled up or down.

import { set } from "../../shell/dom.js";

/** @import { Point, Strip } from "./types.js" */
/** @import { Spot, Squares } from "./squares.js" */

/** How far a press moves, in blocks, before it is a drag. */
const SLACK = 0.35;

/**
 * @typedef {object} Listener
 * @property {(spot: Spot | null) => void} tap
 * @property {(spot: Spot | null) => void} hover
 * @property {(strip: Strip) => void} grab
 * @property {(strip: Strip, square: number | undefined, at: Point) => void} drop
 */

/**
 * @param {Squares} squares
 * @param {Listener} listener
 * @returns {{redraw: () => void, cancel: () => void}} `redraw` lifts the strip in hand again, after the board is drawn.
 *   `cancel` puts it back.
 */
export function watchPointer(squares, listener) {
  /** @type {{id: number, start: Point, now: Point, spot: Spot | null} | null} */
  let press = null;
  /** @type {{strip: Strip, lifted: ReturnType<Squares["lift"]>} | null} */
  let hand = null;

  function follow() {
    if (!press || !hand) return null;
    const { home, moveTo } = hand.lifted;
    const at = { x: home.x + press.now.x - press.start.x, y: home.y + press.now.y - press.start.y };
    moveTo(at);
    return at;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const start = squares.pointOf(event);
    press = { id: event.pointerId, start, now: start, spot: squares.spotAt(start) };
    squares.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!event.isPrimary) return;
    const now = squares.pointOf(event);
    if (press?.spot) {
      press.now = now;
      const { square, row, column } = press.spot;
      const [dx, dy] = [now.x - press.start.x, now.y - press.start.y];
      if (!hand && Math.hypot(dx, dy) > SLACK && Math.max(row, column) >= 0) {
        const sideways = column < 0 || (row >= 0 && Math.abs(dx) >= Math.abs(dy));
        /** @type {Strip} */
        const strip = sideways ? { square, axis: "row", line: row } : { square, axis: "column", line: column };
        hand = { strip, lifted: squares.lift(strip) };
        listener.grab(strip);
      }
      follow();
    }
    listener.hover(squares.spotAt(now));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.id !== event.pointerId) return;
    const [at, held, { spot }] = [follow(), hand, press];
    const finished = event.type === "pointerup";
    press = hand = null;
    if (held && at) {
      const square = finished ? squares.spotAt(squares.pointOf(event))?.square : undefined;
      const target = square === held.strip.square ? undefined : square;
      // A strip that is dropped on a square stays in the air until the swap is drawn.
      if (target === undefined) held.lifted.putBack();
      listener.drop(held.strip, target, at);
    } else if (finished) {
      listener.tap(spot);
    }
  }

  set(squares.element, {
    onpointerdown: down,
    onpointermove: move,
    onpointerup: up,
    onpointercancel: up,
    onpointerleave: () => listener.hover(null),
  });

  return {
    cancel() {
      const [at, held] = [follow(), hand];
      press = hand = null;
      if (!held || !at) return;
      held.lifted.putBack();
      listener.drop(held.strip, undefined, at);
    },

    redraw() {
      if (!hand) return;
      const { square, line } = hand.strip;
      if (square < squares.view.squares.length && line < squares.view.side) hand.lifted = squares.lift(hand.strip);
      else press = hand = null;
      follow();
    },
  };
}
