// Which drawing this tab has in its editor. The tab's session holds a copy, so that a reload returns to it whatever
// other tabs have done meanwhile.

import { call } from "../shell/backend.js";
import { toast } from "../shell/notices.js";
import { Drawing, pictureDrafts } from "./drawing.js";
import { ownPictures, study } from "./library.js";
import { BLANK } from "./sketch.js";

/** @import { Size, Sketch, TitledPicture } from "../shell/engine.js" */
/** @import { Kept } from "./drawing.js" */

const SESSION_KEY = "studio.drawing";
/** The first release's one draft. Its states may be those of several pictures, so it must replace none. */
const SHARED_DRAFT = "editor";
/** A file's sketch is the same on any board. */
const ANY_BOARD = /** @type {Size} */ ({ rows: 2, columns: 2 });

/** @type {Drawing | undefined} */
let current;

function remembered() {
  const snapshot = sessionStorage.getItem(SESSION_KEY);
  return (current ??= snapshot ? new Drawing(JSON.parse(snapshot)) : undefined);
}

/**
 * Makes a drawing this tab's. Unsaved work in the one before stays among the drafts.
 * @param {Drawing} drawing
 */
export async function takeUp(drawing) {
  current = drawing;
  drawing.onchange = () => {
    if (drawing === current) sessionStorage.setItem(SESSION_KEY, JSON.stringify(drawing.snapshot()));
  };
  drawing.onchange();
  await drawing.secure();
  return drawing;
}

/** Settles once this tab's work is among the drafts, and tells whether there is any. */
export async function putAside() {
  await remembered()?.secure();
  return current?.isUnsaved ?? false;
}

/** This tab's drawing, or else the latest draft, or else a blank one. */
export async function latestDrawing() {
  const own = remembered();
  if (own) return own;
  const [kept] = await pictureDrafts();
  if (!kept) return blankDrawing();
  toast("This is the draft that you left. New picture begins another.");
  return resume(kept);
}

/** It gets the first slot that no picture or draft has. */
export async function blankDrawing() {
  const [pictures, drafts] = await Promise.all([ownPictures(), pictureDrafts()]);
  const taken = new Set([...pictures.map(({ title }) => title), ...drafts.map(({ draft }) => draft.slot)]);
  let slot = 0;
  while (taken.has(String(slot))) slot++;
  return Drawing.of(BLANK, String(slot), null);
}

/** @param {Kept} kept */
export async function resume({ slot, draft }) {
  const origin = slot.id === SHARED_DRAFT ? null : draft.origin;
  const saved = origin ? (await study({ png: origin }, ANY_BOARD)).sketch : null;
  return new Drawing({ draft: { ...draft, origin }, saved, kept: slot });
}

/**
 * @param {string} png
 * @returns {Promise<{png: string, sketch: Sketch}>}
 */
async function inFourColours(png) {
  const { side, sketch } = await study({ png }, ANY_BOARD);
  if (sketch) return { png, sketch };
  toast("The editor works in four colours, so this is a four-colour copy.");
  const copy = await call("convert", { file: png, conversion: { side, colours: "four" } });
  return { png: copy.png, sketch: /** @type {Sketch} */ ((await study(copy, ANY_BOARD)).sketch) };
}

/** @param {TitledPicture} picture One that is kept nowhere yet. */
export const newDrawingOf = async ({ title, png }) => Drawing.of((await inFourColours(png)).sketch, title, null);

/** @param {TitledPicture} picture One that is saved, or in the gallery. */
export async function savedDrawingOf(picture) {
  const { png, sketch } = await inFourColours(picture.png);
  return Drawing.of(sketch, picture.title, png);
}

/**
 * The same, or the draft that an edit of it has left.
 * @param {TitledPicture} picture
 */
export async function editOf(picture) {
  const [saved, drafts] = await Promise.all([savedDrawingOf(picture), pictureDrafts()]);
  const { origin, slot } = saved.snapshot().draft;
  const kept = drafts.find(
    ({ draft }) => draft.origin === origin && draft.slot === slot && draft.begun.every((index) => index > draft.at),
  );
  if (!kept) return saved;
  toast("These are the changes that you left unsaved.");
  return resume(kept);
}
