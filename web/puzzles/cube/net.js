// All six faces at once: the cube unfolded, with each face a button that selects it.

import { fill, html, set, svg } from "../../shell/dom.js";
import { COLOURS, FACES, MARKS, arrows, middleOf } from "./geometry.js";
import { moved, outline, roundedSquare } from "./geometry.js";
import { stickerLight } from "./solid.js";

/** @import { Turn } from "./geometry.js" */
/** @import { Look } from "./solid.js" */

const STICKER = roundedSquare(0.45, 0.1);

/** For each face, the one that an arrow key leads to. The middle row wraps round. */
export const NEIGHBOURS = {
  ArrowUp: [0, 0, 0, 2, 0, 0],
  ArrowDown: [2, 3, 3, 3, 3, 3],
  ArrowLeft: [4, 2, 4, 4, 5, 1],
  ArrowRight: [1, 5, 1, 1, 2, 4],
};

/** @param {(face: number) => void} select */
export function createNet(select) {
  const cells = Array.from({ length: 54 }, (_, facelet) => {
    const d = outline(moved(STICKER, middleOf(facelet)));
    const mark = svg("path", { class: "cube-mark" });
    const sticker = svg("path", { class: "cube-sticker", d });
    const destination = svg("path", { class: "cube-destination", d });
    return { mark, destination, element: svg("g", { "data-facelet": facelet }, sticker, mark, destination) };
  });
  const faces = FACES.map(({ letter }, face) => {
    const own = cells.slice(face * 9, face * 9 + 9).map((cell) => cell.element);
    const [stickers, hints] = [svg("g", {}, own), svg("g")];
    const element = html(
      "button",
      { type: "button", class: "cube-face", "data-face": letter, onclick: () => select(face) },
      svg("svg", { viewBox: "-1.56 -1.56 3.12 3.12", "aria-hidden": "true" }, stickers, hints),
    );
    return { element, stickers, hints };
  });
  const element = html(
    "div",
    { class: "cube-net", role: "group", "aria-label": "The six faces" },
    faces.map((face) => face.element),
  );

  return {
    element,

    /**
     * @param {Look} look
     * @param {Turn} [turn] The turn that led to it, if that is to be shown.
     */
    show(look, turn) {
      for (const [facelet, { element, mark, destination }] of cells.entries()) {
        const colour = look.stickers[facelet];
        set(element, { "data-colour": colour, "data-light": stickerLight(look.focus, facelet) });
        set(destination, { hidden: !look.focus?.destinations.includes(facelet) });
        set(mark, { d: outline(look.marks ? moved(MARKS[colour], middleOf(facelet), 1.3) : []) });
      }
      for (const [face, { element, stickers, hints }] of faces.entries()) {
        set(element, {
          "aria-pressed": String(face === look.selected),
          "aria-label": describeFace(look.stickers, face),
        });
        const shapes = look.hint ? arrows(face, look.hint) : [];
        fill(
          hints,
          shapes.map((shape) => svg("path", { class: "cube-arrow", d: outline(shape) })),
        );
        const side = turn && FACES[face].normal[turn.axis];
        if (turn && side && side >= turn.from && side <= turn.to) {
          const rotate = [`${-90 * side * turn.spin}deg`, "0deg"];
          stickers.animate({ rotate }, { duration: 150, easing: "ease-out" });
        }
      }
    },
  };
}

/**
 * A face in words, row by row.
 * @param {number[]} stickers
 * @param {number} face
 */
export function describeFace(stickers, face) {
  const names = stickers.slice(face * 9, face * 9 + 9).map((colour) => COLOURS[colour]);
  const rows = [0, 3, 6].map((start) => names.slice(start, start + 3).join(" "));
  return `${FACES[face].name} face (${FACES[face].letter}): ${rows.join(", ")}`;
}
