// Documents by shelf and key, in IndexedDB. The engine decides what is read and written.

import { Refusal } from "./refusal.js";

/** @import { Fetched, Read, Write } from "../../web/shell/engine.js" */

const VERSION = 1;
/** @type {Record<string, string | undefined>} The failures that another connection would not mend. */
const LASTING_FAILURES = {
  VersionError: "your games were saved by a newer Unscramble; close its tabs and open it again",
  QuotaExceededError: "this browser has no room left to save in",
};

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

/** @type {(stored: {key: string, revision: number, updated: number, summary: unknown}) => Fetched["listings"][0]} */
const listingOf = ({ key, revision, updated, summary }) => ({
  key,
  revision,
  updated,
  summary: JSON.stringify(summary ?? null),
});

class Shelves {
  #listings;
  #bodies;

  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.#listings = transaction.objectStore("listings");
    this.#bodies = transaction.objectStore("bodies");
  }

  /**
   * @param {Read} read
   * @returns {Promise<Fetched>}
   */
  async read(read) {
    if (read.of === "shelf") return { read, listings: (await this.#newest(read)).map(listingOf), body: null };
    const found = await result((read.of === "body" ? this.#bodies : this.#listings).get([read.shelf, read.key]));
    if (read.of === "body") return { read, listings: [], body: found ?? null };
    return { read, listings: found ? [listingOf(found)] : [], body: null };
  }

  /** @param {{shelf: string, limit: number | null}} read */
  async #newest({ shelf, limit }) {
    const [byAge, whole] = [this.#listings.index("age"), IDBKeyRange.bound([shelf, 0], [shelf, Infinity])];
    if (limit === null) return (await result(byAge.getAll(whole))).reverse();
    const request = byAge.openCursor(whole, "prev");
    const listings = [];
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      if (listings.push(cursor.value) >= limit) break;
      cursor.continue();
    }
    return listings;
  }

  /** @param {Write} write */
  write({ shelf, key, document }) {
    if (!document) return [this.#listings, this.#bodies].forEach((store) => store.delete([shelf, key]));
    const [listing, body] = document;
    this.#listings.put({ shelf, ...listing, summary: JSON.parse(listing.summary) });
    this.#bodies.put(body, [shelf, key]);
  }
}

/**
 * @template T
 * @param {(shelves: Shelves) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function attempt(work) {
  const transaction = (await (opening ??= open())).transaction(["listings", "bodies"], "readwrite");
  return new Promise((resolve, reject) => {
    const working = work(new Shelves(transaction));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error ?? new DOMException("the connection was lost", "AbortError"));
    // Aborting fails only if the transaction has ended already.
    working.catch((error) => (reject(error), transaction.abort())).catch(() => {});
  });
}

/**
 * Runs `work` as one transaction, and answers once that is committed. `work` may await nothing but the shelves.
 * A browser may drop its connection without a word, so a failure gets one more try on a new one.
 * @template T
 * @param {(shelves: Shelves) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(work) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(work);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      opening?.then((database) => database.close()).catch(() => {});
      opening = undefined;
      const reason = LASTING_FAILURES[error.name];
      if (reason || tries > 1)
        throw new Refusal("storage", reason ?? `this browser cannot keep your games: ${error.message}`);
    }
  }
}
