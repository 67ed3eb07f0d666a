// Carries requests to the engine in Web Workers.
//
// One worker makes moves and keeps the store. Each call that may take long has a worker to itself, so that no move
// waits for it, and an abandoned search is stopped by ending its worker.

import { compileEngine } from "./compile.js";

/** @import { Answer, Letter } from "../web/shell/transport.js" */

const SLOW_CALLS = /^call\/(search|scramble|worksheet|solveSketch|advise|review|rescue|photo|convert|page|rooms)$/;
/** Most abandoned searches end within this time, which saves starting another worker. */
const GRACE_MILLIS = 600;
const MOST_IDLE = 2;
/** A worker never gives memory back, so one that has grown past this is not used again. */
const BLOATED_BYTES = 250_000_000;

const STOPPED = "the engine has stopped. Check your connection, and reload the page";

const engine = compileEngine();

/** @type {Map<string, Blob>} The solvers' tables that any worker has built. */
const tables = new Map();

/** A worker, and the requests that it has yet to answer. */
class Hand {
  #worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #sent = 0;
  #ended = false;
  /** Whether it may be given more work. */
  fit = true;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      if (data.table) return void tables.set(data.name, data.table);
      if (data.treasured) void navigator.storage?.persist();
      this.fit &&= data.bytes < BLOATED_BYTES;
      this.#waiting.get(data.id)?.resolve(data.answer);
      this.#waiting.delete(data.id);
    };
    this.#worker.onerror = () => this.dismiss();
  }

  /**
   * @param {Letter} letter
   * @returns {Promise<Answer>}
   */
  async ask(letter) {
    const id = this.#sent++;
    if (this.#ended) throw new Error(STOPPED);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      engine.then((module) => this.#worker.postMessage({ id, letter, module, tables })).catch(reject);
    });
  }

  /** @returns {boolean} */
  get busy() {
    return this.#waiting.size > 0;
  }

  dismiss() {
    [this.fit, this.#ended] = [false, true];
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(new Error(STOPPED));
    this.#waiting.clear();
  }
}

let mover = new Hand();
/** @type {Hand[]} The last to have worked comes last: it is the likeliest to hold the tables. */
const idle = [new Hand()];

/** @type {Promise<unknown> | null} Settles when the player comes back to a page that they have left. */
let away = null;
// Safari freezes a page that Back may return to. A transaction that froze with it would lock every other page out.
addEventListener("pagehide", () => {
  mover.dismiss();
  away = new Promise((back) => addEventListener("pageshow", back, { once: true })).then(() => (away = null));
});

/**
 * @param {Letter} letter
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
async function workApart(letter, signal) {
  const last = idle.pop();
  const hand = last?.fit ? last : new Hand();
  if (idle.length === 0) idle.push(new Hand());
  const finished = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const abandon = () => {
        const timer = setTimeout(() => hand.dismiss(), GRACE_MILLIS);
        answered.finally(() => clearTimeout(timer));
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abandon, { signal: finished.signal });
      const answered = hand.ask(letter).then((answer) => {
        if (hand.fit) idle.push(hand);
        else hand.dismiss();
        if (idle.length > MOST_IDLE) idle.shift()?.dismiss();
        resolve(answer);
      }, reject);
    });
  } finally {
    finished.abort();
  }
}

/**
 * @param {Letter} letter
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function deliver(letter, signal) {
  signal?.throwIfAborted();
  if (SLOW_CALLS.test(letter.path)) return workApart(letter, signal);
  if (away) await away;
  if (!mover.fit && !mover.busy) {
    mover.dismiss();
    mover = new Hand();
  }
  const answer = await mover.ask(letter);
  signal?.throwIfAborted();
  return answer;
}

// Browsers offer service workers on HTTPS and localhost only. Elsewhere the site needs its host.
const keepOffline = () => navigator.serviceWorker?.register("offline.js").catch(() => {});
engine.then(keepOffline, () => {});
