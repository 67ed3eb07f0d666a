// Documents by shelf and key, in IndexedDB. They behave as those of `src/store/shelf.rs` do.

import { Refusal } from "./refusal.js";

/** @typedef {{shelf: string, key: string, revision: number, updated: number, summary: any}} Listing */

const VERSION = 1;
const MAX_KEY = 1024;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("unscramble", VERSION);
  request.onupgradeneeded = () => {
    // Bodies are kept apart, so that a list does not read them.
    const listings = request.result.createObjectStore("listings", { keyPath: ["shelf", "key"] });
    listings.createIndex("age", ["shelf", "updated"]);
    request.result.createObjectStore("bodies");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/**
 * @param {string} shelf
 * @param {string} key
 * @returns {string[]}
 */
function place(shelf, key) {
  const { length } = new TextEncoder().encode(key);
  if (length < 1 || length > MAX_KEY)
    throw new Refusal("request", `a name takes 1 to ${MAX_KEY} bytes, and this one takes ${length}`);
  return [shelf, key];
}

/** @type {(shelf: string) => IDBKeyRange} */
const whole = (shelf) => IDBKeyRange.bound([shelf, 0], [shelf, Infinity]);

export class Shelves {
  #listings;
  #bodies;

  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.#listings = transaction.objectStore("listings");
    this.#bodies = transaction.objectStore("bodies");
  }

  /**
   * @param {string} shelf
   * @returns {Promise<Listing[]>} Newest first.
   */
  async list(shelf) {
    return (await result(this.#listings.index("age").getAll(whole(shelf)))).reverse();
  }

  /**
   * @param {string} shelf
   * @param {string} key
   * @returns {Promise<{revision: number, summary: any, body: any} | null>}
   */
  async get(shelf, key) {
    const read = [this.#listings, this.#bodies].map((store) => result(store.get(place(shelf, key))));
    const [listing, body] = await Promise.all(read);
    return listing ? { revision: listing.revision, summary: listing.summary, body: JSON.parse(body) } : null;
  }

  /**
   * @param {string} shelf
   * @param {string} key
   * @returns {Promise<number>} 0 if there is no such document.
   */
  async revision(shelf, key) {
    return (await result(this.#listings.get(place(shelf, key))))?.revision ?? 0;
  }

  /**
   * The document becomes the shelf's newest, even if the clock has not moved on.
   * @param {string} shelf
   * @param {string} key
   * @param {unknown} summary
   * @param {unknown} body
   * @returns {Promise<number>} Its revision.
   */
  async put(shelf, key, summary = null, body = null) {
    const last = result(this.#listings.index("age").openCursor(whole(shelf), "prev"));
    const [newest, before] = await Promise.all([last, this.revision(shelf, key)]);
    const updated = Math.max(Date.now(), (newest?.value.updated ?? 0) + 1);
    this.#listings.put({ shelf, key, revision: before + 1, updated, summary });
    this.#bodies.put(JSON.stringify(body), place(shelf, key));
    return before + 1;
  }

  /**
   * @param {string} shelf
   * @param {string} key
   */
  remove(shelf, key) {
    for (const store of [this.#listings, this.#bodies]) store.delete(place(shelf, key));
  }
}

/**
 * Runs `work` as one transaction, and answers once that is committed. `work` may await nothing but the shelves.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelves: Shelves) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withShelves(mode, work) {
  try {
    const transaction = (await (opening ??= open())).transaction(["listings", "bodies"], mode);
    return await new Promise((resolve, reject) => {
      const working = work(new Shelves(transaction));
      transaction.oncomplete = () => resolve(working);
      transaction.onabort = () => reject(transaction.error);
      working.catch((error) => {
        reject(error);
        if (!transaction.error) transaction.abort();
      });
    });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const known = {
      VersionError: "your games were saved by a newer Unscramble; close its tabs and open it again",
      QuotaExceededError: "this browser has no room left to save in",
    };
    const reason = Object.entries(known).find(([name]) => name === error.name)?.[1];
    throw new Refusal("storage", reason ?? `this browser cannot keep your games: ${error.message}`);
  }
}
