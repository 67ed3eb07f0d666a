// Taps, swipes and hovering, by mouse, pen or finger.

import { set } from "../../shell/dom.js";

/** @typedef {import("./tray.js").Way} Way */

/** How far a pointer travels, in CSS pixels, before it is a swipe. */
const SWIPE = 18;

/**
 * Reports each tap when it ends, and each swipe as soon as its way is clear.
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => number | null} cellAt
 * @param {(gesture: {cell: number | null, way?: Way}) => void} report
 */
export function watchPointer(surface, cellAt, report) {
  /** @type {Map<number, PointerEvent>} Where each pointer went down, until it has been reported. */
  const presses = new Map();
  set(surface, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.button !== 0) return;
      presses.set(event.pointerId, event);
      surface.setPointerCapture(event.pointerId);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      const press = presses.get(event.pointerId);
      if (!press) return;
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (Math.hypot(across, down) < SWIPE) return;
      presses.delete(event.pointerId);
      const level = Math.abs(across) > Math.abs(down);
      report({ cell: cellAt(press), way: level ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up" });
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      if (press) report({ cell: cellAt(press) });
    },
    onpointercancel: (/** @type {PointerEvent} */ event) => presses.delete(event.pointerId),
  });
}

/**
 * Reports each cell that a mouse enters with no button down.
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => number | null} cellAt
 * @param {(cell: number) => void} report
 */
export function watchHover(surface, cellAt, report) {
  /** @type {number | null} */
  let last = null;
  set(surface, {
    onpointermove(/** @type {PointerEvent} */ event) {
      const cell = event.pointerType === "touch" || event.buttons ? last : cellAt(event);
      if (cell !== last && cell !== null) report(cell);
      last = cell;
    },
    onpointerleave: () => (last = null),
  });
}
