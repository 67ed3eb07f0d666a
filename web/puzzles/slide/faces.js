// What the pieces show: a picture, numbers or letters.

import { builtIn, study } from "../../studio/library.js";

/**
 * @typedef {object} Face
 * @property {"picture" | "numbers" | "letters"} face
 * @property {string | {png: string}} picture A name from the gallery, or a PNG file in base64.
 */

/** @typedef {Face & {shuffled: boolean}} Look */

/**
 * Makes a sound look of whatever a round or a link carries.
 * @param {any} look
 * @returns {Look}
 */
export function readLook(look) {
  const { face, picture, shuffled } = look ?? {};
  const own = typeof picture?.png === "string" && { png: picture.png };
  return {
    face: face === "numbers" || face === "letters" ? face : "picture",
    picture: own || (typeof picture === "string" ? picture : "abc"),
    shuffled: shuffled === true,
  };
}

/**
 * A to Z, then AA, AB and so on.
 * @param {number} piece Counted from 1.
 * @returns {string}
 */
export function letters(piece) {
  if (piece === 0) return "";
  return letters(Math.floor((piece - 1) / 26)) + String.fromCharCode(65 + ((piece - 1) % 26));
}

/**
 * Asks the engine how a picture plays. Rejects unless it is in the gallery or is a small, square PNG.
 * @param {Face["picture"]} picture
 * @param {import("../../shell/engine.js").Size} size
 */
export async function loadPicture(picture, size) {
  const found = typeof picture === "string" ? (await builtIn()).find(({ name }) => name === picture) : picture;
  if (!found) throw new Error("no such picture");
  return study({ png: found.png }, size);
}
