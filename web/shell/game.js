// The game in this tab. Actions join one queue, so none is dropped or reordered.

import { call, playAndSave } from "./backend.js";
import { Clock } from "./clock.js";
import { toast } from "./notices.js";

/** @import { Frame, Start } from "./types.js" */

/**
 * @typedef {{length: number, millis: number, tallies: Record<string, number>}} Best
 * @typedef {{puzzle: string, title: string, wins: number, unaided: Best | null, assisted: Best | null}} Results
 * @typedef {{puzzle: string, title: string, length: number, millis: number, won: boolean}} Summary
 * @typedef {{do: string} & Record<string, unknown>} Action
 */

/**
 * @typedef {object} Reply
 * @property {unknown} game The document, which the page never looks into.
 * @property {Frame} frame
 * @property {Summary} summary
 * @property {string} id
 * @property {number} revision
 * @property {boolean} forked
 * @property {Results | null} record Set when this action won the round.
 */

/**
 * @param {Start} start
 * @returns {Action}
 */
export function startAction(start) {
  const seed = crypto.getRandomValues(new Uint32Array(2)).reduce((text, word) => text + word.toString(36), "");
  return { do: "start", ...start, recipe: start.recipe && { seed, ...start.recipe } };
}

export class Game {
  /** @type {{id: string | null, revision: number, game: unknown}} */
  #held = { id: null, revision: 0, game: null };
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Reply | null} */
  #reply = null;
  #puzzle;
  #listener;

  /**
   * @param {string} puzzle
   * @param {(reply: Reply, quiet: boolean) => void} listener Hears of each action that the engine accepts.
   *   A quiet one has left the board as it was.
   * @param {AbortSignal} signal
   */
  constructor(puzzle, listener, signal) {
    this.#puzzle = puzzle;
    this.#listener = listener;
    this.clock = new Clock(signal);
  }

  /** @returns {Reply} The engine's last word. */
  get reply() {
    if (!this.#reply) throw new Error("the game has not begun");
    return this.#reply;
  }

  /** @returns {Frame} */
  get frame() {
    return this.reply.frame;
  }

  /**
   * Takes up a stored game.
   * @param {string} id
   * @param {{revision: number, body: unknown}} stored
   * @returns {Promise<void>}
   */
  resume(id, { revision, body }) {
    this.#held = { id, revision, game: body };
    return this.act({ do: "open" });
  }

  /**
   * Fails with a `Fault` if the engine refuses.
   * @param {Action | (() => Action | null)} action A function is asked when its turn comes, and may pass.
   * @returns {Promise<void>}
   */
  act(action) {
    const done = this.#queue.then(() => this.#send(typeof action === "function" ? action() : action));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @returns {Promise<unknown>} Settles once all actions so far have. */
  idle() {
    return this.#queue;
  }

  /** @param {Action | null} action */
  async #send(action) {
    if (!action) return;
    const request = { ...this.#held, puzzle: this.#puzzle, action };
    /** @type {Reply} */
    let reply;
    if (action.do === "learn") {
      // It is saved with the next move, so a tab that only looks at a game never writes to it.
      reply = { ...this.reply, ...(await call("play", request)), forked: false };
    } else {
      const millis = Math.max(0, Math.floor(this.clock.unsent()));
      reply = await playAndSave({ ...request, millis });
      this.clock.sent(millis);
    }
    this.#held = { id: reply.id, revision: reply.revision, game: reply.game };
    this.#reply = reply;
    if (reply.forked) toast("This game moved on somewhere else, so you now play a copy. Both are kept.");
    this.#listener(reply, action.do === "learn" || action.do === "hint");
  }
}
