// Pictures out of the page: as PNG files, and as pages that play by themselves.

import { call } from "../shell/backend.js";
import { download } from "../shell/files.js";
import { toast } from "../shell/notices.js";

/** @import { TitledPicture } from "../shell/engine.js" */

/** @param {TitledPicture} picture */
export function exportPng({ title, png }) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  download(`${title}.png`, bytes);
}

/**
 * Writes one puzzle, or a menu of several.
 * @param {string} title
 * @param {TitledPicture[]} pictures
 */
export async function writePage(title, pictures) {
  download(`${title}.html`, await call("page", { title, pictures }));
  toast("The page is in your downloads. Send it to a friend: it plays in any browser.");
}
