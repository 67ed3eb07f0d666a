// The pictures: those that come with the program, and the player's own, which are kept by title.

import { call, shelf } from "../shell/backend.js";
import { toBase64 } from "../shell/files.js";

/** @import { Colour, Picture, Size, Sketch, Study } from "./types.js" */

export const MAX_TITLE = 80;
/** In base64, this still fits in a request. */
const MAX_MEGABYTES = 70;

const pictures = shelf("pictures");
/** A bare title such as ".." would not survive in an address. */
const PREFIX = "picture:";

/** @type {Promise<(Picture & {name: string})[]> | undefined} */
let listed;

/** The pictures that come with the program. */
export function builtIn() {
  listed ??= call("gallery", {}).catch((error) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

/** @returns {Promise<Picture[]>} Newest first. */
export const ownPictures = async () =>
  (await pictures.list()).map(({ key, summary }) => ({ title: key.slice(PREFIX.length), png: summary.png }));

/** @type {(title: string) => Promise<string | undefined>} */
export const findOwn = async (title) => (await pictures.get(PREFIX + title))?.summary.png;

/**
 * The file is the summary, so that one list draws the whole gallery.
 * @param {Picture} picture
 */
export const save = ({ title, png }) => pictures.put(PREFIX + title, { png }, {});

/** @param {string} title */
export const remove = (title) => pictures.remove(PREFIX + title);

/**
 * Saves a picture without replacing another, and gives the title that it got.
 * @param {Picture} picture
 */
export async function saveBeside({ title, png }) {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? title : `${title} ${copy}`;
    const there = await findOwn(free);
    if (!there) await save({ title: free, png });
    if (!there || there === png) return free;
  }
}

/** @type {(picture: {png: string} | {sketch: Sketch}, board: Size) => Promise<Study>} */
export const study = (picture, board) => call("study", { picture, board });

/**
 * A photo's bytes, as the engine takes them.
 * @param {File} file
 */
export async function readPhoto(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB`);
  return toBase64(file);
}

/** @param {File} file */
export const titleOf = (file) => [...file.name.replace(/\.\w+$/, "")].slice(0, MAX_TITLE).join("") || "Photo";

/** @param {string} png */
export const dataUrl = (png) => `data:image/png;base64,${png}`;

/** @param {Colour} colour */
export const css = (colour) => `rgb(${colour})`;
