// A small picture of a room, for lists.

import { html } from "../../shell/dom.js";
import { penOf } from "./sprites.js";

const THUMBNAIL = 160;
/** @type {Record<string, string>} */
const INKS = { "#": "#2f45f5", $: "#ffe600", "*": "#2bf052", ".": "#1ee8f0", "@": "#fff", "+": "#fff" };

/** @param {string} position Rows of XSB as the engine or the editor writes them. */
export function thumbnail(position) {
  const rows = position.split(/[|\n]/);
  const columns = Math.max(...rows.map((row) => row.length));
  const size = Math.max(1, Math.floor(THUMBNAIL / Math.max(columns, rows.length)));
  const canvas = html("canvas", { width: columns * size, height: rows.length * size, "aria-hidden": "true" });
  const pen = penOf(canvas);
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (!INKS[symbol]) continue;
      const inset = Math.floor(size * (symbol === "." ? 0.3 : 0.1));
      pen.fillStyle = INKS[symbol];
      pen.fillRect(x * size + inset, y * size + inset, size - 2 * inset, size - 2 * inset);
    }
  }
  return canvas;
}
