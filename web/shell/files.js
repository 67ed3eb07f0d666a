// Files in and out of the page.

import { html } from "./dom.js";

/** @type {Set<HTMLInputElement>} Safari would collect an input that nothing holds while its picker is open. */
const pickers = new Set();

/**
 * Asks the player for files. Gives none if they cancel.
 * @param {string} [accept] As the attribute of that name. iOS greys out every file whose extension it does not know.
 * @param {boolean} [multiple]
 * @returns {Promise<File[]>}
 */
export function pickFiles(accept = "", multiple = false) {
  return new Promise((resolve) => {
    /** @returns {void} */
    const done = () => (pickers.delete(input), resolve([...(input.files ?? [])]));
    const input = html("input", { type: "file", accept, multiple, onchange: done, oncancel: done });
    pickers.add(input);
    input.click();
  });
}

/**
 * A file's bytes as the engine's calls take them.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * Hands the player a file to keep.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
