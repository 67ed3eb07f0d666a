// Documents by bucket and key, in IndexedDB. The engine decides what is read and written.

import { ApiError } from "./error.js";

/** @import { Fetched, Read, Write } from "../../web/shell/engine.js" */

const VERSION = 1;
const NO_STORAGE = "this browser cannot keep your games just now. Let this site store data, and reload it";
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
    // Bodies are kept apart, so that a list does not read them. A listing's bucket is stored as `shelf`.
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

class Buckets {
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
    if (read.of === "bucket") return { read, listings: (await this.#newest(read)).map(listingOf), body: null };
    const found = await result((read.of === "body" ? this.#bodies : this.#listings).get([read.bucket, read.key]));
    if (read.of === "body") return { read, listings: [], body: found ?? null };
    return { read, listings: found ? [listingOf(found)] : [], body: null };
  }

  /** @param {{bucket: string, limit: number | null}} read */
  async #newest({ bucket, limit }) {
    const [byAge, whole] = [this.#listings.index("age"), IDBKeyRange.bound([bucket, 0], [bucket, Infinity])];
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
  write({ bucket, key, document }) {
    if (!document) return [this.#listings, this.#bodies].forEach((store) => store.delete([bucket, key]));
    const [listing, body] = document;
    this.#listings.put({ shelf: bucket, ...listing, summary: JSON.parse(listing.summary) });
    this.#bodies.put(body, [bucket, key]);
  }
}

/**
 * @template T
 * @param {(buckets: Buckets) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function attempt(work) {
  const transaction = (await (opening ??= open())).transaction(["listings", "bodies"], "readwrite");
  return new Promise((resolve, reject) => {
    const working = work(new Buckets(transaction));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error ?? new DOMException("the connection was lost", "AbortError"));
    // Aborting fails only if the transaction has ended already.
    working.catch((error) => (reject(error), transaction.abort())).catch(() => {});
  });
}

/**
 * Runs `work` as one transaction, and answers once that is committed. `work` may await nothing but the buckets.
 * A browser may drop its connection without a word, so a failure gets one more try on a new one.
 * @template T
 * @param {(buckets: Buckets) => Promise<T>} work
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
      if (reason || tries > 1) throw new ApiError({ kind: "storage", message: reason ?? NO_STORAGE });
    }
  }
}
