// Carries requests to the engine in Web Workers.
//
// One worker makes moves and keeps the store. Each call that may take long has a worker to itself, so that no move
// waits for it, and an abandoned search is stopped by ending its worker.

/** @import { Answer, Letter } from "../web/shell/transport.js" */

const SLOW_CALLS = /^call\/(search|solveSketch|advise|review|rescue|photo|convert|page|rooms)$/;
/** Most abandoned searches end within this time, which saves starting another worker. */
const GRACE_MILLIS = 600;
const MOST_IDLE = 2;
/** A worker never gives memory back, so one that has grown past this is not used again. */
const BLOATED_BYTES = 250_000_000;

const engine = WebAssembly.compileStreaming(fetch(new URL("engine.wasm", import.meta.url)));

/** @type {Map<string, Blob>} The solvers' tables that any worker has built. */
const tables = new Map();

/** @type {(message: string) => Answer} */
const failure = (message) => ({ ok: false, text: JSON.stringify({ kind: "internal", message }) });

/** A worker, and the requests that it has yet to answer. */
class Hand {
  #worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #sent = 0;
  /** Whether it may be given more work. */
  fit = true;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      if (data.table) return void tables.set(data.name, data.table);
      if (data.treasured) void navigator.storage?.persist();
      this.fit &&= data.bytes < BLOATED_BYTES;
      this.#waiting.get(data.id)?.(data.answer);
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
    /** @type {Promise<Answer>} */
    const answer = new Promise((resolve) => this.#waiting.set(id, resolve));
    this.#worker.postMessage({ id, letter, module: await engine, tables });
    return answer;
  }

  /** @returns {boolean} */
  get busy() {
    return this.#waiting.size > 0;
  }

  dismiss() {
    this.fit = false;
    this.#worker.terminate();
    for (const resolve of this.#waiting.values()) resolve(failure("the engine has stopped; reload the page"));
    this.#waiting.clear();
  }
}

let mover = new Hand();
/** @type {Hand[]} The last to have worked comes last: it is the likeliest to hold the tables. */
const idle = [new Hand()];

/**
 * @param {Letter} letter
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
async function workApart(letter, signal) {
  const hand = idle.pop() ?? new Hand();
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
