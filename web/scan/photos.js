// Six photos of the faces, each under the grid that was found in it.

import { button, fill, html, set } from "../shell/dom.js";
import { pickFiles } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { openCorners, photoWithGrid } from "./corners.js";
import { frame, middleSquare, swatch } from "./parts.js";
import { readCube } from "./result.js";
import { forgetShots, keepShot, measure, shots, sight, snapshot } from "./shots.js";

/** The most pixels on a side of a photo that the engine reads. */
const SIDE = 900;

/**
 * @param {File} file
 * @param {number} [index] Without it, the first free place.
 */
export async function addPhoto(file, index = shots().indexOf(null)) {
  if (index < 0) throw new Error(`there are six photos already, so ${file.name} is left out`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is no photo that this browser can open: save it as JPEG or PNG`);
  });
  const aspect = bitmap.width / bitmap.height;
  const image = snapshot(bitmap, [0, 0, bitmap.width, bitmap.height], SIDE);
  bitmap.close();
  const found = (await sight(image))?.face;
  keepShot(index, { image, aspect, face: found ?? (await measure(image, middleSquare(aspect))), lost: !found });
}

/**
 * @param {AbortSignal} signal
 * @returns {import("./screen.js").Page}
 */
export function showPhotos(signal) {
  /** @type {number[]} The photos with stickers in doubt. */
  let doubted = [];
  /** The photo that is being read, or -1. */
  let reading = -1;
  let queue = Promise.resolve();

  const advice = html("p", { class: "scan-advice", role: "status" });
  const tiles = shots().map((_, index) =>
    button("", () => (shots()[index] ? adjust(index) : pick()), { class: "scan-tile" }),
  );
  const main = button("", goOn, { class: "button primary scan-main" });
  const restart = button("Start again", () => (forgetShots(), (doubted = []), draw()), { class: "button quiet" });
  const element = frame(
    "scan-photos",
    { title: "Six photos", back: "#/scan" },
    advice,
    html("div", { class: "scan-tiles" }, tiles),
    html("div", { class: "scan-buttons" }, restart, main),
  );

  const firstLost = () => shots().findIndex((shot) => shot?.lost);

  function draw() {
    const all = shots();
    for (const [index, tile] of tiles.entries()) {
      const shot = all[index];
      const unsure = shot && (doubted.includes(index) || !shot.face.clear);
      const note = index === reading ? "Reading…" : shot?.lost ? "No face found" : unsure && "Check this";
      const picture = shot ? [photoWithGrid(shot), !shot.lost && swatch(shot.face.stickers)] : [icon("add")];
      fill(tile, picture, note && html("small", {}, note));
      const label = shot ? `Photo ${index + 1}. ${note || "Adjust or replace it"}` : `Add photo ${index + 1}`;
      set(tile, { "aria-label": label, "data-filled": shot !== null, "data-doubted": Boolean(shot?.lost || unsure) });
    }
    const missing = all.filter((shot) => !shot).length;
    advice.textContent =
      missing === 6
        ? "Add one photo of each face, in any order and any way up. Even light works best."
        : "Each grid should lie on its face. Tap a photo to move the grid or to replace it.";
    const adding = missing === 6 ? "Choose photos" : `Add ${missing} more`;
    main.textContent = missing ? adding : firstLost() >= 0 ? "Place the grid" : "Read my cube";
    set(main, { "aria-disabled": String(reading >= 0) });
    set(restart, { "aria-disabled": String(missing === 6 || reading >= 0) });
  }

  async function goOn() {
    if (shots().includes(null)) return pick();
    if (firstLost() >= 0) return adjust(firstLost());
    doubted = await readCube(signal);
    draw();
  }

  /**
   * Photos are read in turn. The one that makes six clear ones leads on.
   * @param {File} file
   * @param {number} [index]
   */
  const add = (file, index) =>
    (queue = queue.then(async () => {
      reading = index ?? shots().indexOf(null);
      doubted = doubted.filter((other) => other !== reading);
      draw();
      const added = await addPhoto(file, reading).then(() => true, report);
      reading = -1;
      draw();
      if (added && !signal.aborted && shots().every((shot) => shot?.face.clear && !shot.lost))
        await goOn().catch(report);
    }));

  /** @param {number} [index] The photo to replace. */
  async function pick(index) {
    for (const file of await pickFiles("image/*", index === undefined)) void add(file, index);
  }

  /** @param {number} index */
  const adjust = (index) => openCorners(index, { changed: draw, replace: () => pick(index) });

  draw();
  return { element, drop: async (file) => (await add(file), true) };
}
