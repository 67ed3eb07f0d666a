// What the screens of Solve my cube share: their frame, and the pictures of a face.

import { html, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { FaceGrid, MeasuredSticker } from "../shell/engine.js" */

/**
 * @param {string} kind The class of its body.
 * @param {{title: string, back: string, corner?: Child}} head `back` is an address.
 * @param {Child[]} content
 */
export const frame = (kind, { title, back, corner }, ...content) =>
  html(
    "main",
    { class: "scan", tabindex: -1 },
    html(
      "header",
      {},
      html(
        "a",
        { class: "button quiet square", href: back, "aria-label": back === "#/" ? "All puzzles" : "Other ways" },
        icon("back"),
      ),
      html("h1", {}, title),
      corner,
    ),
    html("div", { class: kind }, content),
  );

/** @type {(sticker: MeasuredSticker) => string} */
export const cssColour = ({ rgb }) => `rgb(${rgb.join(" ")})`;

/**
 * Nine stickers in the colours that were measured, or nine empty places.
 * @param {MeasuredSticker[]} [stickers]
 */
export const swatch = (stickers) =>
  html(
    "span",
    { class: "scan-swatch", "aria-hidden": "true" },
    Array.from({ length: 9 }, (_, index) => html("span", { "--seen": stickers && cssColour(stickers[index]) })),
  );

/**
 * A point of a face in perspective, where the face runs from 0 to 1 each way. As `Grid::at` in the engine.
 * @param {FaceGrid} grid
 * @param {number} across
 * @param {number} down
 */
export function pointOn([a, b, c, d], across, down) {
  /** @type {(one: number[], other: number[]) => number} */
  const cross = (one, other) => one[0] * other[1] - one[1] * other[0];
  const bend = a.map((_, axis) => a[axis] - b[axis] + c[axis] - d[axis]);
  const [right, bottom] = [b, d].map((corner) => corner.map((part, axis) => part - c[axis]));
  const [g, h] = [cross(bend, bottom), cross(right, bend)].map((area) => area / cross(right, bottom) || 0);
  return a.map(
    (start, axis) =>
      (start + (b[axis] * (1 + g) - start) * across + (d[axis] * (1 + h) - start) * down) / (1 + g * across + h * down),
  );
}

/**
 * The lines of a grid, to lie over its photo.
 * @param {FaceGrid} grid
 */
export function gridLines(grid) {
  const lines = [0, 1 / 3, 2 / 3, 1].map(
    (at) => `M${pointOn(grid, at, 0)}L${pointOn(grid, at, 1)}M${pointOn(grid, 0, at)}L${pointOn(grid, 1, at)}`,
  );
  const d = lines.join("").replace(/-?Infinity|NaN/g, "0");
  return svg(
    "svg",
    { class: "scan-lines", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d }),
    svg("path", { d }),
  );
}

/**
 * A square in the middle of a photo.
 * @param {number} aspect The photo's width by its height.
 * @returns {FaceGrid}
 */
export function middleSquare(aspect) {
  const [x, y] = [0.33 / Math.max(aspect, 1), 0.33 * Math.min(aspect, 1)];
  return [
    [0.5 - x, 0.5 - y],
    [0.5 + x, 0.5 - y],
    [0.5 + x, 0.5 + y],
    [0.5 - x, 0.5 + y],
  ];
}
