// What is drawn over a room: where a crate can go, the crates at fault, Learn's lights, a hint and the cursor.

/** @import { Scene } from "./scene.js" */
/** @import { Backdrop } from "./backdrop.js" */

/**
 * @typedef {object} Marks
 * @property {number | null} picked The crate in hand.
 * @property {number[]} reach The squares that it can be pushed to, in order.
 * @property {number | null} cursor
 * @property {number[]} blamed
 * @property {{square: number, way: import("./camera.js").Point} | null} hint
 * @property {import("../../learn/lights.js").Focus | null} focus
 */

/** Shapes on a square of 16 by 16. */
const DOT = new Path2D("M7 7h2v2H7z");
const FRAME = new Path2D("M0 0h16v16H0zM1 1v14h14V1z");
const CORNERS = new Path2D("M0 0h5v1.5H1.5V5H0zM16 0v5h-1.5V1.5H11V0zM16 16h-5v-1.5h3.5V11H16zM0 16v-5h1.5v3.5H5V16z");
const CROSS = new Path2D("M3 5l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z");
const ARROW = new Path2D("M3 6h5V3l6 5-6 5v-3H3z");
/** With more squares lit than this, dots would slow the drawing and add nothing. */
const MOST_DOTS = 600;

/**
 * @param {CanvasRenderingContext2D} pen With the room's corner as its origin.
 * @param {Marks} marks
 * @param {Scene} scene
 * @param {Backdrop} backdrop
 */
export function drawMarks(pen, { picked, reach, cursor, blamed, hint, focus }, scene, backdrop) {
  const { size } = backdrop;
  const pixels = (/** @type {number} */ square) => scene.placeOf(square).map((along) => along * size);
  /** @type {(square: number, shape: Path2D, ink: string, outlined?: boolean, turn?: number) => void} */
  const stamp = (square, shape, ink, outlined = false, turn = 0) => {
    const [x, y] = pixels(square);
    pen.save();
    pen.translate(x + size / 2, y + size / 2);
    pen.rotate(turn);
    pen.scale(size / 16, size / 16);
    pen.translate(-8, -8);
    Object.assign(pen, { fillStyle: ink, strokeStyle: "#000", lineWidth: 1.5 });
    if (outlined) pen.stroke(shape);
    pen.fill(shape);
    pen.restore();
  };

  const ink = getComputedStyle(pen.canvas).getPropertyValue("--hint");
  if (focus && focus.pieces.length + focus.destinations.length > 0) {
    const shade = new Path2D();
    shade.rect(0, 0, scene.view.columns * size, scene.view.rows * size);
    for (const square of new Set([...focus.pieces, ...focus.destinations, scene.view.player])) {
      const [x, y] = pixels(square);
      shade.rect(x, y, size, size);
    }
    Object.assign(pen, { fillStyle: "#0008" }).fill(shade, "evenodd");
    for (const square of focus.destinations) stamp(square, CORNERS, ink);
    numberLines(pen, scene.view, size);
  }

  pen.fillStyle = "#ffe60038";
  // Neighbours are lit as one strip. The wall at the end of a row ends its strip.
  for (let first = 0, end = 1; first < reach.length; first = end++) {
    while (reach[end] === reach[end - 1] + 1) end++;
    const [x, y] = pixels(reach[first]);
    pen.fillRect(x, y, (end - first) * size, size);
  }
  if (reach.length <= MOST_DOTS) for (const square of reach) stamp(square, DOT, "#ffe600");
  for (const square of blamed) {
    stamp(square, FRAME, "#ff3b30");
    stamp(square, CROSS, "#ff3b30", true);
  }
  if (hint) stamp(hint.square, ARROW, ink, true, Math.atan2(hint.way[1], hint.way[0]));
  if (picked !== null) stamp(picked, FRAME, "#fff");
  if (cursor === null) return;
  if (reach.includes(cursor)) {
    const [x, y] = pixels(cursor);
    pen.globalAlpha = 0.6;
    pen.drawImage(backdrop.crateOn(cursor), x, y);
    pen.globalAlpha = 1;
  }
  stamp(cursor, CORNERS, "#fff", true);
}

/**
 * Learn names squares by row and column. The numbers go on the room's edge, which is never floor.
 * @param {CanvasRenderingContext2D} pen
 * @param {{rows: number, columns: number}} view
 * @param {number} size Of a square.
 */
function numberLines(pen, { rows, columns }, size) {
  if (size < 14 * devicePixelRatio) return;
  const font = `bold ${Math.min(size / 2, 15 * devicePixelRatio)}px sans-serif`;
  Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
  for (let row = 0; row < rows; row++) pen.fillText(String(row + 1), size / 2, (row + 0.5) * size);
  for (let column = 1; column < columns; column++) pen.fillText(String(column + 1), (column + 0.5) * size, size / 2);
}
