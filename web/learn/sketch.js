// The small picture of a stage's end, from the engine's lines of symbols.

import { svg } from "../shell/dom.js";

/**
 * @param {string} sketch
 * @returns {SVGSVGElement}
 */
export function drawSketch(sketch) {
  const lines = sketch.split("\n");
  const [columns, rows] = [lines[0].length, lines.length];
  /** @type {Record<string, string>} One path for each symbol, so that a large board stays a few elements. */
  const paths = {};
  for (const [y, line] of lines.entries()) {
    for (const [x, symbol] of [...line].entries()) {
      if (symbol === " ") continue;
      const shape = symbol === "|" ? `M${x + 0.38} ${y + 0.1}h.24v.8h-.24z` : `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`;
      paths[symbol] = (paths[symbol] ?? "") + shape;
    }
  }
  return svg(
    "svg",
    { class: "learn-sketch", viewBox: `-.2 -.2 ${columns + 0.4} ${rows + 0.4}`, "aria-hidden": "true" },
    Object.entries(paths).map(([symbol, d]) => svg("path", { "data-symbol": symbol, d })),
  );
}
