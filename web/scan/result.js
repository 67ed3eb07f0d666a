// From six faces to a cube: any question that the engine's answer leaves open, then the painter, then the solution.

import { createNet } from "../puzzles/cube/net.js";
import { BLANK, cubeCanvas, realCube } from "../puzzles/cube/paint.js";
import { call } from "../shell/backend.js";
import { openDialog } from "../shell/dialog.js";
import { button, fill, html } from "../shell/dom.js";
import { linkTo } from "../shell/links.js";
import { openPainter } from "../shell/painter.js";
import { forgetShots, shots } from "./shots.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { MeasuredSticker, ScannedCube } from "../shell/engine.js" */

/** With more stickers in doubt, taking faces again is quicker than mending them. */
const MOST_DOUBTS = 8;

/**
 * @template T
 * @param {string} title
 * @param {(answer: (value: T | null) => () => void) => Child[]} content `answer` makes a button's action.
 * @returns {Promise<T | null>} Null if the dialog is closed.
 */
const ask = (title, content) =>
  new Promise((resolve) => {
    const dialog = openDialog(
      title,
      content((value) => () => (resolve(value), dialog.close())),
    );
    dialog.addEventListener("close", () => resolve(null));
  });

/** @type {(title: string, words: string, other: string, main: string) => Promise<boolean | null>} True for the main. */
const askEither = (title, words, other, main) =>
  ask(title, (answer) => [
    html("p", {}, words),
    html(
      "div",
      { class: "actions" },
      button(other, answer(false)),
      button(main, answer(true), { class: "button primary" }),
    ),
  ]);

/**
 * Cubes in another colour scheme are offered only on request, if any has the usual one.
 * @param {ScannedCube[]} cubes
 * @returns {Promise<ScannedCube | null>}
 */
const askWhich = (cubes) =>
  ask("Which is yours?", (answer) => {
    const choices = cubes.map((cube, index) => {
      const net = createNet(() => {});
      net.show({ stickers: cube.stickers, selected: null, marks: false, hint: null, focus: null });
      const faces = [...net.element.children];
      const picture = faces.map((face) =>
        html("span", { "data-face": face.getAttribute("data-face") }, ...face.children),
      );
      const label = `Cube ${index + 1}. ${faces.map((face) => face.ariaLabel).join(". ")}`;
      return button(picture, answer(cube), { class: "button scan-candidate", "aria-label": label });
    });
    const usual = choices.filter((_, index) => cubes[index].usual || !cubes[0].usual);
    const list = html("div", { class: "scan-candidates" }, usual);
    const more = button("Mine has its colours elsewhere", () => (fill(list, choices), more.remove()), {
      class: "button quiet",
    });
    const words =
      "These faces join in more than one way. Hold your cube as in a picture's top and middle, and compare.";
    return [html("p", {}, words), list, usual.length < choices.length && more];
  });

/**
 * Reads the six faces, and leads on as far as the player goes along.
 * @param {AbortSignal} signal
 * @returns {Promise<number[]>} The faces that are most in doubt.
 */
export async function readCube(signal) {
  /** @type {(faces: MeasuredSticker[][]) => Promise<import("../shell/engine.js").ScanReply>} */
  const scan = (faces) => call("scan", /** @type {any} */ (faces));
  const all = shots().flatMap((shot) => shot ?? []);
  const faces = all.map(({ face }) => face.stickers);
  const { twins, ...first } = await scan(faces);
  let { cubes, doubts } = first;
  const counts = faces.map((_, face) => doubts.filter((sticker) => Math.floor(sticker / 9) === face).length);
  const doubted = twins ?? counts.flatMap((count, face) => (count > Math.max(...counts) / 2 ? face : []));
  if (signal.aborted || document.querySelector("dialog[open]")) return doubted;

  if (twins || doubts.length > MOST_DOUBTS) {
    const words = twins
      ? `Pictures ${twins[0] + 1} and ${twins[1] + 1} seem to show the same face, so one face is missing.`
      : "These faces do not make one cube. Take the marked ones again in even light, and turn no layer in between.";
    if ((await askEither("Not quite", words, "Mend it by hand", "Back to the faces")) !== false) return doubted;
  } else if (cubes[0].mirrored && !all.some(({ live }) => live)) {
    const words = "The colours lie as on the usual cube seen in a mirror. A front camera often saves photos that way.";
    const mirrored = await askEither("Mirrored photos?", words, "No, my cube is so", "Yes, flip them");
    if (mirrored === null) return doubted;
    const flipped = faces.map((face) => face.map((_, at) => face[at + 2 - 2 * (at % 3)]));
    if (mirrored) ({ cubes, doubts } = await scan(flipped));
  }
  const cube = cubes.length > 1 && doubts.length <= MOST_DOUBTS ? await askWhich(cubes) : cubes[0];
  if (cube && !signal.aborted) await paintReal(cube.stickers, { title: "Check your cube", doubts: cube.doubts });
  return doubted;
}

/** Opens the painter with only the centres of the usual cube. */
export function paintFromNothing() {
  const stickers = Array.from({ length: 54 }, (_, facelet) => (facelet % 9 === 4 ? (facelet - 4) / 9 : BLANK));
  const [top, ...others] = cubeCanvas(stickers).grids;
  const advice = "hold white up and green to you, then tip the top towards you";
  return paintReal(stickers, { title: "Paint your cube", grids: [{ ...top, advice }, ...others] });
}

/**
 * @param {number[]} stickers
 * @param {{title: string, doubts?: number[], grids?: import("../shell/paint-sheet.js").Grid[]}} options
 */
function paintReal(stickers, options) {
  /** @type {(screen: string, more?: string) => (position: string, stickers: number[]) => Promise<boolean>} */
  const goTo =
    (screen, more = "") =>
    async (position, stickers) => {
      forgetShots();
      location.assign(linkTo(screen, realCube(position, stickers)) + more);
      return true;
    };
  return openPainter({
    ...cubeCanvas(stickers),
    ...options,
    ...(options.doubts && { advice: "Compare this with your cube. To change a sticker, choose a colour and tap it." }),
    ready: "This can be solved. Follow the shortest way that the solver finds, about 20 turns, or learn a method.",
    actions: [
      ["Learn", goTo("cube", "&learn=1")],
      ["Shortest way", goTo("scan")],
    ],
  });
}
