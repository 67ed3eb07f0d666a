// The Lock: steel keys on a vault door.

import { lightOf } from "../../learn/lights.js";
import { fill, html, repeating, set } from "../../shell/dom.js";
import { paint } from "./paint.js";

/** @import { About, Board, Frame, Host } from "../../shell/types.js" */
/** @typedef {{rows: number, columns: number, horizontal: boolean[]}} View */
/** @typedef {{row: number, column: number}} Key */

/** @type {About} */
export const about = {
  goal: "Stand every key upright. A key turns its whole row and column.",
  rules: [
    "Each key is vertical or horizontal. Turning one also turns every other key in its row and its column. The lock opens when all are vertical.",
    "The order of turns makes no difference, and turning a key twice undoes it. So a solution is a set of keys.",
    "A method, when both sides are even: turning all the keys of one row and one column changes only the key where they cross. That key is turned an odd number of times, and every other key an even number. Do so for each horizontal key and cancel the pairs. What is left is every key whose row and column hold an odd number of horizontal keys between them, counting the key itself once.",
  ],
  keys: [
    ["← ↑ → ↓", "choose a key"],
    ["Space Enter", "turn it"],
  ],
  learn: { lights: "Count the lit keys, for the dashed one.", move: "Press the marked key." },
  credit: "After the Lock Puzzle of 2010, a game made from the Lock Problem that Paul Zeitz teaches.",
  custom: {
    fields: [
      { name: "rows", label: "Rows", value: 6, range: [2, 20] },
      { name: "columns", label: "Columns", value: 6, range: [2, 20] },
      { name: "scramble", label: "Turns from open (0 for any position)", value: 0, range: [0, 400] },
    ],
    recipe: ({ rows, columns, scramble }) => ({ size: { rows, columns }, scramble: scramble || null }),
  },
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Host} host
 * @returns {Board<View, Key>}
 */
export function createBoard(host) {
  const grid = repeating(html("div", { class: "lock-keys", role: "group", "aria-label": "Keys" }));
  const lamp = html("div", { class: "lock-lamp" });
  const bolts = ["left", "right"].map((side) => html("div", { class: `lock-bolts ${side}` }));
  const door = html("div", { class: "lock-door" }, bolts, lamp, grid);
  /** @type {(Key & {element: HTMLButtonElement, quarters: number})[]} */
  let keys = [];
  let [rows, columns] = [0, 0];
  let shown = "";
  let cursor = { row: 0, column: 0 };

  /** @param {Key} key */
  const at = ({ row, column }) => keys[row * columns + column];

  /** @param {Key | null} centre Lights the keys that this one would turn. */
  function light(centre) {
    for (const { row, column, element } of keys) {
      element.classList.toggle("crossed", row === centre?.row || column === centre?.column);
    }
  }

  /** @param {Key} key */
  function choose({ row, column }) {
    at(cursor).element.tabIndex = -1;
    cursor = { row, column };
    at(cursor).element.tabIndex = 0;
  }

  /** @param {View} view */
  function build(view) {
    ({ rows, columns } = view);
    cursor = { row: 0, column: 0 };
    keys = view.horizontal.map((horizontal, cell) => {
      const key = { row: Math.floor(cell / columns), column: cell % columns };
      const element = html("button", {
        type: "button",
        class: "lock-key",
        "data-cell": true,
        tabindex: cell === 0 ? 0 : -1,
        onclick: () => host.gesture(key),
        onfocus: () => choose(key),
        onpointerenter: (event) => event.pointerType === "mouse" && light(key),
        onpointerleave: () => light(null),
      });
      return { ...key, element: fill(element, html("i")), quarters: Number(horizontal) };
    });
    set(door, { "--rows": rows, "--columns": columns });
    fill(
      grid,
      keys.map(({ element }) => element),
    );
  }

  /** @param {Frame<View, Key>} frame */
  function draw({ view, change, solved, position }) {
    shown = position;
    if (view.rows !== rows || view.columns !== columns) build(view);
    keys.forEach((key, cell) => {
      const horizontal = view.horizontal[cell];
      // The angle only ever adds up, so a key that is still turning carries on to its new place.
      if ((key.quarters % 2 !== 0) !== horizontal) key.quarters += change.kind === "undo" ? -1 : 1;
      const label = `Row ${key.row + 1}, column ${key.column + 1}, ${horizontal ? "horizontal" : "vertical"}`;
      set(key.element, { "--quarters": key.quarters, "data-horizontal": horizontal, "aria-label": label });
    });
    door.classList.toggle("open", solved);
    lamp.textContent = solved ? "Open" : "Locked";
    if (change.steps.length > 0) {
      host.sound([
        { pitch: change.kind === "undo" ? 150 : 190, length: 0.04 },
        { pitch: 1250, at: 0.11, length: 0.04, wave: "triangle" },
      ]);
    }
  }

  return {
    element: html("div", { class: "lock" }, door),
    draw,
    key(event) {
      const arrow = ARROWS[event.key];
      if (arrow)
        choose({ row: (cursor.row + arrow[0] + rows) % rows, column: (cursor.column + arrow[1] + columns) % columns });
      else if (event.key !== " " && event.key !== "Enter") return false;
      else if (!event.repeat) host.gesture(cursor);
      at(cursor).element.focus();
      light(cursor);
      return true;
    },
    hint(step) {
      for (const key of keys) key.element.classList.toggle("hinted", step !== null && key === at(step));
    },
    focus(focus) {
      for (const [cell, { element }] of keys.entries()) {
        set(element, { "data-light": lightOf(focus, cell), "data-destination": focus?.destinations.includes(cell) });
      }
    },
    paint: (text) => paint(host, text ?? shown),
    async celebrate() {
      light(null);
      const chime = [523, 659, 784, 1047].map((pitch, index) => ({ pitch, at: 0.45 + index * 0.09, length: 0.4 }));
      host.sound([
        { pitch: 70, at: 0.2, length: 0.3, volume: 1 },
        ...chime.map((note) => ({ ...note, wave: /** @type {const} */ ("triangle") })),
      ]);
    },
  };
}
