// Collections of rooms: the built-in one, and those that the player has brought.

import { toBase64 } from "../../shell/files.js";

/** @import { Host, Start } from "../../shell/types.js" */

/**
 * @typedef {{label: string, steps: string}} Solution
 * @typedef {Record<"title" | "author" | "position" | "category" | "fault", string | null>
 *   & {solutions: Solution[], par: number | null}} Room
 * @typedef {Pick<Room, "title" | "position" | "solutions">} Entry What is written of a room.
 * @typedef {{key: string, title: string, author: string | null, rooms: Room[], text: string}} Collection
 * @typedef {{collection: string, index: number}} Place Where a room is. It is the round's look.
 */

export const BUILT_IN = "built-in";
/** The rooms kept from the editor. */
export const MINE = "mine";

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

/** @param {Entry[]} rooms */
const textOf = (rooms) =>
  rooms
    .flatMap(({ position, title, solutions }) => [
      position,
      `Title: ${title ?? ""}`,
      ...solutions.flatMap(({ label, steps }) => [`${label}:`, steps]),
      "",
    ])
    .join("\n");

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
    const read = await this.read(file);
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(read.text));
    const key = new DataView(digest).getBigUint64(0).toString(36);
    const title = (read.title && read.title.length <= 40 && read.title) || file.name.replace(/\.\w+$/, "");
    return this.#put({ ...read, key, title });
  }

  /**
   * @param {BlobPart} content A file, or its text.
   * @param {Record<string, Solution[]>} [solutions] To add to the rooms of these categories.
   * @returns {Promise<Omit<Collection, "key">>}
   */
  async read(content, solutions) {
    return this.#host.call("rooms", { file: await toBase64(new Blob([content])), solutions });
  }

  /**
   * @param {Entry[]} rooms
   * @returns {Promise<string>} A `.sok` file of them.
   */
  async fileOf(rooms) {
    return (await this.read(textOf(rooms))).text;
  }

  /**
   * Keeps one of the player's own rooms.
   * @param {Entry} room
   * @param {string} replaced The position of a room whose place it takes, if that is there.
   */
  async keep(room, replaced) {
    const rooms = await this.#mine();
    const index = rooms.findIndex(({ position }) => position === replaced);
    if (index < 0) return this.#putMine([...rooms, room]);
    const old = rooms[index];
    const unchecked = old.position === room.position && room.solutions.length === 0;
    return this.#putMine(rooms.with(index, unchecked ? { ...old, title: room.title } : room));
  }

  /** @param {string} position Of one of the player's own rooms. */
  async discard(position) {
    const rest = (await this.#mine()).filter((room) => room.position !== position);
    await (rest.length > 0 ? this.#putMine(rest) : this.remove(MINE));
  }

  /** @returns {Promise<Entry[]>} As stored, since another tab may have added to them. */
  async #mine() {
    return (await this.#shelf.get(MINE))?.body.rooms ?? [];
  }

  /** @param {Entry[]} rooms */
  async #putMine(rooms) {
    return this.#put({ ...(await this.read(`Collection: My rooms\n\n${textOf(rooms)}`)), key: MINE });
  }

  /** @param {Collection} collection */
  async #put(collection) {
    const { key, title, rooms } = collection;
    await this.#shelf.put(key, { title, rooms: rooms.length }, collection);
    this.#loaded.set(key, collection);
    return collection;
  }

  /** @param {string} key */
  async remove(key) {
    await this.#shelf.remove(key);
    this.#loaded.delete(key);
  }
}
