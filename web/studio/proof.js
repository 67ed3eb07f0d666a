// A picture as it will play: in its border, under the grid of pieces, with look-alikes pointed out.

import { fill, html, set } from "../shell/dom.js";
import { css } from "./library.js";

/** @import { Likeness, Size, Study } from "../shell/engine.js" */

/** @type {Record<Likeness, [sign: string, words: string]>} */
const WARNINGS = {
  identical: ["=", "identical"],
  similar: ["≈", "nearly identical"],
  gap: ["□", "like the gap"],
  tiny: ["", "too small to tell apart"],
};

export class Proof {
  #grid = html("div", { class: "studio-grid", "aria-hidden": "true" });
  #count = html("div", { class: "studio-count", "aria-hidden": "true" }, "42 moves");
  verdict = html("p", { class: "studio-verdict", role: "status" });

  /** @param {HTMLElement[]} layers The picture, and whatever lies over it. */
  constructor(...layers) {
    const face = html("div", { class: "studio-face" }, layers, this.#grid);
    this.element = html("div", { class: "studio-proof" }, face, this.#count);
  }

  /**
   * @param {Study} study
   * @param {Size} size
   */
  show({ roles, likenesses }, { rows, columns }) {
    for (const [role, colour] of Object.entries(roles)) set(this.element, { [`--${role}`]: css(colour) });
    const cells = likenesses.map((likeness) => {
      const sign = likeness && WARNINGS[likeness][0];
      return html("div", { "data-likeness": likeness }, sign && html("b", {}, sign));
    });
    fill(set(this.#grid, { "--rows": rows, "--columns": columns }), cells);

    const findings = Object.entries(WARNINGS).flatMap(([kind, [sign, words]]) => {
      const count = likenesses.filter((likeness) => likeness === kind).length;
      return count === 0 ? [] : `${count} ${count === 1 ? "piece is" : "pieces are"} ${words}${sign && ` (${sign})`}`;
    });
    const text = findings.length
      ? `${findings.join("; ")}. Such pieces are numbered in play.`
      : `All ${likenesses.length} pieces can be told apart.`;
    if (text !== this.verdict.textContent) fill(set(this.verdict, { "data-fair": findings.length === 0 }), text);
  }
}
