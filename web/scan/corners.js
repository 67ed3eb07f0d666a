// The dialog in which a player drags a grid's corners onto the face in a photo.

import { openDialog } from "../shell/dialog.js";
import { button, fill, html, repeating, set } from "../shell/dom.js";
import { sentence } from "../shell/notices.js";
import { gridLines, swatch } from "./parts.js";
import { keepShot, measure, shots } from "./shots.js";

/** @import { Shot } from "./shots.js" */

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(shot: Shot) => HTMLElement} It fits the size container that it is put in. */
export const photoWithGrid = ({ image, aspect, face }) =>
  html(
    "span",
    { class: "scan-photo", "--aspect": aspect },
    html("img", { src: image, alt: "", draggable: "false" }),
    gridLines(face.grid),
  );

/**
 * Each change is kept at once.
 * @param {number} index
 * @param {{changed: () => void, replace: () => unknown}} owner
 */
export function openCorners(index, { changed, replace }) {
  const shot = /** @type {Shot} */ (shots()[index]);
  const { grid } = structuredClone(shot.face);
  let changes = 0;

  const photo = photoWithGrid(shot);
  const colours = html("span", {}, swatch(shot.face.stickers));
  const advice = "Drag the four corners onto the corners of the face.";
  const words = html("p", { role: "status" }, advice);
  const handles = NAMES.map((name, corner) => {
    /** @type {number[] | null} From the pointer to the corner, so that a finger need not cover it. */
    let grip = null;
    /** @param {PointerEvent} event */
    const place = ({ clientX, clientY }) => {
      const { left, top, width, height } = photo.getBoundingClientRect();
      return [(clientX - left) / width, (clientY - top) / height];
    };
    const handle = button("", () => {}, {
      class: "scan-handle",
      "aria-label": `${name} corner. The arrow keys move it`,
      onpointerdown(event) {
        grip = place(event).map((part, axis) => grid[corner][axis] - part);
        handle.setPointerCapture(event.pointerId);
      },
      onpointermove: (event) => grip && move(corner, place(event), grip),
      onlostpointercapture: () => ((grip = null), keep()),
      onkeydown(event) {
        const way = ARROWS[event.key]?.map((part) => part * (event.shiftKey ? 0.05 : 0.01));
        if (!way) return;
        event.preventDefault();
        move(corner, grid[corner], way);
        void keep();
      },
    });
    return repeating(handle);
  });
  photo.append(...handles);

  function draw() {
    photo.querySelector("svg")?.replaceWith(gridLines(grid));
    handles.forEach((handle, corner) => set(handle, { "--x": grid[corner][0], "--y": grid[corner][1] }));
  }

  /** @type {(corner: number, from: number[], by: number[]) => void} */
  function move(corner, from, by) {
    const [x, y] = from.map((part, axis) => Math.min(Math.max(part + by[axis], 0), 1));
    grid[corner] = [x, y];
    draw();
  }

  async function keep() {
    const own = ++changes;
    try {
      const face = await measure(shot.image, grid);
      if (own !== changes) return;
      keepShot(index, { ...shot, face, lost: false });
      fill(colours, swatch(face.stickers));
      fill(set(words, { class: null }), advice);
      changed();
    } catch (error) {
      if (own === changes) fill(set(words, { class: "problem" }), sentence(error));
    }
  }

  /** @type {(label: string, run: () => unknown, look?: string) => HTMLElement} */
  const closing = (label, run, look = "button") => button(label, () => (dialog.close(), run()), { class: look });
  const content = [
    html("div", { class: "scan-stage" }, photo),
    html("div", { class: "scan-measured" }, colours, words),
    html(
      "div",
      { class: "actions" },
      closing("Remove", () => (changes++, keepShot(index, null), changed()), "button quiet"),
      closing("Replace", () => (changes++, replace())),
      closing("Done", keep, "button primary"),
    ),
  ];
  const dialog = openDialog(`Photo ${index + 1}`, content, { sticky: true });
  dialog.classList.add("scan-corners");
  draw();
}
