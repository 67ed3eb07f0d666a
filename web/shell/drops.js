// Files that are dropped on the page. While a dialog is open they are that dialog's, and never the game's behind it.

import { report, toast } from "./notices.js";

/** @typedef {(files: File[]) => unknown} Taker */

/** @type {WeakMap<Element, Taker>} */
const takers = new WeakMap();

/**
 * Lets a dialog take files. Any other refuses them.
 * @param {HTMLDialogElement} dialog
 * @param {Taker} take
 */
export const takeDrops = (dialog, take) => void takers.set(dialog, take);

/**
 * @param {(file: File) => Promise<unknown>} take
 * @returns {Taker} Takes files in turn, and goes on after one that is refused.
 */
export const oneByOne = (take) => async (files) => {
  for (const file of files) await take(file).catch(report);
};

/** @param {Taker} take For when no dialog is open. */
export function watchDrops(take) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const taker = dialog ? takers.get(dialog) : take;
    if (taker) taker(files);
    else toast(`“${dialog?.ariaLabel}” takes no files. Close it, and drop the file again.`);
  });
}
