// The tray of pieces: where each lies and what it shows. The style sheet does the sliding.

import { lightOf } from "../../learn/lights.js";
import { fill, html, set } from "../../shell/dom.js";
import { dataUrl } from "../../studio/library.js";
import { letters } from "./faces.js";

/** @typedef {"up" | "down" | "left" | "right"} Way */

/**
 * @typedef {object} View
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} tiles Row by row, with 0 for the gap.
 * @property {number} missing
 * @property {[Way, number][]} movers For each way that a tile can slide, that tile.
 */

/**
 * The band that a home lies in, by each way of colouring. `fringe` takes a row and then a column in turn.
 * @type {Record<string, ((row: number, column: number) => number) | undefined>}
 */
const BANDS = {
  rows: (row) => row,
  columns: (_, column) => column,
  fringe: (row, column) => 2 * Math.min(row, column) + Number(row > column),
};

export class Tray {
  element = html("div", { class: "slide-tray", role: "img" });
  rows = 0;
  columns = 0;
  /** @type {HTMLElement[]} In the order of their homes, the missing one too. */
  #pieces = [];
  #coloured = "";

  /**
   * Cuts a new set of pieces.
   * @param {number} rows
   * @param {number} columns
   */
  cut(rows, columns) {
    Object.assign(this, { rows, columns });
    this.#pieces = Array.from({ length: rows * columns }, (_, home) =>
      html(
        "div",
        {
          class: "slide-piece",
          "data-piece": home + 1,
          "--home-row": Math.floor(home / columns),
          "--home-column": home % columns,
          "--order": ((home * 7) % 11) / 11,
        },
        html("span"),
      ),
    );
    fill(set(this.element, { "--rows": rows, "--columns": columns }), this.#pieces);
  }

  /**
   * Puts a face on the pieces. Those of a picture that look alike are marked, to be numbered.
   * @param {"picture" | "numbers" | "letters"} face
   * @param {import("../../shell/engine.js").Study} [study] Left out while the picture is on its way.
   */
  paint(face, study) {
    const label = face === "letters" ? letters : String;
    this.#pieces.forEach((piece, home) => {
      fill(piece.children[0], label(home + 1));
      piece.classList.toggle("slide-twin", Boolean(study?.likenesses[home]));
    });
    set(this.element, {
      "data-face": face,
      "--picture": study && `url("${dataUrl(study.png)}")`,
      "--digits": Math.max(2, label(this.#pieces.length).length),
    });
  }

  /**
   * Lays the pieces out as the view has them or, if `whole`, each on its home.
   * @param {View} view
   * @param {boolean} whole
   */
  lay({ tiles, missing, rows, columns }, whole) {
    const gap = tiles.indexOf(0);
    /** @param {number} cell */
    const place = (cell) => [Math.floor(cell / columns), cell % columns];
    const [gapRow, gapColumn] = place(gap);
    tiles.forEach((tile, cell) => {
      const home = (tile || missing) - 1;
      const [row, column] = place(whole || !tile ? home : cell);
      const piece = set(this.#pieces[home], { "--row": row, "--column": column });
      piece.classList.toggle("slide-missing", !tile);
      piece.classList.toggle("slide-home", home === cell);
      piece.classList.toggle("slide-in-line", row === gapRow || column === gapColumn);
    });
    const lines = Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
    const spoken = lines.map((line, row) => `Row ${row + 1}: ${line.map((tile) => tile || "gap").join(", ")}.`);
    this.element.classList.toggle("slide-whole", whole);
    set(this.element, { "aria-label": whole ? "The whole picture." : spoken.join(" ") });
  }

  /** @param {string} scheme One of the ways of colouring, or any other word for none. */
  colour(scheme) {
    const [band, wanted] = [Object.hasOwn(BANDS, scheme) && BANDS[scheme], `${scheme} ${this.rows} ${this.columns}`];
    if (this.#coloured === wanted) return;
    this.#coloured = wanted;
    const bands = this.#pieces.map((_, home) =>
      band ? band(Math.floor(home / this.columns), home % this.columns) : 0,
    );
    const count = Math.max(...bands) + 1;
    this.#pieces.forEach((piece, home) =>
      set(piece, { "--hue": (340 * bands[home]) / count, "--odd": bands[home] % 2 }),
    );
    this.element.classList.toggle("slide-coloured", Boolean(band));
  }

  /**
   * Marks one piece with the way that it should slide, or none.
   * @param {[Way, number]} [mover]
   */
  point(mover) {
    this.element.querySelector("[data-hint]")?.removeAttribute("data-hint");
    if (mover) set(this.#pieces[mover[1] - 1], { "data-hint": mover[0] });
  }

  /**
   * @param {View} view
   * @param {import("../../learn/lights.js").Focus | null} focus
   */
  light({ tiles, missing, columns }, focus) {
    tiles.forEach((tile, cell) => set(this.#pieces[(tile || missing) - 1], { "data-light": lightOf(focus, cell) }));
    for (const mark of this.element.querySelectorAll(".slide-destination")) mark.remove();
    for (const cell of focus?.destinations ?? []) {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      this.element.append(html("div", { class: "slide-destination", "--row": row, "--column": column }));
    }
  }

  /**
   * The cell under a pointer, whatever is sliding over it; null outside the tray.
   * @param {PointerEvent} event
   */
  cellAt({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * this.rows);
    const column = Math.floor(((clientX - box.left) / box.width) * this.columns);
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : null;
  }
}
