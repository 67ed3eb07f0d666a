// What the editor can do to a sketch. Each function gives a new one.

/** @import { Sketch } from "../shell/engine.js" */
/** @import { Colour } from "./types.js" */
/** @typedef {[x: number, y: number]} Point */

/** @type {Sketch} */
export const BLANK = {
  palette: [
    [29, 26, 58],
    [255, 123, 92],
    [255, 240, 194],
    [95, 212, 196],
  ],
  pixels: "0".repeat(32 * 32),
};

/** @param {Sketch} sketch */
export const sideOf = ({ pixels }) => Math.sqrt(pixels.length);

/** @param {Sketch} sketch */
export const isBlank = ({ pixels }) => !/[^0]/.test(pixels);

/** @type {(one: Sketch, other: Sketch) => boolean} */
export const isSame = (one, other) => one.pixels === other.pixels && String(one.palette) === String(other.palette);

/** @type {(sketch: Sketch, from: Point, to: Point, ink: number) => Sketch} */
export function drawLine(sketch, [x0, y0], [x1, y1], ink) {
  const side = sideOf(sketch);
  const pixels = [...sketch.pixels];
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps].map(Math.round);
    if (x >= 0 && x < side && y >= 0 && y < side) pixels[y * side + x] = String(ink);
  }
  return { ...sketch, pixels: pixels.join("") };
}

/** @type {(sketch: Sketch, from: Point, ink: number) => Sketch} */
export function floodFill(sketch, [x, y], ink) {
  const side = sideOf(sketch);
  const pixels = [...sketch.pixels];
  const old = pixels[y * side + x];
  const open = old === String(ink) ? [] : [y * side + x];
  for (const index of open) {
    if (pixels[index] !== old) continue;
    pixels[index] = String(ink);
    open.push(index - side, index + side);
    if (index % side > 0) open.push(index - 1);
    if (index % side < side - 1) open.push(index + 1);
  }
  return { ...sketch, pixels: pixels.join("") };
}

/**
 * What leaves by one edge comes in by the other, so that nothing is lost.
 * @type {(sketch: Sketch, way: number[]) => Sketch}
 */
export function shift(sketch, [across, down]) {
  const side = sideOf(sketch);
  const source = (/** @type {number} */ index) =>
    ((Math.floor(index / side) - down + side) % side) * side + ((index - across + side) % side);
  return { ...sketch, pixels: Array.from(sketch.pixels, (_, index) => sketch.pixels[source(index)]).join("") };
}

/** @type {(colour: (ink: number) => Colour) => Sketch["palette"]} */
const paletteOf = (colour) => [colour(0), colour(1), colour(2), colour(3)];

/** @type {(sketch: Sketch, ink: number, colour: Colour) => Sketch} */
export const recolour = (sketch, ink, colour) => ({
  ...sketch,
  palette: paletteOf((other) => (other === ink ? colour : sketch.palette[other])),
});

/**
 * Two colours change places in the palette and in the pixels, so the image looks the same.
 * @type {(sketch: Sketch, one: number, other: number) => Sketch}
 */
export function swapRoles({ palette, pixels }, one, other) {
  const order = [0, 1, 2, 3].with(one, other).with(other, one);
  return {
    palette: paletteOf((ink) => palette[order[ink]]),
    pixels: Array.from(pixels, (ink) => order[+ink]).join(""),
  };
}

/** @type {(sketch: Sketch) => Sketch} */
export const clear = (sketch) => ({ ...sketch, pixels: "0".repeat(sketch.pixels.length) });
