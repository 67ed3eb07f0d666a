// Painting a real cube, in any colour scheme.

import { call } from "../../shell/backend.js";
import { svg } from "../../shell/dom.js";
import { openPainter, viewOf } from "../../shell/painter.js";
import { COLOURS, FACES, MARKS, outline } from "./geometry.js";

/** @import { Host } from "../../shell/types.js" */

export const BLANK = -1;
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

/** @type {(stickers: number[]) => string} */
const initials = (stickers) => stickers.map((colour) => COLOURS[colour][0].toUpperCase()).join("");
/** @type {(initial: string) => number} */
const colourOf = (initial) => COLOURS.findIndex((name) => name[0] === initial.toLowerCase());

/**
 * @param {number[]} values
 * @returns {Omit<import("../../shell/painter.js").Canvas<number>, "actions">}
 */
export const cubeCanvas = (values) => ({
  puzzle: "cube",
  advice:
    "Copy your cube face by face. Turn it left or right to see the sides and the back; from the front, tip it to see the top and the bottom.",
  values,
  grids: FACES.map(({ name }, face) => ({ label: name, columns: 3, ...NET[face] })),
  brushes: USUAL,
  blank: BLANK,
  face,
  name: (colour) => COLOURS[colour] ?? "not painted",
  text: initials,
  reword: (reason) =>
    reason.replace(/\b[WRGYOB]{1,3}\b/g, (piece) => [...piece].map((initial) => COLOURS[colourOf(initial)]).join("-")),
  mends: async (stickers) =>
    (await call("mendCube", initials(stickers))).map((mend) => ({ ...mend, values: [...mend.facelets].map(colourOf) })),
});

/**
 * The start of a game. A scheme says that the cube is a real one.
 * @param {string} position
 * @param {number[]} stickers
 * @returns {import("../../shell/engine.js").Start}
 */
export const realCube = (position, stickers) => ({
  position,
  origin: "painted",
  look: { scheme: USUAL.map((face) => stickers[face * 9 + 4]) },
});

/**
 * @param {Host} host
 * @param {string} position
 * @param {number[]} [shown] The stickers on the screen, if the position is theirs.
 */
export async function paint(host, position, shown) {
  /** @type {(position: string, stickers: number[]) => Promise<boolean>} */
  const start = (position, stickers) => host.start(realCube(position, stickers));
  /** @type {typeof start} */
  async function show(position, stickers) {
    const started = await start(position, stickers);
    if (started) void host.follow();
    return started;
  }
  await openPainter({
    ...cubeCanvas([...(shown ?? (await viewOf("cube", position)).stickers)]),
    actions: [
      ["Play it", start],
      ["Show me how", show],
    ],
  });
}
