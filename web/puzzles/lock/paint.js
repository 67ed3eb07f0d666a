// Painting a lock.

import { svg } from "../../shell/dom.js";
import { chunks, openPainter, viewOf } from "../../shell/painter.js";

/**
 * @param {import("../../shell/types.js").Host} host
 * @param {string} position
 */
export async function paint(host, position) {
  /** @type {import("./view.js").View} */
  const { columns, horizontal } = await viewOf("lock", position);
  await openPainter({
    puzzle: "lock",
    advice: "Tap a key to turn it alone. For another size, start a game of that size first.",
    values: horizontal.map((flat) => (flat ? "H" : "V")),
    grids: [{ label: "", columns }],
    brushes: ["V", "H"],
    face: (key) =>
      svg(
        "svg",
        { class: "lock-sketch", viewBox: "-5 -5 10 10", "data-key": key },
        svg("path", { d: key === "H" ? "M-3 0h6" : "M0-3v6" }),
      ),
    name: (key) => (key === "H" ? "horizontal" : "vertical"),
    text: (keys) =>
      chunks(keys, columns)
        .map((row) => row.join(""))
        .join("/"),
    actions: [["Play it", (position) => host.start({ position, origin: "painted" })]],
  });
}
