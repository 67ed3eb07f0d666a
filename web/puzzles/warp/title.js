// The title display: the name in blocks, in a tunnel of colour, and then the directions.

import { html, svg } from "../../shell/dom.js";
import { COLOURS } from "./blocks.js";

/** @type {Record<string, string>} */
const LETTERS = {
  B: "####. #...# ####. #...# ####.",
  R: "####. #...# ####. #..#. #...#",
  A: ".###. #...# ##### #...# #...#",
  I: ".###. ..#.. ..#.. ..#.. .###.",
  N: "#...# ##..# #.#.# #..## #...#",
  W: "#...# #...# #.#.# ##.## #...#",
  P: "####. #...# ####. #.... #....",
};

const DIRECTIONS = [
  "Make each square one solid colour, by swapping rows and columns between squares.",
  "Drag a row or column by its number onto another square. Or tap it, then tap the square.",
  "Or type: 2 5 R 3 swaps row 3 between squares 2 and 5. C is for a column.",
];

/** The colours that show on a dark screen. */
const BRIGHT = COLOURS.slice(1);

/**
 * Each row of a word slides in from the side, as a strip does.
 * @param {string} word
 * @param {import("./types.js").Colour} colour
 * @param {number} left
 * @param {number} top
 */
function strips(word, colour, left, top) {
  return [0, 1, 2, 3, 4].map((row) => {
    const dots = [...word].map((letter) => LETTERS[letter].split(" ")[row]).join(".");
    const path = [...dots].map((dot, x) => (dot === "#" ? `M${left + x} ${top + row}h.9v.9h-.9z` : ""));
    return svg("path", { class: `warp-${colour}`, d: path.join(""), "--order": top + row, "--way": row % 2 ? 1 : -1 });
  });
}

/** @param {() => void} dismiss */
export function createTitle(dismiss) {
  const rings = [...BRIGHT, ...BRIGHT].map((colour, order) =>
    html("div", { class: `warp-ring warp-${colour}`, "--order": order }),
  );
  return html(
    "div",
    { class: "warp-title", onclick: dismiss },
    rings,
    svg(
      "svg",
      { class: "warp-logo", viewBox: "0 0 29 11", role: "img", "aria-label": "Brain Warp" },
      strips("BRAIN", "yellow", 0, 0),
      strips("WARP", "cyan", 3, 6),
    ),
    html(
      "div",
      { class: "warp-directions" },
      html("p", { class: "warp-credit" }, "After Dub Scoggin, 1983"),
      DIRECTIONS.map((text) => html("p", {}, text)),
    ),
    html("button", { type: "button", class: "warp-start" }, "Press any key or tap"),
  );
}
