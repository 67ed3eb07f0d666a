// A photo with a square on it, which is moved by dragging or the arrows, and sized by a slider.

import { html, set } from "../shell/dom.js";

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const MAX_ZOOM = 8;

/**
 * @param {HTMLImageElement} photo Already decoded.
 * @param {() => void} onchange
 */
export function createCropper(photo, onchange) {
  const { naturalWidth: width, naturalHeight: height } = photo;
  let middle = [width / 2, height / 2];
  let touched = false;
  const zoom = html("input", { type: "range", min: 0, max: 100, value: 0, oninput: () => move(0, 0) });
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

  /** @type {PointerEvent | null} */
  let held = null;
  set(frame, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      frame.setPointerCapture(event.pointerId);
      held = event;
      if (event.target === square) return;
      const box = frame.getBoundingClientRect();
      const scale = width / box.width;
      move((event.clientX - box.left) * scale - middle[0], (event.clientY - box.top) * scale - middle[1]);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (held?.pointerId !== event.pointerId) return;
      const scale = width / frame.clientWidth;
      move((event.clientX - held.clientX) * scale, (event.clientY - held.clientY) * scale);
      held = event;
    },
    onlostpointercapture: () => (held = null),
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
