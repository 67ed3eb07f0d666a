// The pictures: those that come with the program, and the player's own, which are kept by title.

import { call, profile } from "../shell/backend.js";
import { toBase64 } from "../shell/files.js";

/** @import { Listed, Size, Source, Study, TitledPicture } from "../shell/engine.js" */
/** @import { Colour } from "./types.js" */

export const MAX_TITLE = 80;
/** In base64, this still fits in a request. */
const MAX_MEGABYTES = 70;

/** @type {Promise<Listed[]> | undefined} */
let listed;

/** The pictures that come with the program. */
export function builtIn() {
  listed ??= call("gallery", null).catch((error) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

/** @returns {Promise<TitledPicture[]>} Newest first. */
export const ownPictures = () => profile("pictures", null);

/** @type {(title: string) => Promise<string | undefined>} */
export const findOwn = async (title) => (await ownPictures()).find((picture) => picture.title === title)?.png;

/**
 * Saves a picture without replacing another, and gives the title that it got.
 * @param {TitledPicture} picture
 */
export const saveBeside = async (picture) => (await profile("keepPicture", { picture, opened: null })).title;

/** @type {(picture: Source, board: Size) => Promise<Study>} */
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
