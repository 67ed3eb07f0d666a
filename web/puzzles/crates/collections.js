// Collections of rooms: the built-in one, and those that the player has brought.

import { toBase64 } from "../../shell/files.js";

/** @import { Host, Start } from "../../shell/types.js" */

/**
 * @typedef {Record<"title" | "author" | "position" | "category" | "fault", string | null>} Room
 * @typedef {{key: string, title: string, author: string | null, rooms: Room[], text: string}} Collection
 * @typedef {{collection: string, index: number}} Place Where a room is. It is the round's look.
 */

export const BUILT_IN = "built-in";

/**
 * @param {any} look
 * @returns {Place | null}
 */
export const placeOf = (look) => (typeof look?.collection === "string" && Number.isInteger(look.index) ? look : null);

/**
 * A room's title, less any part that only repeats its number.
 * @param {Room} room
 * @param {number} index
 */
export const nameOf = (room, index) =>
  (room.title ?? "").replace(new RegExp(`^(level|room|screen)?[ .#]*0*${index + 1}\\b[ .:]*`, "i"), "");

/**
 * @param {Collection} collection
 * @param {number} index
 * @returns {Start}
 */
export function startOf({ key, title, rooms }, index) {
  const parts = [`Room ${index + 1}`, nameOf(rooms[index], index), key !== BUILT_IN && title];
  return {
    position: rooms[index].position ?? "",
    title: parts.filter(Boolean).join(" · "),
    look: { collection: key, index },
  };
}

export class Collections {
  /** @type {Map<string, Collection>} */
  #loaded = new Map();
  #host;
  #shelf;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#shelf = host.shelf("collections");
  }

  /** @returns {Promise<{key: string, title: string}[]>} */
  async list() {
    const kept = (await this.#shelf.list()).map(({ key, summary }) => ({ key, title: summary.title }));
    return [{ key: BUILT_IN, title: "Unscramble" }, ...kept];
  }

  /**
   * @param {string} key
   * @returns {Promise<Collection | null>} Null for one that is not here, as a link may name.
   */
  async get(key) {
    if (!this.#loaded.has(key) && /^[\w-]{1,40}$/.test(key)) {
      const body = key === BUILT_IN ? await this.#host.call("rooms", {}) : (await this.#shelf.get(key))?.body;
      if (body) this.#loaded.set(key, { ...body, key });
    }
    return this.#loaded.get(key) ?? null;
  }

  /**
   * Reads a file and keeps it. Its key comes from its content, so the same file is kept once.
   * @param {File} file
   * @returns {Promise<Collection>}
   */
  async add(file) {
    const read = await this.#host.call("rooms", { file: await toBase64(file) });
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(read.text));
    const key = new DataView(digest).getBigUint64(0).toString(36);
    const title = (read.title?.length <= 40 && read.title) || file.name.replace(/\.\w+$/, "");
    const collection = { ...read, key, title };
    await this.#shelf.put(key, { title, rooms: read.rooms.length }, collection);
    this.#loaded.set(key, collection);
    return collection;
  }

  /** @param {string} key */
  async remove(key) {
    await this.#shelf.remove(key);
    this.#loaded.delete(key);
  }
}
