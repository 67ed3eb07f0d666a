// The averages of a list of solves, its plot, and the buttons for a penalty.

import { profile } from "../shell/backend.js";
import { formatExact } from "../shell/clock.js";
import { button, html, svg } from "../shell/dom.js";

/** @import { ListedSolve, Penalty, Time, Times } from "../shell/engine.js" */

const PLOT = { width: 480, height: 170, left: 66, right: 12, top: 28, bottom: 24 };
/** The most solves that are plotted: the latest. */
const PLOTTED = 500;
/** @type {[label: string, pick: (solve: ListedSolve) => Time | null][]} */
const SERIES = [
  ["single", ({ time, solve }) => (solve.assisted ? null : time)],
  ["ao5", ({ ao5 }) => ao5],
  ["ao12", ({ ao12 }) => ao12],
];

/** @param {Times["figures"]} figures */
export const figuresList = (figures) =>
  html(
    "dl",
    { class: "times-figures" },
    figures.map(([name, latest, best]) =>
      html(
        "div",
        {},
        html("dt", {}, name),
        html("dd", {}, html("b", {}, latest?.text ?? "–"), best && html("small", {}, `best ${best.text}`)),
      ),
    ),
  );

/**
 * @param {ListedSolve[]} all
 * @returns {SVGSVGElement | null} Null while there are too few.
 */
export function plotOf(all) {
  const { width, height, left, right, top, bottom } = PLOT;
  const solves = all.slice(-PLOTTED);
  const series = SERIES.map(([, pick]) => solves.map((solve) => pick(solve)?.hundredths ?? null));
  const known = series[0].filter((value) => value !== null);
  if (known.length < 2) return null;
  const [least, most] = [Math.min(...known), Math.max(...known)];
  /** @type {(index: number) => number} */
  const x = (index) => left + (index / (solves.length - 1)) * (width - left - right);
  /** @type {(value: number) => number} */
  const y = (value) => height - bottom - ((value - least) / (most - least || 1)) * (height - top - bottom);
  /** @type {(text: string | number, x: number, y: number, anchor: string, kind?: string) => SVGElement} */
  const label = (text, x, y, anchor, kind) => svg("text", { x, y, "text-anchor": anchor, "data-series": kind }, text);
  const lines = series.map((values, kind) => {
    const points = values.flatMap((value, index) => (value === null ? [] : `${x(index)},${y(value)}`));
    return svg("polyline", { points: points.join(" "), "data-series": SERIES[kind][0] });
  });
  return svg(
    "svg",
    {
      class: "plot times-plot",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "The time of each solve",
    },
    svg("path", { class: "plot-axes", d: `M${left} ${top}V${height - bottom}H${width - right}` }),
    lines,
    [least, most].map((value) => label(formatExact(10 * value), left - 7, y(value) + 4, "end")),
    label(all.length - solves.length + 1, left, height - 6, "start"),
    label(all.length, width - right, height - 6, "end"),
    SERIES.map(([name], kind) => label(name, width - right - 64 * (2 - kind), 17, "end", name)),
  );
}

/**
 * A second press takes the penalty back.
 * @param {ListedSolve} listed
 * @param {() => unknown} changed
 */
export const penaltyButtons = ({ key, solve }, changed) =>
  /** @type {Penalty[]} */ (["+2", "DNF"]).map((penalty) => {
    const given = solve.penalty === penalty;
    const press = () => profile("setPenalty", { key, penalty: given ? "" : penalty }).then(changed);
    return button(penalty, press, { class: "button quiet times-penalty", "aria-pressed": String(given) });
  });
