// A stage's end, on a small cube. While the work is in the lower layers, it is seen from below.

import { svg } from "../../shell/dom.js";
import { drawSolid } from "./solid.js";

/** The column and row of each face on the unfolded cube. */
const NET = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [3, 1],
];
const COLOURS = "wrgyob?";

/**
 * @param {string} sketch The unfolded cube.
 * @returns {SVGSVGElement}
 */
export function drawSketch(sketch) {
  const lines = sketch.split("\n");
  const faces = NET.map(([x, y]) => [0, 1, 2].map((row) => lines[3 * y + row].slice(3 * x, 3 * x + 3)).join(""));
  const stickers = [...faces.join("")].map((symbol) => COLOURS.indexOf(symbol));
  const pitch = faces[0][1] === "?" ? -0.7 : 0.48;
  const look = { stickers, selected: null, marks: false, hint: null, focus: null };
  const solid = drawSolid(look, { yaw: 0.6, pitch }, null);
  return svg("svg", { class: "cube-sketch", viewBox: "-2.6 -2.6 5.2 5.2", "aria-hidden": "true" }, solid);
}
