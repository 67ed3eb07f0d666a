// The page's only way to the engine and to what the player has stored.

import { deliver } from "./transport.js";

/** @import { EngineCalls, ProfileCalls } from "./engine.js" */

const BUG = "the engine has failed, by a bug or for lack of memory. Try again, or reload the page";
const DAMAGED = "the link or file is damaged, or comes from another version of Unscramble";

/** The engine's or the store's reason for saying no. */
export class ApiError extends Error {
  /** @param {{kind: string, message: string, cells?: number[], technical?: boolean}} fault */
  constructor({ kind, message, cells = [], technical = false }) {
    const plain = kind === "internal" ? BUG : technical ? DAMAGED : undefined;
    if (plain) console.warn(message);
    super(plain ?? message);
    this.kind = kind;
    this.cells = cells;
  }
}

/**
 * @param {string} path
 * @param {unknown} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function send(path, request, signal) {
  const { ok, text } = await deliver({ path, body: JSON.stringify(request) }, signal);
  const reply = JSON.parse(text || "null");
  if (!ok || reply?.fault) throw new ApiError(reply.fault ?? reply);
  return reply;
}

/**
 * Makes one of the engine's calls, which store nothing.
 * @template {keyof EngineCalls} N
 * @param {N} name
 * @param {EngineCalls[N][0]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<EngineCalls[N][1]>}
 */
export const call = (name, request, signal) => send(`call/${name}`, request, signal);

/**
 * Makes one of the calls that read or change what the player has.
 * @template {keyof ProfileCalls} N
 * @param {N} name
 * @param {ProfileCalls[N][0]} request
 * @returns {Promise<ProfileCalls[N][1]>}
 */
export const profile = (name, request) => send(`profile/${name}`, request);

const changes = new EventTarget();

/** Has every list of the player's things in this tab read them again. */
export const announceChange = () => void changes.dispatchEvent(new Event("change"));

/**
 * Calls `refresh` when the player's things may have changed behind a list: by an undo or an import, or in another tab.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function onChange(refresh, signal) {
  changes.addEventListener("change", refresh, { signal });
  addEventListener("focus", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
}
