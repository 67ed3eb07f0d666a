// Solve my cube: from a real cube, by camera, photos or painter, to following its solution.

import { fill } from "../shell/dom.js";
import { showCamera } from "./camera.js";
import { showFollowing } from "./following.js";
import { showPhotos } from "./photos.js";
import { showWays } from "./ways.js";

/** @import { Screen } from "../shell/types.js" */

/**
 * One of the screens under `#/scan`.
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {(file: File) => Promise<boolean>} [drop]
 */

/**
 * @param {HTMLElement} app
 * @param {import("../shell/links.js").Address} address
 * @returns {Promise<Screen>}
 */
export async function showScan(app, { opening }) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const fields = new URLSearchParams(location.hash.split("?")[1]);
  document.documentElement.dataset.puzzle = "cube";
  document.title = "Solve my cube · Unscramble";
  const page = fields.has("position")
    ? await showFollowing(opening, signal).catch((error) => (leaving.abort(), Promise.reject(error)))
    : fields.get("by") === "camera"
      ? showCamera(signal)
      : fields.get("by") === "photos"
        ? showPhotos(signal)
        : showWays(fields.has("lost"));
  fill(app, page.element);
  page.element.focus();
  return { leave: async () => leaving.abort(), drop: page.drop };
}
