// A photo with a square on it, which is moved by dragging or the arrows, and sized by a slider, the wheel or a
// pinch.

import { html, set } from "../shell/dom.js";

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const MAX_ZOOM = 8;
/** A press that moves no further than this is a click. */
const CLICK_PIXELS = 6;

/**
 * @param {HTMLImageElement} photo Already decoded.
 * @param {() => void} onchange
 */
export function createCropper(photo, onchange) {
  const { naturalWidth: width, naturalHeight: height } = photo;
  let middle = [width / 2, height / 2];
  let touched = false;
  const zoom = html("input", { type: "range", min: 0, max: 100, step: "any", value: 0, oninput: () => move(0, 0) });
  const square = html("div", { class: "studio-square" });
  const label = "The part to keep. Drag it, or move it with the arrow keys.";
  const frame = html("div", { class: "studio-photo", role: "application", tabindex: 0, "aria-label": label });
  set(frame, { "--shape": width / height }).append(photo, square);

  const side = () => Math.ceil(Math.min(width, height) / MAX_ZOOM ** (zoom.valueAsNumber / 100));
  const crop = () => ({ x: Math.floor(middle[0] - side() / 2), y: Math.floor(middle[1] - side() / 2), side: side() });

  function draw() {
    const { x, y, side } = crop();
    set(square, { "--x": x / width, "--y": y / height, "--side": side / width });
  }

  /**
   * @param {number} across In the photo's pixels.
   * @param {number} down
   */
  function move(across, down) {
    const within = (/** @type {number} */ place, /** @type {number} */ length) =>
      Math.max(side() / 2, Math.min(length - side() / 2, place));
    middle = [within(middle[0] + across, width), within(middle[1] + down, height)];
    touched = true;
    draw();
    onchange();
  }

  /** @type {Map<number, PointerEvent>} Where each finger was last. */
  const held = new Map();
  /** @type {PointerEvent | null} A press beside the square, for as long as it may yet be a click. */
  let aimed = null;

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [one, other = one] = held.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  /** @param {PointerEvent} event */
  function centreOn({ x, y }) {
    const box = frame.getBoundingClientRect();
    const scale = width / box.width;
    aimed = null;
    move((x - box.left) * scale - middle[0], (y - box.top) * scale - middle[1]);
  }

  set(frame, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      frame.setPointerCapture(event.pointerId);
      held.set(event.pointerId, event);
      aimed = held.size === 1 && event.target !== square ? event : null;
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!held.has(event.pointerId)) return;
      const before = grip();
      held.set(event.pointerId, event);
      if (aimed) return Math.hypot(event.x - aimed.x, event.y - aimed.y) > CLICK_PIXELS && centreOn(event);
      const now = grip();
      if (before.span && now.span) zoom.valueAsNumber += (100 * Math.log(now.span / before.span)) / Math.log(MAX_ZOOM);
      const scale = width / frame.clientWidth;
      move((now.x - before.x) * scale, (now.y - before.y) * scale);
    },
    onpointerup: (/** @type {PointerEvent} */ event) => aimed && centreOn(event),
    onlostpointercapture: (/** @type {PointerEvent} */ event) => held.delete(event.pointerId),
    onwheel(/** @type {WheelEvent} */ event) {
      event.preventDefault();
      zoom.valueAsNumber -= 3 * Math.sign(event.deltaY);
      move(0, 0);
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const step = Math.ceil(side() / 32);
      move(way[0] * step, way[1] * step);
    },
  });
  draw();

  return {
    element: frame,
    zoom: html("label", { class: "field" }, html("span", {}, "Zoom"), zoom),
    /** Null until the player crops, so that pixel art of any shape is kept whole. */
    crop: () => (touched ? crop() : null),
  };
}
