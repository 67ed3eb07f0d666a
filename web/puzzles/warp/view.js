// Brain Warp in the browser: a VIC-20's screen, with its squares and a line to type swaps on.

import { html } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { Entry } from "./entry.js";
import { paint } from "./paint.js";
import { watchPointer } from "./pointer.js";
import { createPrompt } from "./prompt.js";
import * as sounds from "./sounds.js";
import { Squares } from "./squares.js";
import { createTitle } from "./title.js";

/** @import { About, Board, Frame, Host } from "../../shell/types.js" */
/** @import { Point, Swap, View } from "./types.js" */

/** @type {About} */
export const about = {
  goal: "Swap rows and columns between squares until each is one solid colour.",
  rules: [
    "A move swaps one row or column of a square with the same row or column of another. You win when every square is one solid colour. Any square may end in any colour.",
    "Drag a row or column by its number onto another square. From a block, pull sideways to take its row, and up or down to take its column. Or tap a number, and then the other square; a tap on a block picks its row, and a second tap its column.",
    "To type a swap, give two squares, R or C, and a number: 2 5 R 3 swaps row 3 between squares 2 and 5.",
    "The puzzle's author reckoned on about 60 swaps for the 1983 board, and found that 30 can do it.",
  ],
  keys: [
    ["2 5 R 3", "Swap row 3 of squares 2 and 5"],
    ["1 4 C 2", "Swap a column"],
    ["Backspace", "Take back a key"],
    ["Esc", "Drop the swap"],
  ],
  learn: {
    lights: "The lit blocks go to the dashed places.",
    move: "Drag one marked strip by its number onto the other square.",
  },
  credit: "After Brain Warp for the VIC-20, by Dub Scoggin: Creative Computing, January 1983.",
  settings: [{ name: "warp.title", label: "Show the title on the next visit", value: true }],
  custom: {
    fields: [
      { name: "squares", label: "Squares", value: 6, range: [3, 6] },
      { name: "side", label: "Blocks along a side", value: 4, range: [2, 5] },
      { name: "scramble", label: "Swaps to scramble (0 for any position)", value: 0, range: [0, 99] },
    ],
    recipe: ({ squares, side, scramble }) => ({
      size: { rows: Number(side), columns: Number(side) },
      scramble: Number(scramble) || null,
      with: { squares: String(squares) },
    }),
  },
};

/** Sideways and then up and down, as the VIC-20 jolted its picture. */
const SHAKE = [0, -10, 10, -9, 9, -7, 7, -4, 4, -2, 0].map((by, step) => ({
  translate: step % 4 < 2 ? `${by}px 0` : `0 ${by}px`,
}));

/** @param {number} swaps */
const praise = (swaps) => `Brain unwarped in ${swaps} ${swaps === 1 ? "swap" : "swaps"}!`;

/**
 * @param {Host} host
 * @returns {Board<View, Swap>}
 */
export function createBoard(host) {
  const squares = new Squares();
  const prompt = createPrompt(host);
  const field = html("div", { class: "warp-field" }, squares.element);
  const screen = html("div", { class: "warp-screen" }, field, prompt.element);
  const element = html("div", { class: "warp" }, screen);

  /** @type {Frame<View, Swap> | null} */
  let frame = null;
  const entry = new Entry(host, { position: () => frame?.position ?? "", changed: chosen, refused: drawSquares });
  /** @type {Swap | null} */
  let hinted = null;
  /** @type {number | undefined} The square under the pointer. */
  let hovered;
  /** @type {{square: number, at: Point} | undefined} */
  let dropped;
  /** @type {HTMLElement | null} */
  let title = null;

  function outline() {
    const { from, to, axis, line } = entry.state.choice;
    /** @type {Parameters<Squares["outline"]>[0]} */
    const outlines = [];
    if (hinted) for (const square of hinted.squares) outlines.push(["hint", { ...hinted, square }]);
    for (const square of [from, to]) if (square !== undefined) outlines.push(["chosen", { square, axis, line }]);
    if (line !== undefined && hovered !== undefined && hovered !== from) {
      outlines.push(["partner", { square: hovered, axis, line }]);
    }
    squares.outline(outlines, hinted);
  }

  function showChoice() {
    outline();
    if (frame?.won && entry.state.choice.from === undefined) prompt.say(praise(frame.length), false);
    else prompt.show(entry.state);
  }

  function chosen() {
    showChoice();
    const { from, to, axis, line } = entry.state.choice;
    if (from === undefined) return;
    const other = to === undefined ? "" : ` and ${to + 1}`;
    host.announce(`Square ${from + 1}${other} ${axis ?? ""} ${line === undefined ? "" : line + 1}`.trim());
  }

  /** @param {number} line Negative beside the blocks. */
  const lineOrNone = (line) => (line < 0 ? null : line);
  const pointer = watchPointer(squares, {
    tap: (spot) =>
      entry.send(
        spot ? { tap: { square: spot.square, row: lineOrNone(spot.row), column: lineOrNone(spot.column) } } : "miss",
      ),
    grab: ({ square, axis, line }) => entry.send({ grab: { square, axis, line } }),
    hover(spot) {
      if (hovered === spot?.square) return;
      hovered = spot?.square;
      outline();
    },
    drop(strip, square, at) {
      if (square === undefined) {
        if (!host.calm()) squares.fly(strip, at);
        return entry.send("miss");
      }
      dropped = { square, at };
      entry.send({ drop: square });
    },
  });

  function drawSquares() {
    if (!frame) return;
    squares.draw(frame.view);
    pointer.redraw();
    outline();
  }

  function showTitle() {
    hideTitle();
    title = createTitle(hideTitle);
    screen.append(title);
    host.sound(sounds.OVERTURE);
  }

  function hideTitle() {
    title?.remove();
    title = null;
  }

  const resizes = new ResizeObserver(drawSquares);
  resizes.observe(field);

  return {
    element,
    commands: [{ label: "Title and directions", run: showTitle }],
    waiting: () => title !== null,
    paint: (text) => paint(host, text ?? frame?.position ?? ""),

    draw(next) {
      const first = !frame;
      const { kind, steps } = next.change;
      frame = next;
      element.classList.toggle("warp-marked", Boolean(host.setting("marks")));
      element.classList.toggle("warp-calm", host.calm());
      if (kind === "none" && !first) return;
      if (kind === "jump") {
        entry.clear();
        [hinted, hovered] = [null, undefined];
      }
      hideTitle();
      drawSquares();
      showChoice();
      if (steps.length > 0) host.sound(sounds.trade(steps[0]));
      if (steps.length === 1 && !host.calm()) squares.trade(steps[0], dropped);
      dropped = undefined;
      if (first && host.setting("warp.title")) {
        showTitle();
        host.setSetting("warp.title", false);
      }
    },

    key(event) {
      const key = keyOf(event);
      if (title) {
        hideTitle();
        // A number also begins a swap, and Tab still moves the focus.
        if (!/^\d$/.test(key)) return key !== "tab";
      }
      if (key === "escape") pointer.cancel();
      return entry.key(key);
    },

    hint(step) {
      if (step) hideTitle();
      hinted = step;
      outline();
    },

    focus(focus) {
      if (focus) hideTitle();
      squares.light(focus);
    },

    async celebrate() {
      host.sound(sounds.RUMBLE);
      if (!frame || host.calm()) return;
      prompt.say(praise(frame.length), true);
      await new Promise((done) => (screen.animate(SHAKE, { duration: 600, delay: 150 }).onfinish = done));
    },

    destroy() {
      resizes.disconnect();
      prompt.stop();
    },
  };
}
