// The dialog in which a player paints a position. The engine judges it after every stroke.

import { Fault, call } from "./backend.js";
import { openDialog } from "./dialog.js";
import { button, fill, html, set } from "./dom.js";
import { sentence } from "./notices.js";

/**
 * What a puzzle gives to be painted. `T` is what a cell holds.
 * @template T
 * @typedef {object} Canvas
 * @property {string} puzzle
 * @property {string} advice
 * @property {T[]} values In the order of the notation.
 * @property {{label: string, columns: number}[]} grids The values fill them equally, in order.
 * @property {T[]} [brushes] Without them, two taps swap two cells.
 * @property {T} [blank] With it, the cells can be cleared, to be painted from nothing.
 * @property {(value: T) => import("./dom.js").Child} face
 * @property {(value: T) => string} name
 * @property {(values: T[]) => string} text
 * @property {(reason: string) => string} [reword] Puts the engine's reason in the painter's terms.
 * @property {[label: string, run: (position: string, values: T[]) => unknown][]} actions The last is the main one.
 */

/**
 * The engine's view of a position's text.
 * @param {string} puzzle
 * @param {string} position
 * @returns {Promise<any>}
 */
export const viewOf = async (puzzle, position) => (await call("inspect", { puzzle, position })).view;

/**
 * @template T
 * @param {T[]} values
 * @param {number} size
 * @returns {T[][]}
 */
export const chunks = (values, size) =>
  Array.from({ length: values.length / size }, (_, index) => values.slice(index * size, (index + 1) * size));

/**
 * @template T
 * @param {Canvas<T>} canvas
 */
export function openPainter({ puzzle, advice, values, grids, brushes, blank, face, name, text, reword, actions }) {
  const perGrid = values.length / grids.length;
  let brush = brushes?.[0];
  /** @type {number | null} The first of two cells to swap. */
  let held = null;
  let cursor = 0;
  let strokes = 0;

  const cells = values.map((_, cell) =>
    button("", () => stroke(cell), { class: "paint-cell", onfocus: () => (cursor = cell), onblur: draw }),
  );
  const pots = (brushes ?? []).map((value, index) => {
    const sample = html("span", { class: "paint-cell", "aria-hidden": "true" }, face(value));
    const label = [sample, html("span", { class: "unseen" }, name(value)), html("kbd", {}, index + 1)];
    return button(label, () => dip(value), { class: "button paint-pot" });
  });
  const verdict = html("p", { class: "paint-verdict", role: "alert" });
  const finishers = actions.map(([label, run], index) =>
    button(label, () => (dialog.close(), run(text(values), values)), {
      class: index === actions.length - 1 ? "button primary" : "button",
    }),
  );

  function draw() {
    cells.forEach((element, cell) => {
      const { label, columns } = grids[Math.floor(cell / perGrid)];
      const place = `row ${Math.floor((cell % perGrid) / columns) + 1}, column ${(cell % columns) + 1}`;
      const spoken = `${label} ${place}: ${name(values[cell])}`.trim();
      if (element.ariaLabel !== spoken) fill(element, face(values[cell]));
      set(element, { "aria-label": spoken, tabindex: cell === cursor ? 0 : -1, "data-held": cell === held });
    });
    pots.forEach((pot, index) => set(pot, { "aria-pressed": String(brushes?.[index] === brush) }));
  }

  async function judge() {
    const stroke = ++strokes;
    for (const finisher of finishers) finisher.disabled = true;
    const unpainted = values.filter((value) => value === blank).length;
    /** @type {{problem: {message: string, cells: number[]} | null, solved?: boolean}} */
    const { problem, solved } = unpainted
      ? { problem: { message: `${unpainted} left to paint`, cells: [] } }
      : await call("inspect", { puzzle, position: text(values) }).catch((error) => {
          if (error instanceof Fault) return { problem: error };
          throw error;
        });
    if (stroke !== strokes) return;
    const words = problem
      ? sentence(reword?.(problem.message) ?? problem.message)
      : solved
        ? "This is solved already."
        : "This can be solved.";
    fill(set(verdict, { "data-fault": problem !== null && !unpainted }), words);
    cells.forEach((element, cell) => set(element, { "data-fault": problem?.cells.includes(cell) }));
    for (const finisher of finishers) finisher.disabled = problem !== null;
  }

  /** @param {T} value */
  function dip(value) {
    brush = value;
    draw();
  }

  /** @param {number} cell */
  function stroke(cell) {
    if (brush !== undefined) {
      // With only two kinds of cell, a tap always changes one.
      values[cell] = brushes?.length === 2 && values[cell] === brush ? brushes[1 - brushes.indexOf(brush)] : brush;
    } else if (held === null) {
      held = cell;
    } else {
      [values[cell], values[held], held] = [values[held], values[cell], null];
    }
    draw();
    judge();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { columns } = grids[0];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const pot = brushes?.[Number(event.key) - 1];
    if (pot !== undefined) {
      values[cursor] = brush = pot;
      judge();
    } else if (!step) {
      return;
    }
    event.preventDefault();
    cells[(cursor + (step ?? 1) + cells.length) % cells.length].focus();
    draw();
  }

  const sheets = chunks(cells, perGrid).map((own, index) => {
    const { label, columns } = grids[index];
    const shape = { "--columns": columns, "--rows": perGrid / columns };
    return html("div", { class: "paint-grid", ...shape }, label && html("small", {}, label), own);
  });
  const clear = blank !== undefined && button("Clear", () => (values.fill(blank), draw(), judge()));
  const dialog = openDialog("Your own position", [
    html("p", { class: "soft" }, advice),
    pots.length > 0 && html("div", { class: "paint-pots", role: "group", "aria-label": "Paints" }, pots),
    html("div", { class: `paint-grids paint-${puzzle}`, onkeydown }, sheets),
    verdict,
    html("div", { class: "actions" }, clear, finishers),
  ]);
  draw();
  judge();
  cells[0].focus();
}
