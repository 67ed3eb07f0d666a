// One block of colour, with the mark that tells it apart for colour-blind players.

import { svg } from "../../shell/dom.js";

/** @import { Colour } from "./types.js" */

/** @type {Record<Colour, string>} */
const MARKS = {
  black: "M.4.4h.2v.2h-.2z",
  white: "M.5.33a.17.17 0 1 0 .001 0zm0 .08a.09.09 0 1 1-.001 0z",
  red: "M.5.68.34.51a.1.1 0 0 1 .16-.13.1.1 0 0 1 .16.13z",
  cyan: "M.5.31.67.5.5.69.33.5z",
  blue: "M.45.33h.1v.12h.12v.1h-.12v.12h-.1v-.12h-.12v-.1h.12z",
  yellow: "M.5.33.68.65h-.36z",
};

export const COLOURS = /** @type {Colour[]} */ (Object.keys(MARKS));

/**
 * A block one unit wide, lit along its top and left as the VIC-20's were edged.
 * @param {Colour} colour
 * @param {number} x
 * @param {number} y
 */
export function block(colour, x, y) {
  return svg(
    "g",
    { class: `warp-block warp-${colour}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: 0.03, y: 0.03, width: 0.94, height: 0.94, rx: 0.05 }),
    svg("path", { class: "warp-lit", d: "M.04.04h.92l-.08.08h-.76v.76l-.08.08z" }),
    svg("path", { class: "warp-shade", d: "M.96.96h-.92l.08-.08h.76v-.76l.08-.08z" }),
    svg("path", { class: "warp-mark", d: MARKS[colour] }),
  );
}
