// A photo that is being converted. Its working copy converts at once; a crop is sharp only when cut from the file.

import { call } from "../shell/backend.js";
import { html } from "../shell/dom.js";
import { dataUrl, readPhoto } from "./library.js";

/** @import { Crop } from "../shell/engine.js" */

/** @typedef {Awaited<ReturnType<typeof openPhoto>>} Photo Its crops are in the pixels of its `image`. */

/** @param {File} picked */
export async function openPhoto(picked) {
  const file = await readPhoto(picked);
  const { png, original, usual } = await call("photo", { file });
  const image = html("img", { src: dataUrl(png), alt: "", draggable: "false" });
  await image.decode();
  const [width, height] = original;
  const scale = Math.max(width, height) / Math.max(image.naturalWidth, image.naturalHeight);
  /** The crop that was last cut from the file. */
  let detail = { of: "", png: "" };

  /** @param {Crop} crop */
  function inOriginal({ x, y, side }) {
    const length = Math.min(Math.round(side * scale), width, height);
    const place = (/** @type {number} */ at, /** @type {number} */ end) =>
      Math.min(Math.round(at * scale), end - length);
    return { x: place(x, width), y: place(y, height), side: length };
  }

  return {
    image,
    usual,

    /**
     * The sharpest source at hand, and the part of it to convert.
     * @param {Crop | null} crop
     */
    source: (crop) => (JSON.stringify(crop) === detail.of ? { file: detail.png, crop: null } : { file: png, crop }),

    /**
     * Cuts a crop from the file, which takes as long as opening it did.
     * @param {Crop | null} crop
     */
    async sharpen(crop) {
      const of = JSON.stringify(crop);
      if (!crop || scale === 1 || of === detail.of) return;
      detail = { of, png: (await call("photo", { file, crop: inOriginal(crop) })).png };
    },
  };
}
