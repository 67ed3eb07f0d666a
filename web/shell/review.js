// The review of a round: moves left against moves made, and the moves that are proven to have cost most.

import { formatExact } from "./clock.js";
import { openDialog } from "./dialog.js";
import { button, fill, html, svg } from "./dom.js";
import { icon } from "./icons.js";
import { counted } from "./records.js";

/** @import { Detour, Mistake, Point, Review, Split } from "./engine.js" */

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
 * What to say where the review names no move.
 * @param {Review} review
 * @param {string} unit
 */
function verdict({ shortest, waste }, unit) {
  if (shortest) return "Every move lay on a shortest solution.";
  if (waste > 0) return `At least ${counted(waste, unit)} were wasted, but the search could not tell which.`;
  return "The search found no waste, but it has not proven these moves to be the best.";
}

/**
 * @param {Split[]} splits
 * @param {(from: number, to: number, instead: string | null) => void} watch
 */
function splitsTable(splits, watch) {
  const timed = splits.some(({ millis }) => millis);
  /** @param {Split} split */
  function row({ name, from, to, length, millis, taught, taughtLength }) {
    /** @type {(count: number, whose: string, instead: string | null) => HTMLElement} */
    const play = (count, whose, instead) =>
      button([icon("play"), count], () => watch(from, to, instead), {
        class: "button quiet",
        "aria-label": `Watch ${whose} ${counted(count, "turns")} for ${name}`,
      });
    const cells = [
      from < to ? play(length, "your", null) : "skipped",
      ...(timed ? [millis === null ? "–" : formatExact(millis)] : []),
      taught ? play(taughtLength, "CFOP's", taught) : "–",
    ];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    );
  }
  const heads = ["Phase", "Your turns", ...(timed ? ["Time"] : []), "By CFOP"];
  return html(
    "table",
    { class: "table splits" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        heads.map((text) => html("th", { scope: "col" }, text)),
      ),
    ),
    html("tbody", {}, splits.map(row)),
  );
}

/**
 * Opens the dialog, and asks the coach for the review.
 * @param {import("./improve.js").Reviewer} reviewer
 * @returns {(review: Review) => void} Shows the coach's answer.
 */
export function openReview({ unit, act, preview }) {
  const body = html(
    "div",
    { class: "review" },
    html("p", { class: "soft", role: "status" }, "Searching each position…"),
  );
  const dialog = openDialog("Review", [body]);
  let answered = false;
  dialog.addEventListener("close", () => answered || act({ do: "cancel" }));
  void act({ do: "ask", wish: "review" }).then((asked) => asked || dialog.close());

  return (review) => {
    answered = true;
    const { points, mistakes, detours, splits } = review;
    if (points.length === 1)
      return void fill(body, html("p", {}, "There is nothing to review yet. Make a move first."));

    /** @param {number} cursor */
    function visit(cursor) {
      dialog.close();
      const known = mistakes.find((mistake) => mistake.cursor === cursor)?.known;
      void act(known ? { do: "revisit", cursor, known } : { do: "seek", cursor });
    }
    /** @type {(cursor: number, head: string, words: string) => HTMLElement} */
    const row = (cursor, head, words) =>
      button([html("b", {}, head), html("span", {}, words)], () => visit(cursor), { class: "button choice" });
    const exact = points.every(({ most, least, lost }) => lost || most === least);

    /** @param {Mistake} mistake */
    function mistakeRow({ cursor, betterSpoken, cost }) {
      const price = cost === null ? "left no solution" : `cost ${exact ? "" : "at least "}${counted(cost, unit)}`;
      return row(cursor, `Move ${cursor + 1} ${price}`, `Better was: ${betterSpoken}`);
    }
    /** @param {Detour} detour */
    function detourRow({ from, to, length, betterSpoken, cost }) {
      const head = `${to - from > 1 ? `Moves ${from + 1} to ${to}` : `Move ${to}`} wasted ${counted(cost, unit)}`;
      const way = length === 1 ? "One move gets there" : `${counted(length, unit)} get there, beginning with`;
      return row(from, head, length === 0 ? "They end in the position that they began in." : `${way}: ${betterSpoken}`);
    }

    const rows = [...mistakes.map(mistakeRow), ...detours.map(detourRow)];
    fill(
      body,
      splits.length > 0 && splitsTable(splits, (from, to, instead) => preview(dialog, { from, to, instead })),
      plot(points, mistakes, unit, visit),
      !exact &&
        html("p", { class: "soft" }, "The line is the best solution found. The true figure lies in the shaded band."),
      html("p", {}, rows.length > 0 ? "Choose one to go back there." : verdict(review, unit)),
      html("div", { class: "choices" }, rows),
      review.helps &&
        html("p", { class: "soft" }, "A win that uses this advice counts as one with help. Restart for a clean one."),
    );
  };
}
