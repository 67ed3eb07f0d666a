// The review of a round: moves left against moves made, and the moves that are proven to have cost most.

import { call } from "./backend.js";
import { openDialog } from "./dialog.js";
import { button, fill, html, svg } from "./dom.js";
import { counted } from "./records.js";

/**
 * @typedef {{most: number | null, least: number, lost: boolean}} Point
 * @typedef {object} Mistake
 * @property {number} cursor
 * @property {string} played
 * @property {string} better
 * @property {number | null} cost Null if it lost the game.
 * @property {string} position
 * @property {import("./types.js").Known} known
 */

const PLOT = { width: 480, height: 220, left: 42, right: 12, top: 28, bottom: 34 };

/**
 * @param {Point[]} points
 * @param {Mistake[]} mistakes
 * @param {string} unit
 * @param {(cursor: number) => void} visit
 * @returns {SVGSVGElement}
 */
function plot(points, mistakes, unit, visit) {
  const { width, height, left, right, top, bottom } = PLOT;
  const last = Math.max(1, points.length - 1);
  const peak = points.reduce((high, { most, least }) => Math.max(high, most ?? least), 1);
  /** @type {(cursor: number) => number} */
  const x = (cursor) => left + (cursor / last) * (width - left - right);
  /** @type {(count: number) => number} */
  const y = (count) => height - bottom - (count / peak) * (height - top - bottom);
  const live = points.filter((point) => !point.lost);
  const upper = live.flatMap(({ most }, cursor) => (most === null ? [] : `${x(cursor)},${y(most)}`));
  const ceiling = live.map(({ most }, cursor) => `${x(cursor)},${y(most ?? peak)}`);
  const floor = live.map(({ least }, cursor) => `${x(cursor)},${y(least)}`);
  /** @type {(text: string | number, x: number, y: number, anchor: string) => SVGElement} */
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);
  const element = svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `${unit} left against ${unit} made`,
    },
    svg("path", { class: "plot-axes", d: `M${left} ${top}V${y(0)}H${x(last)}` }),
    svg("polygon", { class: "plot-band", points: [...ceiling, ...floor.toReversed()].join(" ") }),
    svg("polyline", { class: "plot-line", points: upper.join(" ") }),
    mistakes.map(({ cursor, known }) => svg("circle", { cx: x(cursor), cy: y(known.length), r: 5 })),
    [0, peak].map((count) => label(count, left - 7, y(count) + 4, "end")),
    [0, last].map((cursor) => label(cursor, x(cursor), y(0) + 17, cursor === 0 ? "start" : "end")),
    label(`${unit} left`, left, top - 9, "start"),
    label(`${unit} made`, x(last / 2), y(0) + 24, "middle"),
  );
  element.addEventListener("click", ({ clientX, clientY }) => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM()?.inverse()).x;
    const dot = mistakes.find(({ cursor }) => Math.abs(x(cursor) - at) < 8);
    visit(dot?.cursor ?? Math.max(0, Math.min(last, Math.round(((at - left) / (x(last) - left)) * last))));
  });
  return element;
}

/**
 * @param {import("./game.js").Game} game
 * @param {string} unit
 * @param {() => unknown} hint Shows the plan's next move.
 */
export async function openReview(game, unit, hint) {
  await game.idle();
  const body = html(
    "div",
    { class: "review" },
    html("p", { class: "soft", role: "status" }, "Searching each position…"),
  );
  const dialog = openDialog("Review", [body]);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  /** @type {{points: Point[], mistakes: Mistake[]} | undefined} */
  const review = await call("review", game.reply.game, closed.signal).catch((error) => {
    if (!closed.signal.aborted) throw error;
  });
  if (!review) return;
  const { points, mistakes } = review;

  /** @param {number} cursor */
  async function visit(cursor) {
    dialog.close();
    await game.act({ do: "seek", cursor });
    const mistake = mistakes.find((mistake) => mistake.cursor === cursor);
    if (!mistake) return;
    await game.act({ do: "learn", position: mistake.position, known: mistake.known });
    hint();
  }

  const exact = points.every(({ most, least, lost }) => lost || most === least);
  const rows = mistakes.map(({ cursor, played, better, cost }) => {
    const price = cost === null ? "left no solution" : `cost ${exact ? "" : "at least "}${counted(cost, unit)}`;
    const words = [
      html("b", {}, `Move ${cursor + 1} ${price}`),
      html("span", {}, `You played ${played}. Better was ${better}.`),
    ];
    return button(words, () => visit(cursor), { class: "button choice" });
  });
  const verdict = exact ? "Every move lay on a shortest solution." : "The bounds prove no move to be a mistake.";
  fill(
    body,
    plot(points, mistakes, unit, visit),
    !exact &&
      html("p", { class: "soft" }, "The line is the best solution found. The true figure lies in the shaded band."),
    html("p", {}, rows.length > 0 ? "Choose a move to go back there and see the better one." : verdict),
    html("div", { class: "choices" }, rows),
  );
}
