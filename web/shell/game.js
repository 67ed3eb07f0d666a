// The game in this tab. Commands join one queue, so none is dropped or reordered. The coach's searches run beside the
// queue, and only their answers join it.

import { ApiError, call, profile } from "./backend.js";
import { Clock } from "./clock.js";
import { report } from "./notices.js";
import { settings } from "./settings.js";

/** @import { ClockReading, Command, Job, Kind, Opening, PlayReply } from "./engine.js" */

/** How often the clock is stored while no move is made, in case the tab ends with no warning. */
const CLOCK_MILLIS = 5000;
/** A page that is being closed cannot wait for the store, so it leaves its clock under this prefix. */
const LEFT_CLOCK = "unscramble.clock.";

/** Stores the clocks that closed pages have left. */
export async function storeLeftClocks() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(LEFT_CLOCK))) {
    const reading = localStorage.getItem(key);
    localStorage.removeItem(key);
    if (reading) await profile("keepClock", JSON.parse(reading));
  }
}

export class Game {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {PlayReply | null} */
  #reply = null;
  /** @type {Map<number, AbortController>} The searches under way, by id. */
  #searches = new Map();
  /** @type {{error: ApiError, at: number} | null} The last time that the store failed. */
  #outage = null;
  #listener;
  #signal;

  /**
   * @param {(reply: PlayReply, command: Command | null) => void} listener Hears of each command that is carried out.
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#signal = signal;
    this.clock = new Clock(signal);
    /** @type {Promise<unknown> | null} */
    let storing = null;
    const timer = setInterval(() => {
      if (this.clock.isRunning()) storing ??= this.keepClock().finally(() => (storing = null));
    }, CLOCK_MILLIS);
    document.addEventListener("visibilitychange", () => document.hidden && this.#leaveClock(), { signal });
    addEventListener("pagehide", () => this.#leaveClock(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      for (const search of this.#searches.values()) search.abort();
    });
  }

  /** @returns {PlayReply} The engine's last word. */
  get reply() {
    if (!this.#reply) throw new Error("the game has not begun");
    return this.#reply;
  }

  get hasBegun() {
    return this.#reply !== null;
  }

  get frame() {
    return this.reply.frame;
  }

  /** @returns {number} The time played that the engine has not been told of. */
  get unsentMillis() {
    return Math.max(0, Math.floor(this.clock.unsent()));
  }

  /** @returns {number} The same, less any inspection. */
  get playedMillis() {
    return Math.max(0, this.unsentMillis - this.reply.timing.inspection);
  }

  /**
   * @param {Kind} puzzle
   * @param {Opening} opening
   */
  open(puzzle, opening) {
    return this.#enqueue(async () =>
      this.#take(await profile("open", { puzzle, opening, settings: settings() }), null),
    );
  }

  /**
   * Fails with a `ApiError` if the engine refuses.
   * @param {Command | (() => Command | null | Promise<Command | null>)} command
   *   A function is asked when its turn comes, and may pass.
   * @returns {Promise<void>}
   */
  obey(command) {
    return this.#enqueue(async () => {
      const due = typeof command === "function" ? await command() : command;
      if (!due) return;
      const millis = this.unsentMillis;
      const reply = await profile("obey", { play: this.reply.play, command: due, millis, settings: settings() });
      this.clock.sent(millis);
      this.#take(reply, due);
    });
  }

  /** @returns {Promise<unknown>} Settles once all commands so far have. */
  idle() {
    return this.#queue;
  }

  /** Stores the time played. If that fails, the next move stores it or says why it cannot. */
  async keepClock() {
    if (this.#reply) await profile("keepClock", this.#readClock()).catch(() => {});
  }

  /** @returns {ClockReading} */
  #readClock() {
    const { slot, game } = this.reply.play;
    return { slot, round: game.round, millis: this.frame.millis + this.playedMillis };
  }

  #leaveClock() {
    if (!this.#reply) return;
    void this.keepClock();
    localStorage.setItem(LEFT_CLOCK + this.reply.play.slot.id, JSON.stringify(this.#readClock()));
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    const asked = performance.now();
    const done = this.#queue.then(() => {
      // What was waiting behind a move that the store refused shares its fate, and does not wait all over again.
      if (this.#outage && asked < this.#outage.at) throw this.#outage.error;
      return work().catch((error) => {
        if (error instanceof ApiError && error.kind === "storage") this.#outage = { error, at: performance.now() };
        throw error;
      });
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {PlayReply} reply
   * @param {Command | null} command
   */
  #take(reply, command) {
    this.#reply = reply;
    if (this.#signal.aborted) return;
    for (const [id, search] of this.#searches) {
      if (reply.running.includes(id)) continue;
      search.abort();
      this.#searches.delete(id);
    }
    for (const job of reply.jobs) void this.#search(job);
    this.#listener(reply, command);
  }

  /** @param {Job} job */
  async #search(job) {
    const search = new AbortController();
    this.#searches.set(job.id, search);
    const { signal } = search;
    try {
      if (job.delay > 0) await new Promise((resolve) => setTimeout(resolve, job.delay));
      signal.throwIfAborted();
      const answer = await call("search", job, signal);
      await this.obey(() => (signal.aborted ? null : { do: "hear", answer }));
    } catch (error) {
      if (signal.aborted) return;
      report(error);
      await this.obey(() => (this.reply.coaching.waiting?.job === job.id ? { do: "cancel" } : null));
    }
  }
}
