// The WebAssembly module, and what it asks of its worker. `src/site.rs` is the other half.

import { ApiError } from "./error.js";

/** @typedef {{memory: WebAssembly.Memory, answer: (nameLength: number, requestLength: number) => number}} Exports */

/** @param {string} label */
function encodingName(label) {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return "";
  }
}

export class Engine {
  /** @type {Map<string, Blob>} The tables that other workers have built. */
  tables = new Map();
  #exports = /** @type {Exports} */ ({});
  #call = new Uint8Array();
  #reply = "";
  /** What `src/puzzle/encoding.rs` has asked for, and is about to read. */
  #text = new Uint8Array();

  /**
   * @param {WebAssembly.Module} module
   * @param {(name: string, table: Blob) => void} share Hears of each table that this engine builds.
   * @returns {Promise<Engine>}
   */
  static async start(module, share) {
    const engine = new Engine();
    /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} An address arrives as a signed number. */
    const bytes = (at, length) => new Uint8Array(engine.#exports.memory.buffer, at >>> 0, length);
    /** @type {(at: number, length: number) => string} */
    const text = (at, length) => new TextDecoder().decode(bytes(at, length));
    /** @type {(words: string) => number} */
    const leave = (words) => (engine.#text = new TextEncoder().encode(words)).length;
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const worker = {
      milliseconds: () => performance.now(),
      read_call: (to) => bytes(to, engine.#call.length).set(engine.#call),
      write_reply: (from, length) => (engine.#reply = text(from, length)),
      name_encoding: (label, length) => leave(encodingName(text(label, length))),
      decode_text: (name, nameLength, from, length) =>
        leave(new TextDecoder(text(name, nameLength)).decode(bytes(from, length))),
      read_text(to, length) {
        bytes(to, length).set(engine.#text);
        engine.#text = new Uint8Array();
      },
      holds_table: (name, nameLength) => engine.tables.has(text(name, nameLength)),
      read_table(name, nameLength, to, length) {
        const table = engine.tables.get(text(name, nameLength));
        if (table?.size !== length) return false;
        bytes(to, length).set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(table)));
        return true;
      },
      share_table: (name, nameLength, from, length) => share(text(name, nameLength), new Blob([bytes(from, length)])),
    };
    engine.#exports = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { worker })).exports);
    return engine;
  }

  /** @returns {number} The size of its memory. */
  get bytes() {
    return this.#exports.memory.buffer.byteLength;
  }

  /**
   * @param {string} name In ASCII.
   * @param {string} request
   * @returns {string}
   */
  call(name, request) {
    this.#call = new TextEncoder().encode(name + request);
    if (this.#exports.answer(name.length, this.#call.length - name.length)) return this.#reply;
    throw new ApiError(JSON.parse(this.#reply));
  }
}
