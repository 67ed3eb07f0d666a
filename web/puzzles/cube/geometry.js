// Where the faces and stickers lie in space, as in src/puzzles/cube/face.rs, and the shapes that
// are drawn on them. A piece is one unit wide, and the axes point right, up and to the front.

/** @typedef {number[]} Vector */
/** A point on a face, across and down from its middle. @typedef {number[]} Point */

/**
 * Layers `from` to `to` along an axis, turned by `spin` quarters: clockwise as seen from where the
 * axis points.
 * @typedef {{name: string, axis: number, from: number, to: number, spin: number}} Turn
 */

export const QUARTER = Math.PI / 2;

/** In the order of the notation. */
export const FACES = [
  { letter: "U", name: "Top", normal: [0, 1, 0], across: [1, 0, 0], down: [0, 0, 1] },
  { letter: "R", name: "Right", normal: [1, 0, 0], across: [0, 0, -1], down: [0, -1, 0] },
  { letter: "F", name: "Front", normal: [0, 0, 1], across: [1, 0, 0], down: [0, -1, 0] },
  { letter: "D", name: "Bottom", normal: [0, -1, 0], across: [1, 0, 0], down: [0, 0, -1] },
  { letter: "L", name: "Left", normal: [-1, 0, 0], across: [0, 0, 1], down: [0, -1, 0] },
  { letter: "B", name: "Back", normal: [0, 0, -1], across: [-1, 0, 0], down: [0, -1, 0] },
];

export const COLOURS = ["white", "red", "green", "yellow", "orange", "blue"];

/** @type {(a: number[], b: number[]) => number} */
export const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/**
 * Turns a vector clockwise, as seen from where the axis points.
 * @param {Vector} vector
 * @param {number} axis
 * @param {number} angle
 */
export function rotate(vector, axis, angle) {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = [...vector];
  turned[first] = vector[first] * cos + vector[second] * sin;
  turned[second] = vector[second] * cos - vector[first] * sin;
  return turned;
}

/**
 * Where a point of a face is in space; `height` is measured from the middle of the cube.
 * @param {number} face
 * @param {Point} point
 */
export function inSpace(face, [x, y], height = 1.5) {
  const { normal, across, down } = FACES[face];
  return normal.map((part, axis) => part * height + across[axis] * x + down[axis] * y);
}

/** @type {(facelet: number) => number} */
export const faceOf = (facelet) => Math.floor(facelet / 9);

/** The middle of a facelet, on its face. @type {(facelet: number) => Point} */
export const middleOf = (facelet) => [(facelet % 3) - 1, Math.floor((facelet % 9) / 3) - 1];

/** The coordinates of a facelet's piece. @type {(facelet: number) => Vector} */
export const pieceOf = (facelet) => inSpace(faceOf(facelet), middleOf(facelet), 1);

/** @type {(points: Point[], to: Point, scale?: number) => Point[]} */
export const moved = (points, [x, y], scale = 1) => points.map((point) => [x + point[0] * scale, y + point[1] * scale]);

/** The `d` of a closed path. @type {(points: Point[]) => string} */
export const outline = (points) =>
  points.length ? `M${points.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}Z` : "";

/** Repeats one quarter of a shape all the way round. @type {(quarter: Point[]) => Point[]} */
const fourfold = (quarter) =>
  [0, 1, 2, 3].flatMap((turns) => quarter.map((point) => rotate([...point, 0], 2, -turns * QUARTER).slice(0, 2)));

/** @type {(radius: number, from: number, to: number, steps: number) => Point[]} */
const arc = (radius, from, to, steps) =>
  Array.from({ length: steps + 1 }, (_, step) => {
    const angle = from + ((to - from) * step) / steps;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

/** @type {(half: number, radius: number) => Point[]} */
export const roundedSquare = (half, radius) =>
  fourfold(moved(arc(radius, 0, QUARTER, 4), [half - radius, half - radius]));

/** @type {(arm: number, half: number) => Point[]} */
const plus = (arm, half) =>
  fourfold([
    [arm, -half],
    [arm, half],
    [half, half],
  ]);

/**
 * Each colour's mark: none, dot, plus, ring, diamond and frame. All look the same after a quarter
 * turn, so a sticker needs no orientation.
 */
export const MARKS = [
  [],
  arc(0.11, 0, 4 * QUARTER, 16),
  plus(0.16, 0.04),
  [...arc(0.16, 0, 4 * QUARTER, 16), ...arc(0.1, 4 * QUARTER, 0, 16)],
  fourfold([[0.16, 0]]),
  [0.14, 0.08].flatMap((half, inner) => {
    const corners = [...fourfold([[half, half]]), [half, half]];
    return inner ? corners.reverse() : corners;
  }),
];

/**
 * An arrow along a line of points.
 * @param {Point[]} line
 * @returns {Point[]}
 */
function arrowAlong(line) {
  /** @type {(index: number, aside: number, ahead?: number) => Point} */
  const beside = (index, aside, ahead = 0) => {
    const [from, to] = [line[Math.max(index - 1, 0)], line[Math.max(index, 1)]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    return [line[index][0] + x * ahead - y * aside, line[index][1] + y * ahead + x * aside];
  };
  const last = line.length - 1;
  return [
    ...line.map((_, index) => beside(index, 0.16)),
    ...[beside(last, 0.43), beside(last, 0, 0.58), beside(last, -0.43)],
    ...line.map((_, index) => beside(index, -0.16)).reverse(),
  ];
}

/**
 * The arrows that show a turn on one face: one for each quarter.
 * @param {number} face
 * @param {Turn} turn
 * @returns {Point[][]}
 */
export function arrows(face, { axis, from, to, spin }) {
  const { normal, across, down } = FACES[face];
  const half = Math.abs(spin) === 2;
  if (normal[axis] !== 0) {
    if (normal[axis] < from || normal[axis] > to) return [];
    const way = Math.sign(spin) * normal[axis];
    /** @type {(start: number, end: number) => Point[]} */
    const sweep = (start, end) => arrowAlong(arc(1, way * start - QUARTER, way * end - QUARTER, 16));
    return half ? [sweep(-1.3, 0.9), sweep(1.85, 4.05)] : [sweep(-2.1, 1.7)];
  }
  const ahead = rotate(normal, axis, Math.sign(spin) * QUARTER);
  /** @type {(layer: number, along: number) => Point} */
  const at = (layer, along) => [across, down].map((way) => way[axis] * layer + dot(way, ahead) * along);
  /** @type {(layer: number, start: number, end: number) => Point[]} */
  const run = (layer, start, end) => arrowAlong([at(layer, start), at(layer, end)]);
  return [-1, 0, 1]
    .filter((layer) => layer >= from && layer <= to)
    .flatMap((layer) => (half ? [run(layer, -1.25, -0.5), run(layer, 0.1, 0.8)] : [run(layer, -1.2, 0.75)]));
}
