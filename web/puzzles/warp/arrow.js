// The arrow that joins the two strips of a swap.

import { svg } from "../../shell/dom.js";

const HEAD = 0.36;

/**
 * A bow with a head at each end, from the edge of one strip to the edge of the other.
 * @param {{x: number, y: number, width: number, height: number}[]} strips Two of the same shape.
 * @returns {SVGElement}
 */
export function arrowBetween([one, other]) {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const inside = Math.min(one.width / 2 / Math.abs(dx), one.height / 2 / Math.abs(dy)) * 0.8;
  const [from, to] = [inside, 1 - inside].map((part) => [
    one.x + one.width / 2 + dx * part,
    one.y + one.height / 2 + dy * part,
  ]);
  const bend = [(from[0] + to[0]) / 2 + (to[1] - from[1]) / 5, (from[1] + to[1]) / 2 - (to[0] - from[0]) / 5];
  const heads = [from, to].map(([x, y]) => {
    const back = Math.atan2(bend[1] - y, bend[0] - x);
    const [left, right] = [-0.6, 0.6].map((by) => [x + HEAD * Math.cos(back + by), y + HEAD * Math.sin(back + by)]);
    return `M${left}L${x} ${y}L${right}`;
  });
  const d = `M${from}Q${bend} ${to}${heads.join("")}`;
  return svg("g", { class: "warp-arrow" }, svg("path", { d }), svg("path", { d }));
}
