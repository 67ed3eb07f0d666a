// Painting a real cube, in any colour scheme.

import { svg } from "../../shell/dom.js";
import { openPainter, viewOf } from "../../shell/painter.js";
import { COLOURS, FACES, MARKS, outline } from "./geometry.js";

/** @import { Host } from "../../shell/types.js" */

const BLANK = -1;
const USUAL = [0, 1, 2, 3, 4, 5];
/** @type {{place: [number, number], advice: string}[]} Where each face lies on the unfolded cube, and how to see it. */
const NET = [
  { place: [1, 0], advice: "from the front, tip the top towards you" },
  { place: [2, 1], advice: "keep the top up, and turn the right side to you" },
  { place: [1, 1], advice: "the side that faces you" },
  { place: [1, 2], advice: "from the front, tip the top away from you" },
  { place: [0, 1], advice: "keep the top up, and turn the left side to you" },
  { place: [3, 1], advice: "keep the top up, and turn the cube right round" },
];

/**
 * @param {number[]} stickers
 * @returns {string}
 */
export const howToHold = (stickers) =>
  `Hold it with the ${COLOURS[stickers[4]]} centre on top and the ${COLOURS[stickers[22]]} centre facing you.`;

/**
 * @param {number} colour
 * @returns {SVGElement | null}
 */
function face(colour) {
  if (colour === BLANK) return null;
  const mark = svg("path", { class: "cube-mark", d: outline(MARKS[colour]), transform: "scale(1.3)" });
  return svg("svg", { class: "cube-paint", viewBox: "-.5 -.5 1 1", "data-colour": colour }, mark);
}

/**
 * @param {Host} host
 * @param {string} position
 * @param {number[]} [shown] The stickers on the screen, if the position is theirs.
 */
export async function paint(host, position, shown) {
  /** @type {(position: string, stickers: number[]) => Promise<boolean>} A scheme says that the cube is a real one. */
  const start = (position, stickers) =>
    host.start({ position, origin: "painted", look: { scheme: USUAL.map((face) => stickers[face * 9 + 4]) } });
  /** @type {typeof start} */
  async function show(position, stickers) {
    const started = await start(position, stickers);
    if (started) void host.follow();
    return started;
  }
  await openPainter({
    puzzle: "cube",
    advice:
      "Copy your cube face by face. Turn it left or right to see the sides and the back; from the front, tip it to see the top and the bottom.",
    values: [...(shown ?? (await viewOf("cube", position)).stickers)],
    grids: FACES.map(({ name }, face) => ({ label: name, columns: 3, ...NET[face] })),
    brushes: USUAL,
    blank: BLANK,
    face,
    name: (colour) => COLOURS[colour] ?? "not painted",
    text: (stickers) => stickers.map((colour) => COLOURS[colour][0].toUpperCase()).join(""),
    reword: (reason) =>
      reason.replace(/\b[WRGYOB]{1,3}\b/g, (initials) =>
        [...initials].map((initial) => COLOURS.find((name) => name[0] === initial.toLowerCase())).join("-"),
      ),
    actions: [
      ["Play it", start],
      ["Show me how", show],
    ],
  });
}
