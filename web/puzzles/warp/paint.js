// Painting a board of Brain Warp.

import { svg } from "../../shell/dom.js";
import { chunks, openPainter, viewOf } from "../../shell/painter.js";
import { COLOURS, block } from "./blocks.js";

/** @type {Record<import("./types.js").Colour, string>} */
const LETTERS = { black: "K", white: "W", red: "R", cyan: "C", blue: "B", yellow: "Y" };

/**
 * @param {import("../../shell/types.js").Host} host
 * @param {string} position
 */
export async function paint(host, position) {
  /** @type {import("./types.js").View} */
  const { side, squares } = await viewOf("warp", position);
  await openPainter({
    puzzle: "warp",
    advice: "Choose a colour and tap the blocks, or type the colours' numbers in order.",
    values: squares.flatMap(({ blocks }) => blocks),
    grids: squares.map((_, index) => ({
      label: `Square ${index + 1}`,
      columns: side,
      place: [index % 3, Math.floor(index / 3)],
    })),
    brushes: COLOURS,
    face: (colour) => svg("svg", { class: "warp-marked", viewBox: "0 0 1 1" }, block(colour, 0, 0)),
    name: (colour) => colour,
    text(blocks) {
      const rows = chunks(blocks, side).map((row) => row.map((colour) => LETTERS[colour]).join(""));
      return chunks(rows, side)
        .map((square) => square.join("/"))
        .join(" ");
    },
    actions: [["Play it", (position) => host.start({ position, origin: "painted" })]],
  });
}
