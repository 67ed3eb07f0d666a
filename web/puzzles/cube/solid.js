// Draws the cube in perspective, as SVG. A turning cube is three convex slabs, so drawing the far
// slab first and leaving out what faces away is all the depth sorting that it needs.

import { lightOf } from "../../learn/lights.js";
import { svg } from "../../shell/dom.js";
import { FACES, MARKS, arrows, dot, faceOf, inSpace, middleOf } from "./geometry.js";
import { moved, outline, pieceOf, rotate, roundedSquare } from "./geometry.js";

/** @import { Point, Turn, Vector } from "./geometry.js" */

/** @typedef {{yaw: number, pitch: number}} Camera */
/** Layers on their way round. @typedef {{axis: number, from: number, to: number, angle: number}} Twist */

/**
 * What both views of the cube show.
 * @typedef {object} Look
 * @property {number[]} stickers
 * @property {number | null} selected
 * @property {boolean} marks
 * @property {Turn | null} hint
 * @property {import("../../learn/lights.js").Focus | null} focus
 */

const DISTANCE = 13;
const LIGHT = [-0.3, 0.62, 0.72];
const STICKER = roundedSquare(0.44, 0.11);
const CENTRE = roundedSquare(0.44, 0.24);
const HALO = roundedSquare(1.62, 0.2);
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const FACELETS = Array.from({ length: 54 }, (_, facelet) => facelet);

/** @type {(vector: Vector, camera: Camera) => Vector} */
const viewed = (vector, { yaw, pitch }) => rotate(rotate(vector, 1, yaw), 0, -pitch);

/**
 * Where a point in space is on the screen, in units of about one piece.
 * @param {Vector} vector
 * @param {Camera} camera
 * @returns {Point}
 */
export function project(vector, camera) {
  const [x, y, z] = viewed(vector, camera);
  const scale = DISTANCE / (DISTANCE - z);
  return [x * scale, -y * scale];
}

/**
 * @param {Look} look
 * @param {Camera} camera
 * @param {Twist | null} twist
 * @returns {SVGElement[]} From back to front.
 */
export function drawSolid(look, camera, twist) {
  const eye = rotate(rotate([0, 0, DISTANCE], 0, camera.pitch), 1, -camera.yaw);
  /** @type {(face: number) => boolean} */
  const inSight = (face) => dot(FACES[face].normal, eye) > 1.5;
  /** @type {(face: number, shape: Point[], name: string) => SVGElement} */
  const overlay = (face, shape, name) => {
    const d = outline(shape.map((point) => project(inSpace(face, point), camera)));
    return svg("path", { class: name, d });
  };

  const axis = twist?.axis ?? 0;
  const layers = [-1, 0, 1].sort((a, b) => Math.abs(b - eye[axis]) - Math.abs(a - eye[axis]));
  const parts = twist
    ? layers.flatMap((layer) => {
        const angle = layer >= twist.from && layer <= twist.to ? twist.angle : 0;
        return drawSlab(look, camera, eye, { axis, from: layer, to: layer, angle });
      })
    : drawSlab(look, camera, eye, { axis, from: -1, to: 1, angle: 0 });

  const { selected, hint } = look;
  if (selected !== null && !twist) {
    // The ring round a hidden face still shows past the cube's edges.
    parts[inSight(selected) ? "push" : "unshift"](overlay(selected, HALO, "cube-halo"));
  }
  for (const face of FACES.keys()) {
    if (!hint || twist || !inSight(face)) continue;
    parts.push(...arrows(face, hint).map((arrow) => overlay(face, arrow, "cube-arrow")));
  }
  return parts;
}

/**
 * @param {Look} look
 * @param {Camera} camera
 * @param {Vector} eye
 * @param {Twist} slab
 * @returns {SVGElement[]}
 */
function drawSlab({ stickers, marks, focus }, camera, eye, { axis, from, to, angle }) {
  /** @type {(vector: Vector) => Point} */
  const onScreen = (vector) => project(rotate(vector, axis, angle), camera);
  /** @type {(vector: Vector) => Vector} */
  const within = (vector) =>
    vector.map((part, index) => (index === axis ? Math.min(Math.max(part, from - 0.47), to + 0.47) : part));
  const body = [];
  const paint = [];
  for (const [face, { normal, letter }] of FACES.entries()) {
    const facing = rotate(normal, axis, angle);
    if (dot(facing, eye) <= dot(normal, within(inSpace(face, [0, 0])))) continue;
    const light = (0.5 + 0.5 * dot(viewed(facing, camera), LIGHT)).toFixed(2);
    const corners = moved(CORNERS, [0, 0], 1.47).map((point) => inSpace(face, point, 1.47));
    const side = outline(corners.map(within).map(onScreen));
    body.push(svg("path", { class: "cube-body", d: side, "--light": light }));

    /** @type {(shape: Point[]) => string} */
    const trace = (shape) => outline(shape.map((point) => onScreen(inSpace(face, point))));
    for (const facelet of FACELETS) {
      const layer = pieceOf(facelet)[axis];
      if (faceOf(facelet) !== face || layer < from || layer > to) continue;
      const [middle, colour, centre] = [middleOf(facelet), stickers[facelet], facelet % 9 === 4];
      const d = trace(moved(centre ? CENTRE : STICKER, middle));
      // A centre bears its face's letter, so its mark goes to the corners.
      const spots = centre ? moved(CORNERS, middle, 0.25) : [middle];
      const mark = marks && spots.map((spot) => trace(moved(MARKS[colour], spot, centre ? 0.5 : 1))).join("");
      paint.push(
        svg(
          "g",
          {
            "data-facelet": facelet,
            "data-colour": colour,
            "data-light": stickerLight(focus, facelet),
            "--light": light,
          },
          svg("path", { class: "cube-sticker", d }),
          svg("path", { class: "cube-gloss", d }),
          mark && svg("path", { class: "cube-mark", d: mark }),
          focus?.destinations.includes(facelet) && svg("path", { class: "cube-destination", d }),
          centre && (angle === 0 || normal[axis] !== 0) && label(face, letter, camera),
        ),
      );
    }
  }
  return [...body, ...paint];
}

/**
 * A face's letter, lying on its centre.
 * @param {number} face
 * @param {string} letter
 * @param {Camera} camera
 */
function label(face, letter, camera) {
  const [x, y] = project(inSpace(face, [0, 0]), camera);
  /** @type {(point: Point) => Point} */
  const step = (point) => moved([project(inSpace(face, point), camera)], [-x, -y])[0];
  const transform = `matrix(${[...step([0.01, 0]), ...step([0, 0.01]), x, y].join(" ")})`;
  return svg("text", { class: "cube-letter", transform }, letter);
}

/**
 * The centres are what a learner goes by, so they never dim.
 * @param {Look["focus"]} focus
 * @param {number} facelet
 */
export function stickerLight(focus, facelet) {
  const light = lightOf(focus, facelet);
  return light === "dim" && facelet % 9 === 4 ? null : light;
}
