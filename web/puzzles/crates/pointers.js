// Pointers on a scene. The wheel, the middle button and two fingers zoom and pan; the rest is a stroke.

import { set } from "../../shell/dom.js";

/** @import { Scene, Spot } from "./scene.js" */

/**
 * One pointer, from press to release.
 * @typedef {object} Stroke
 * @property {(to: Spot, from: Spot) => void} move
 * @property {(at: Spot) => void} [end]
 * @property {() => void} [cancel] Called in place of `end`, as when a second finger lands.
 */

/** @param {Spot[]} fingers */
const pinchOf = ([a, b]) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
  spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
});

/**
 * @param {Scene} scene
 * @param {(press: PointerEvent) => Stroke | null} begin
 * @param {(square: number | null) => void} hover
 */
export function watchPointers(scene, begin, hover) {
  /** @type {Map<number, Spot>} */
  const down = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  const cancel = () => {
    stroke?.cancel?.();
    stroke = null;
  };

  set(scene.field, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.isPrimary) down.clear();
      down.set(event.pointerId, event);
      scene.field.setPointerCapture(event.pointerId);
      cancel();
      if (down.size > 1) return;
      stroke = event.button === 1 ? { move: (to, from) => scene.shift(from, to) } : begin(event);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      const [last, before] = [down.get(event.pointerId), [...down.values()]];
      if (!last) return hover(scene.squareAt(event));
      down.set(event.pointerId, event);
      if (down.size === 1) return stroke?.move(event, last);
      const [from, to] = [pinchOf(before), pinchOf([...down.values()])];
      scene.shift(from, to, to.spread / from.spread);
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      down.delete(event.pointerId);
      stroke?.end?.(event);
      stroke = null;
    },
    onpointercancel(/** @type {PointerEvent} */ event) {
      down.delete(event.pointerId);
      cancel();
    },
    onwheel(/** @type {WheelEvent} */ event) {
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
      const turn = Math.max(-1, Math.min(event.deltaY / (event.ctrlKey ? 30 : 120), 1));
      scene.shift(event, event, 1.4 ** -turn);
    },
  });
}
