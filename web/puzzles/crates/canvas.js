// The editor's painting surface, with its brushes and its undo.

import { button, html, set } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { directionOf } from "./hand.js";
import { watchPointers } from "./pointers.js";
import { Scene } from "./scene.js";
import { spritesAt } from "./sprites.js";

/** @import { Brush, Sketch } from "./sketch.js" */
/** @import { Spot } from "./scene.js" */

/** @type {Brush[]} */
const BRUSHES = ["wall", "floor", "target", "crate", "player"];
const MOST_UNDOS = 500;

/**
 * @param {import("../../shell/types.js").Host} host
 * @param {Sketch} sketch
 * @param {() => void} onchange Called after each whole stroke.
 */
export function createCanvas(host, sketch, onchange) {
  const scene = new Scene();
  let history = [sketch];
  let place = 0;
  let brush = BRUSHES[0];

  /** @param {Sketch} next */
  function show(next) {
    const resized = next.rows !== sketch.rows || next.columns !== sketch.columns;
    sketch = next;
    scene.mark({ blamed: [], cursor: resized ? null : scene.marks.cursor });
    scene.show(sketch.view, host.setting("marks"));
    set(scene.canvas, { "aria-label": `A sketch of ${sketch.rows} by ${sketch.columns}` });
  }

  /** @param {Sketch} next */
  function replace(next) {
    if (String(next) === String(history[place])) travel(0);
    else append(next);
  }

  /** @param {Sketch} next */
  function append(next) {
    history = [...history.slice(0, place + 1), next].slice(-MOST_UNDOS);
    place = history.length - 1;
    travel(0);
  }

  /** @param {number} steps Through the history. */
  function travel(steps) {
    if (!history[place + steps]) return;
    show(history[(place += steps)]);
    onchange();
  }

  /** @param {PointerEvent} press */
  function begin(press) {
    const first = scene.squareAt(press);
    const used = press.button === 2 ? "floor" : brush;
    const erase = first !== null && used !== "player" && sketch.holds(first, used);
    /** @type {(to: Spot, from: Spot) => void} */
    const move = (to, from) => {
      // A quick pointer skips squares, so all of its line is painted.
      const [x, y] = [to.clientX - from.clientX, to.clientY - from.clientY];
      const parts = Math.ceil((2 * Math.hypot(x, y)) / scene.camera.side) + 1;
      let next = sketch;
      for (let part = 1; part <= parts; part++) {
        const spot = { clientX: from.clientX + (x * part) / parts, clientY: from.clientY + (y * part) / parts };
        const square = scene.squareAt(spot);
        if (square !== null) next = next.painted(square, used, erase);
      }
      scene.mark({ cursor: null });
      show(next);
    };
    move(press, press);
    return { move, end: () => replace(sketch), cancel: () => travel(0) };
  }
  watchPointers(scene, begin, (cursor) => scene.mark({ cursor }));

  const sprites = spritesAt(32);
  const buttons = BRUSHES.map((name, index) => {
    const picture = set(name === "player" ? sprites.front : sprites[name], { "aria-hidden": "true" });
    const attributes = { "aria-keyshortcuts": index + 1, onmousedown: (/** @type {Event} */ e) => e.preventDefault() };
    return button([picture, name[0].toUpperCase() + name.slice(1)], () => choose(index), attributes);
  });
  /** @param {number} chosen */
  function choose(chosen) {
    brush = BRUSHES[chosen];
    buttons.forEach((one, index) => set(one, { "aria-current": index === chosen && "true" }));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it is a key that moves the cursor or paints.
   */
  function paintKey(event) {
    const direction = directionOf(event);
    if (!direction && event.key !== " " && event.key !== "Enter") return false;
    const from = scene.marks.cursor ?? Math.max(0, scene.view.player);
    scene.mark({ cursor: from });
    const square = direction ? scene.nudgeCursor(direction) : from;
    if (!direction) replace(sketch.painted(square, brush, sketch.holds(square, brush)));
    else if (event.shiftKey) replace(sketch.painted(from, brush).painted(square, brush));
    host.announce(`${sketch.nameAt(square)}, ${scene.nameOf(square)}.`);
    return true;
  }

  const element = set(scene.element, {
    tabindex: 0,
    role: "application",
    "aria-label": "The room. Arrows move and Space paints.",
    oncontextmenu: (event) => event.preventDefault(),
  });
  choose(0);
  show(sketch);

  return {
    element,
    brushes: html("div", { class: "crates-brushes", role: "group", "aria-label": "Brush" }, buttons),
    sketch: () => sketch,
    replace,
    /** Takes a step even to a sketch that looks the same. */
    begin: append,
    undo: () => travel(-1),
    redo: () => travel(1),
    blame: (/** @type {number[]} */ blamed) => scene.mark({ blamed }),
    destroy: () => scene.destroy(),

    /** @param {KeyboardEvent} event From anywhere in the editor. */
    key(event) {
      if (event.altKey || event.target instanceof HTMLInputElement) return;
      const key = keyOf(event);
      if (key === "z" || key === "y") travel(key === "z" && !event.shiftKey ? -1 : 1);
      else if (event.ctrlKey || event.metaKey) return;
      else if (/^[1-5]$/.test(key)) choose(Number(key) - 1);
      else if (!scene.zoomKey(event) && !(event.target === element && paintKey(event))) return;
      event.preventDefault();
    },
  };
}
