// The room's pictures: 16×16 pixels each, in the Spectrum's bright inks.

import { html } from "../../shell/dom.js";

const SIDE = 16;

/** Each picture lists its left half, which is mirrored, or its whole width. Digits choose an ink. */
const WALL = `
  2222222022222220 2111111021111110 2111111021111110 0000000000000000
  2220222222202222 1110211111102111 1110211111102111 0000000000000000
  2222222022222220 2111111021111110 2111111021111110 0000000000000000
  2220222222202222 1110211111102111 1110211111102111 0000000000000000`;
const FLOOR = `
  00000000 01111111 01111111 01111111 01111111 01111111 01111111 01111111
  01111111 01111111 01111111 01111111 01111111 01111111 01111111 00000000`;
const TARGET = `
  ........ .11..... .1...... ........ ......11 .....1.. ....1... ....1..1
  ....1..1 ....1... .....1.. ......11 ........ .1...... .11..... ........`;
const CRATE = `
  ........ .1111111 .1211111 .1100000 .1101122 .1101112 .1102111 .1102211
  .1102211 .1102111 .1101112 .1101122 .1100000 .1211111 .1111111 ........`;
const TICKED_CRATE = `
  ................ .11111111111111. .12111111111121. .11000000000011.
  .11022222222011. .11022222233011. .11022222333011. .11033223332011.
  .11033333322011. .11023333222011. .11022332222011. .11022222222011.
  .11000000000011. .12111111111121. .11111111111111. ................`;
const FRONT = `
  ........ ......22 .....222 ....2222 .....101 .....111 ......11 ....1311
  ...11333 ...1.333 ...1.333 .....333 .....33. .....33. ....111. ........`;
const BACK = `
  ........ ......22 .....222 .....222 .....222 .....111 ......11 ....1311
  ...11131 ...1.333 ...1.333 .....333 .....33. .....33. .....11. ........`;
const CHEER = `
  ........ ..1...22 ..1..222 ..1.2222 ..1..101 ..11.111 ...11.11 ....1311
  .....333 .....333 .....333 .....333 ....33.. ....33.. ...111.. ........`;
const SIDEWAYS = `
  ................ ......2222...... .....222222..... .....22222222...
  .....111101..... .....1111111.... ......1111...... .....13111......
  .....33111111... .....333331111.. .....33333...... .....33333......
  ....333.333..... ....33...33..... ....111..111.... ................`;
const STRIDE = `
  ................ ................ .......2222..... ......222222....
  ......22222222.. ......111101.... ......1111111... ......1111.....1
  .....13111111111 .....3331111111. ....33333....... ....333333......
  ...333..333..... .1333....33..... .11......111.... ................`;

const PLAYER = ["#000", "#fff", "#ff3b30", "#ff5cf0"];
const HOME = ["#000", "#2bf052", "#08591c", "#fff"];

/** @satisfies {Record<string, [picture: string, inks: string[]]>} */
const SPRITES = {
  wall: [WALL, ["#05052e", "#1c2ee0", "#4d66ff"]],
  floor: [FLOOR, ["#000", "#10101c"]],
  target: [TARGET, ["#000", "#1ee8f0"]],
  crate: [CRATE, ["#000", "#ffe600", "#7a5200"]],
  home: [CRATE, HOME],
  ticked: [TICKED_CRATE, HOME],
  front: [FRONT, PLAYER],
  back: [BACK, PLAYER],
  cheer: [CHEER, PLAYER],
  sideways: [SIDEWAYS, PLAYER],
  stride: [STRIDE, PLAYER],
};

/** @typedef {Record<keyof typeof SPRITES, HTMLCanvasElement>} Sprites */

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * @param {[picture: string, inks: string[]]} sprite
 * @param {number} size
 */
function render([picture, inks], size) {
  const full = html("canvas", { width: SIDE, height: SIDE });
  const pen = penOf(full);
  for (const [y, part] of picture.trim().split(/\s+/).entries()) {
    const row = part.length === SIDE ? [...part] : [...part, ...[...part].reverse()];
    for (const [x, ink] of row.entries()) {
      if (ink === ".") continue;
      pen.fillStyle = inks[Number(ink)];
      pen.fillRect(x, y, 1, 1);
    }
  }
  const scaled = html("canvas", { width: size, height: size });
  Object.assign(penOf(scaled), { imageSmoothingEnabled: size < SIDE, imageSmoothingQuality: "high" });
  penOf(scaled).drawImage(full, 0, 0, size, size);
  return scaled;
}

/**
 * @param {number} size The side of a square, in device pixels.
 * @returns {Sprites}
 */
export function spritesAt(size) {
  const entries = Object.entries(SPRITES).map(([name, sprite]) => [name, render(sprite, size)]);
  return Object.fromEntries(entries);
}
