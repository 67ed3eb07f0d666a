// The page's only way to the engine and the store.

import { deliver } from "./transport.js";

/** @import { Shelf } from "./types.js" */

/** The engine's or the store's reason for saying no. */
export class Fault extends Error {
  /** @param {{kind: string, message: string, cells?: number[]}} fault */
  constructor({ kind, message, cells = [] }) {
    super(message);
    this.kind = kind;
    this.cells = cells;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [request]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function send(method, path, request, signal) {
  const { ok, text } = await deliver({ method, path, body: JSON.stringify(request) }, signal);
  const reply = JSON.parse(text || "null");
  if (!ok || reply?.fault) throw new Fault(reply.fault ?? reply);
  return reply;
}

/**
 * Makes one of the engine's calls.
 * @param {string} name
 * @param {unknown} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export const call = (name, request, signal) => send("POST", `call/${name}`, request, signal);

/**
 * Acts on a game and autosaves it.
 * @param {unknown} request
 * @returns {Promise<import("./game.js").Reply>}
 */
export const playAndSave = (request) => send("POST", "game", request);

/**
 * @param {string} name
 * @returns {Shelf}
 */
export function shelf(name) {
  /** @param {string} key */
  const path = (key) => `shelf/${name}/${encodeURIComponent(key)}`;
  return {
    list: () => send("GET", `shelf/${name}`),
    get: (key) => send("GET", path(key)),
    put: async (key, summary, body, revision) => (await send("PUT", path(key), { summary, body, revision })).revision,
    remove: (key) => send("DELETE", path(key)),
  };
}
