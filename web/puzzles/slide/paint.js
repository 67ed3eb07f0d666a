// Laying out a sliding board.

import { chunks, openPainter, viewOf } from "../../shell/painter.js";

/**
 * @param {import("../../shell/types.js").Host} host
 * @param {string} position
 */
export async function arrange(host, position) {
  /** @type {{columns: number, tiles: number[]}} */
  const { columns, tiles } = await viewOf("slide", position);
  await openPainter({
    puzzle: "slide",
    advice: "Tap two pieces, or a piece and the gap, to swap them. For another size, start a game of that size first.",
    values: tiles,
    grids: [{ label: "", columns }],
    face: (tile) => tile || "",
    name: (tile) => (tile ? `piece ${tile}` : "the gap"),
    text: (tiles) =>
      chunks(tiles, columns)
        .map((row) => row.join(" "))
        .join("/"),
    actions: [["Play it", (position) => host.start({ position, origin: "painted", look: { face: "numbers" } })]],
  });
}
