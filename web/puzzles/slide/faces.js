// What the pieces show: a picture, numbers or letters.

import { openDialog } from "../../shell/dialog.js";
import { button, html } from "../../shell/dom.js";

/** @typedef {import("../../shell/types.js").Host} Host */
/** @typedef {{name: string, title: string, png: string}} Exhibit */

/**
 * @typedef {object} Face
 * @property {"picture" | "numbers" | "letters"} face
 * @property {string | {png: string}} picture A name from the gallery, or a PNG file in base64.
 */

/** @typedef {Face & {shuffled: boolean}} Look */

/** The most pixels on a side of a picture. */
const MAX_SIDE = 512;

/** Pieces of fewer pixels than this differ only by slivers. */
const LEAST_PIXELS = 16;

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

/** @type {Promise<Exhibit[]> | undefined} */
let listed;

/** @param {Host} host */
function gallery(host) {
  listed ??= host.call("gallery", {}).catch((error) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

/** @param {string} png */
const dataUrl = (png) => `data:image/png;base64,${png}`;

/**
 * Decodes a picture. Rejects unless it is in the gallery or is a small PNG.
 * @param {Host} host
 * @param {Face["picture"]} picture
 * @returns {Promise<HTMLImageElement>}
 */
export async function loadPicture(host, picture) {
  const found = typeof picture === "string" ? (await gallery(host)).find(({ name }) => name === picture) : picture;
  if (!found || !/^iVBORw0KGgoAAAANSUhEU[\w+/]+=*$/.test(found.png)) throw new Error("no such picture");
  // The header gives the size, so a huge picture is refused before it takes any memory.
  const header = new DataView(Uint8Array.from(atob(found.png.slice(0, 32)), (c) => c.charCodeAt(0)).buffer);
  if (Math.max(header.getUint32(16), header.getUint32(20)) > MAX_SIDE) throw new Error("the picture is too large");
  const image = html("img", { src: dataUrl(found.png) });
  await image.decode();
  return image;
}

/**
 * For each piece in order, whether it cannot be told from another by sight.
 * @param {HTMLImageElement} image
 * @param {number} rows
 * @param {number} columns
 * @returns {boolean[]}
 */
export function findTwins(image, rows, columns) {
  if (image.naturalWidth * image.naturalHeight < LEAST_PIXELS * rows * columns) return Array(rows * columns).fill(true);
  const side = 16;
  const canvas = html("canvas", { width: columns * side, height: rows * side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pieces = Array.from({ length: rows * columns }, (_, cell) => {
    const { data } = context.getImageData((cell % columns) * side, Math.floor(cell / columns) * side, side, side);
    return String.fromCharCode(...data);
  });
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  return pieces.map((piece) => counts.get(piece) !== 1);
}

/**
 * Lets the player choose what the pieces show.
 * @param {Host} host
 * @param {Face} current
 * @param {(face: Face) => void} choose
 */
export async function openFaces(host, current, choose) {
  /** @type {(title: string, sample: HTMLElement, face: Face) => HTMLElement} */
  const option = (title, sample, face) => {
    const chosen = face.face === current.face && face.picture === current.picture;
    const pick = () => {
      dialog.close();
      choose(face);
    };
    return button([sample, title], pick, { class: "slide-option", "aria-pressed": String(chosen), autofocus: chosen });
  };
  /** @param {string} signs */
  const sample = (signs) =>
    html(
      "span",
      { class: "slide-sample", "aria-hidden": "true" },
      [...signs].map((sign) => html("span", {}, sign)),
    );
  const pictures = (await gallery(host)).map(({ name, title, png }) =>
    option(title, html("img", { src: dataUrl(png), alt: "" }), { face: "picture", picture: name }),
  );
  const dialog = openDialog("Choose a picture", [
    html(
      "div",
      { class: "slide-options" },
      pictures,
      option("Numbers", sample("123"), { face: "numbers", picture: current.picture }),
      option("Letters", sample("ABC"), { face: "letters", picture: current.picture }),
    ),
  ]);
}
