// The six faces that have been taken. The tab keeps them through a reload, until their cube is in a game.

import { call } from "../shell/backend.js";
import { html } from "../shell/dom.js";

/** @import { SightRequest, Sighting } from "../shell/engine.js" */

/**
 * @typedef {object} Shot
 * @property {string} image A JPEG file as a data address.
 * @property {number} aspect Its width by its height.
 * @property {Sighting} face
 * @property {boolean} [live] Whether it is from the camera, and so certainly not mirrored.
 * @property {boolean} [lost] Whether no face was found, so that the grid is yet to be placed.
 */

const KEY = "unscramble.scan";

/** @returns {(Shot | null)[]} */
export const shots = () => JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? Array(6).fill(null);

/** @type {(index: number, shot: Shot | null) => void} */
export const keepShot = (index, shot) => sessionStorage.setItem(KEY, JSON.stringify(shots().with(index, shot)));

export const forgetShots = () => sessionStorage.removeItem(KEY);

/**
 * Copies a part of a picture as a JPEG file that is small enough to keep six of.
 * @param {CanvasImageSource} source
 * @param {[x: number, y: number, width: number, height: number]} part
 * @param {number} side The most pixels on a side.
 */
export function snapshot(source, part, side) {
  const scale = Math.min(1, side / Math.max(part[2], part[3]));
  const [width, height] = [part[2], part[3]].map((length) => Math.ceil(length * scale));
  const canvas = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, ...part, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

/**
 * Has the engine find a face, or measure it where `grid` says.
 * @param {string} image
 * @param {Omit<SightRequest, "file">} [request]
 */
export const sight = (image, request) => call("sight", { file: image.split(",")[1], ...request });

/**
 * @param {string} image
 * @param {import("../shell/engine.js").FaceGrid} grid
 */
export const measure = async (image, grid) => /** @type {Sighting} */ ((await sight(image, { grid }))?.face);
