// Fetches the parts of the page that are not needed at its start.

import { call } from "./backend.js";
import { html } from "./dom.js";

/** A browser remembers a module that it could not fetch, so only a reload mends this. */
export class MissingPart extends Error {}

/** @type {Set<string>} */
const loaded = new Set();

/** @param {string} href */
const loadStyle = (href) =>
  new Promise((onload, onerror) => document.head.append(html("link", { rel: "stylesheet", href, onload, onerror })));

/**
 * @template T
 * @param {() => Promise<T>} load Imports its module.
 * @param {string} style The address of its style sheet.
 * @returns {Promise<T>}
 */
export async function loadPart(load, style) {
  if (loaded.has(style)) return load();
  // A call waits for a server that is away, which an import does not.
  await call("catalogue", null);
  try {
    const [module] = await Promise.all([load(), loadStyle(style)]);
    loaded.add(style);
    return module;
  } catch (cause) {
    console.warn(cause);
    throw new MissingPart("a part of the page could not be fetched. Check your connection, and try again", { cause });
  }
}

/** The list of solves, and the timer for a real cube. */
export const loadTimes = () => loadPart(() => import("../times/times.js"), "times/times.css");
