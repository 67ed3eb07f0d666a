// The dialog in which a player paints a position. The engine judges it after every stroke.

import { ApiError, call } from "./backend.js";
import { openDialog } from "./dialog.js";
import { button, fill, html, repeating, set } from "./dom.js";
import { iconButton } from "./icons.js";
import { keyOf } from "./keyboard.js";
import { sentence, toast } from "./notices.js";
import { createSheet } from "./paint-sheet.js";
import { Painting } from "./painting.js";

/** @import { Kind } from "./engine.js" */

/** A draft that differs from a scan in more cells is of another position. */
const MOST_MENDED = 8;

/**
 * What a puzzle gives to be painted. `T` is what a cell holds.
 * @template T
 * @typedef {object} Canvas
 * @property {Kind} puzzle
 * @property {string} [title]
 * @property {string} advice
 * @property {string} [ready] What to say of a position that can be solved.
 * @property {number[]} [doubts] For values that were read from a real puzzle: the cells that may be wrong.
 * @property {T[]} values In the order of the notation.
 * @property {import("./paint-sheet.js").Grid[]} grids The values fill them equally, in order.
 * @property {T[]} [brushes] Without them, two taps swap two cells.
 * @property {T} [blank] With it, the cells can be cleared, to be painted from nothing.
 * @property {(value: T) => import("./dom.js").Child} face
 * @property {(value: T) => string} name
 * @property {(values: T[]) => string} text
 * @property {(reason: string) => string} [reword] Puts the engine's reason in the painter's terms.
 * @property {(values: T[]) => Promise<Mend<T>[]>} [mends] Small changes that make a faulty position solvable.
 * @property {[label: string, run: (position: string, values: T[]) => Promise<boolean>][]} actions Each tells
 *   whether it began a game. The last is the main one.
 */

/**
 * @template T
 * @typedef {{slip: string, remedy: string, values: T[]}} Mend
 */

/**
 * The engine's view of a position's text.
 * @param {Kind} puzzle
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
 * @param {Kind} puzzle
 * @param {string} position
 * @returns {Promise<{problem: {message: string, cells: number[]} | null, solved?: boolean}>}
 */
const inspect = (puzzle, position) =>
  call("inspect", { puzzle, position }).catch((error) => {
    if (error instanceof ApiError) return { problem: error };
    throw error;
  });

/**
 * Opens on the draft that was left, if there is one of this size. A faulty position was brought here to be mended,
 * and is shown as it is given. A scanned one takes up only the mends that were made to it.
 * @template T
 * @param {Canvas<T>} canvas
 */
export async function openPainter(canvas) {
  const { puzzle, values, grids, brushes, blank, text } = canvas;
  const painting = new Painting({ puzzle, columns: grids[0].columns }, values, blank);
  const isFaulty = async () => values.every((it) => it !== blank) && (await inspect(puzzle, text(values))).problem;
  const resumed = canvas.doubts
    ? await painting.resume(brushes ?? values, MOST_MENDED)
    : !(await isFaulty()) && (await painting.resume(brushes ?? values, Infinity));
  showPainter(canvas, painting);
  if (resumed) toast("This is the position that you left. Start afresh puts it aside.");
}

/**
 * @template T
 * @param {Canvas<T>} canvas
 * @param {Painting<T>} painting
 */
function showPainter(canvas, painting) {
  const { puzzle, advice, values: given, grids, brushes, blank, face, name, text, actions } = canvas;
  const { title = "Your own position", ready = "This can be solved.", reword = (reason) => reason } = canvas;
  /** Those that the player has not changed. */
  let doubts = canvas.doubts ?? [];
  let brush = brushes?.[0];
  /** @type {number | null} The first of two cells to swap. */
  let held = null;
  /** Whether a number paints at the cursor. After a click, it only chooses the paint. */
  let typing = true;
  let strokes = 0;

  const sheet = createSheet({ grids, count: given.length, face, name }, stroke);
  const pots = (brushes ?? []).map((value, index) => {
    const sample = html("span", { class: "paint-cell", "aria-hidden": "true" }, face(value));
    const label = [sample, html("span", { class: "unseen" }, name(value)), html("kbd", {}, index + 1)];
    return button(label, () => dip(value), { class: "button paint-pot" });
  });
  const verdict = html("div", { class: "paint-verdict", role: "alert", tabindex: 0 });
  const finishers = actions.map(([label, run], index) =>
    button(label, () => finish(run), {
      class: index === actions.length - 1 ? "button primary" : "button",
    }),
  );

  const undo = repeating(iconButton("undo", "Undo", () => step(-1)));
  const redo = repeating(iconButton("redo", "Redo", () => step(1)));
  const quiet = { class: "button quiet" };
  const clear = blank !== undefined && button("Clear", () => startOver(given.map(() => blank)), quiet);
  const afresh = button("Start afresh", () => startOver(given), quiet);

  function draw() {
    sheet.show(painting.values, held, typing);
    pots.forEach((pot, index) => set(pot, { "aria-pressed": String(brushes?.[index] === brush) }));
    set(undo, { "aria-disabled": String(!painting.canStep(-1)) });
    set(redo, { "aria-disabled": String(!painting.canStep(1)) });
    set(afresh, { "aria-disabled": String(painting.isAsGiven) });
  }

  async function judge() {
    const stroke = ++strokes;
    const { values } = painting;
    for (const finisher of finishers) finisher.disabled = true;
    const unpainted = values.filter((value) => value === blank).length;
    const { problem, solved } = unpainted
      ? { problem: { message: `${unpainted} left to paint`, cells: /** @type {number[]} */ ([]) }, solved: false }
      : await inspect(puzzle, text(values));
    const mends = (problem && !unpainted && (await canvas.mends?.(values))) || [];
    if (stroke !== strokes) return;
    const words = problem
      ? sentence(reword(mends[0]?.slip ?? problem.message))
      : doubts.length > 0
        ? `Check the marked ${doubts.length > 1 ? `${doubts.length} stickers against your cube: they were` : "sticker against your cube: it was"} hard to read.`
        : solved
          ? "This is solved already, so there is nothing to play."
          : ready;
    const offers = mends.map((mend) => {
      const remedy = reword(mend.remedy);
      return button(mends.length > 1 ? remedy : "Mend it", () => (commit(mend.values), verdict.focus()), {
        title: remedy,
      });
    });
    set(verdict, { "data-fault": (problem !== null || doubts.length > 0) && !unpainted });
    fill(verdict, html("p", {}, words), offers);
    sheet.blame(problem?.cells ?? doubts);
    for (const finisher of finishers) finisher.disabled = problem !== null || solved === true;
  }

  /** @param {T} value */
  function dip(value) {
    brush = value;
    draw();
  }

  function refresh() {
    doubts = doubts.filter((cell) => painting.values[cell] === given[cell]);
    held = null;
    draw();
    void judge();
  }

  /** @type {(values: T[]) => void} */
  const commit = (values) => (painting.commit(values), refresh());
  /** @type {(values: T[]) => void} */
  const startOver = (values) => (painting.startOver(values), refresh());
  /** @type {(way: 1 | -1) => void} */
  const step = (way) => (painting.step(way), refresh());

  /** @param {number} cell */
  function stroke(cell) {
    const { values } = painting;
    if (brush !== undefined) {
      // With only two kinds of cell, a tap always changes one.
      const turns = brushes?.length === 2 && values[cell] === brush;
      commit(values.with(cell, turns ? brushes[1 - brushes.indexOf(brush)] : brush));
    } else if (held !== null) {
      commit(values.with(cell, values[held]).with(held, values[cell]));
    } else {
      held = cell;
      draw();
    }
  }

  /** @param {Canvas<T>["actions"][number][1]} run */
  async function finish(run) {
    dialog.close();
    if (await run(text(painting.values), painting.values)) painting.finish();
  }

  /** @param {1 | -1} way */
  function stepByKey(way) {
    const before = painting.values;
    step(way);
    // Typing goes on from the cell that was taken back.
    const changed = given.flatMap((_, cell) => (before[cell] === painting.values[cell] ? [] : cell));
    if (changed.length === 1 && sheet.hasFocus()) sheet.goTo(changed[0]);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const key = keyOf(event);
    const pot = brushes?.[Number(key) - 1];
    if (event.altKey) return;
    typing ||= key === "tab" || key === " ";
    if (key === "z" || key === "y") stepByKey(key === "z" && !event.shiftKey ? -1 : 1);
    else if (event.ctrlKey || event.metaKey) return;
    else if (sheet.steer(key)) typing = true;
    else if (pot === undefined) return draw();
    else if (typing && sheet.hasFocus()) commit(painting.values.with(sheet.advance(), (brush = pot)));
    else brush = pot;
    event.preventDefault();
    draw();
  }

  const content = [
    html("p", { class: "soft paint-advice" }, advice),
    pots.length > 0 && repeating(html("div", { class: "paint-pots", role: "group", "aria-label": "Paints" }, pots)),
    sheet.tabs,
    sheet.element,
    html("div", { class: "paint-tools" }, undo, redo, clear, afresh),
    verdict,
    html("div", { class: "actions" }, finishers),
  ];
  const dialog = openDialog(title, content, { sticky: true });
  set(dialog, { onkeydown, onpointerdown: () => ((typing = false), draw()) }).classList.add("painter");
  refresh();
  sheet.goTo(doubts[0] ?? 0);
}
