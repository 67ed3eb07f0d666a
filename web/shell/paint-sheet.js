// A painter's cells and its cursor. Where several grids would make the cells too small for a finger, the style sheet
// shows one at a time, under a row of tabs.

import { button, fill, html, repeating, set } from "./dom.js";

/**
 * @typedef {object} Grid
 * @property {string} label
 * @property {number} columns
 * @property {[column: number, row: number]} [place] Where it lies among the others.
 * @property {string} [advice] How to find it on the real puzzle.
 */

/** @type {Record<string, [right: number, down: number] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/**
 * @template T
 * @param {object} canvas
 * @param {Grid[]} canvas.grids The cells fill them equally, in order.
 * @param {number} canvas.count
 * @param {(value: T) => import("./dom.js").Child} canvas.face
 * @param {(value: T) => string} canvas.name
 * @param {(cell: number) => void} press
 */
export function createSheet({ grids, count, face, name }, press) {
  const [perGrid, { columns }] = [count / grids.length, grids[0]];
  const rows = perGrid / columns;
  let cursor = 0;

  const cells = Array.from({ length: count }, (_, cell) => {
    const [grid, column, row] = [Math.floor(cell / perGrid), cell % columns, Math.floor((cell % perGrid) / columns)];
    const [left, top] = grids[grid].place ?? [0, 0];
    const element = button("", () => (goTo(cell), press(cell)), { class: "paint-cell", onfocus: () => point(cell) });
    const label = `${grids[grid].label} row ${row + 1}, column ${column + 1}`.trim();
    const small = html("span", { class: "paint-cell" });
    return { grid, x: left * columns + column, y: top * rows + row, label, element, small };
  });
  const [width, height] = [Math.max(...cells.map(({ x }) => x)) + 1, Math.max(...cells.map(({ y }) => y)) + 1];

  const parts = grids.map(({ label, place = [0, 0] }, index) => {
    const own = cells.filter(({ grid }) => grid === index);
    const where = { class: "paint-grid", "--left": place[0] + 1, "--top": place[1] + 1 };
    const picture = html(
      "span",
      { class: "paint-grid", "aria-hidden": "true" },
      own.map(({ small }) => small),
    );
    return {
      grid: html(
        "div",
        where,
        label && html("small", {}, label),
        own.map(({ element }) => element),
      ),
      tab: button([picture, label.replace(/^\w+ (?=\d)/, "")], () => goTo(index * perGrid), {
        class: "paint-tab",
        "aria-label": label,
      }),
    };
  });
  const shape = { "--columns": columns, "--rows": rows, "--across": width / columns, "--down": height / rows };
  const caption = html("p", { class: "soft paint-caption" });
  const sheet = html(
    "div",
    { class: "paint-grids" },
    parts.map(({ grid }) => grid),
  );
  const element = repeating(html("div", { class: "paint-sheet", "data-several": grids.length > 1, ...shape }, sheet));
  const tabs =
    grids.length > 1 &&
    html(
      "div",
      { class: "paint-tabs", ...shape },
      parts.map(({ tab }) => tab),
      caption,
    );

  /** @param {number} cell */
  function point(cell) {
    set(cells[cursor].element, { tabindex: -1 });
    set(cells[(cursor = cell)].element, { tabindex: 0 });
    const { grid } = cells[cell];
    for (const [index, part] of parts.entries()) {
      set(part.grid, { "data-shown": index === grid });
      set(part.tab, { "aria-pressed": String(index === grid) });
    }
    const { label, advice } = grids[grid];
    fill(caption, html("b", {}, label), advice && `: ${advice}.`);
  }

  /** @param {number} cell */
  function goTo(cell) {
    point(cell);
    cells[cell].element.focus();
  }

  return {
    element,
    tabs,
    goTo,
    hasFocus: () => element.contains(document.activeElement),

    /**
     * @param {T[]} values
     * @param {number | null} held
     * @param {boolean} typing Whether the cursor is to be seen.
     */
    show(values, held, typing) {
      for (const [cell, { element, small, label }] of cells.entries()) {
        const spoken = `${label}: ${name(values[cell])}`;
        if (element.getAttribute("aria-label") !== spoken)
          for (const one of [element, small]) fill(one, face(values[cell]));
        set(element, { "aria-label": spoken, tabindex: cell === cursor ? 0 : -1, "data-held": cell === held });
      }
      set(element, { "data-typing": typing });
    },

    /** @param {number[]} blamed */
    blame(blamed) {
      for (const [cell, { element, small }] of cells.entries()) {
        for (const one of [element, small]) set(one, { "data-fault": blamed.includes(cell) });
      }
    },

    /** Moves the cursor on in the order of the notation, and gives the cell that it leaves. */
    advance() {
      const left = cursor;
      goTo((cursor + 1) % count);
      return left;
    },

    /**
     * Moves the cursor as the cells lie, and round at the edge.
     * @param {string} key
     * @returns {boolean} Whether it is an arrow.
     */
    steer(key) {
      const way = ARROWS[key];
      if (!way) return false;
      let [{ x, y }, next] = [cells[cursor], -1];
      while (next < 0) {
        [x, y] = [(x + way[0] + width) % width, (y + way[1] + height) % height];
        next = cells.findIndex((cell) => cell.x === x && cell.y === y);
      }
      goTo(next);
      return true;
    },
  };
}
