// The solver at the player's side: par, moves left, hints, solutions and the warning of a loss.
// Searches run beside the queue of actions, and only their answers join it.

import { call } from "./backend.js";
import { button, html } from "./dom.js";
import { announce, report, sentence, toast } from "./notices.js";
import { describeBound } from "./records.js";
import { setting } from "./settings.js";

/** @import { Board, Frame, Known, Loss } from "./types.js" */

const HINT_MILLIS = 150;
/** A quick figure, and then a better one. */
const PAR_MILLIS = [HINT_MILLIS, 2000];
const WATCH_MILLIS = 500;
const PATIENT_MILLIS = 120_000;
/** A player who is moving fast needs no search between moves. */
const PAUSE_MILLIS = 120;

/** @type {import("./types.js").Field[]} */
export const COACH_SETTINGS = [
  { name: "left", label: "Show how many moves are left", value: false },
  { name: "stuck", label: "Warn when stuck", value: true },
];

/**
 * @param {Known | null} known
 * @returns {boolean}
 */
const isProven = (known) => known !== null && known.length === known.lowerBound;

export class Coach {
  #game;
  #board;
  #redraw;
  #signal;
  #unit;
  /** Ends the searches that were for the start. */
  #forStart = new AbortController();
  /** Ends the searches that were for the position. */
  #forPosition = new AbortController();
  #start = "";
  #position = "";
  /** @type {AbortController | null} Set while the player waits for a plan. */
  #waiting = null;
  #slow = false;
  /** @type {Frame["hint"]} */
  #shown = null;
  /** @type {Loss | null} What a search has proven of this position. */
  #refuted = null;

  /**
   * @param {import("./game.js").Game} game
   * @param {Board} board
   * @param {string} unit
   * @param {() => void} redraw Called when `notice` has changed.
   * @param {AbortSignal} signal
   */
  constructor(game, board, unit, redraw, signal) {
    this.#game = game;
    this.#board = board;
    this.#unit = unit;
    this.#redraw = redraw;
    this.#signal = signal;
    signal.addEventListener("abort", () =>
      [this.#forStart, this.#forPosition, this.#waiting].forEach((c) => c?.abort()),
    );
  }

  /** @returns {Loss | null} */
  get #loss() {
    return this.#game.frame.lost ?? this.#refuted;
  }

  /** @returns {boolean} */
  get #warns() {
    return this.#board.blame !== undefined && setting("stuck", COACH_SETTINGS);
  }

  /**
   * Takes note of each frame.
   * @param {Frame} frame
   */
  observe(frame) {
    if (frame.start !== this.#start) {
      this.#start = frame.start;
      this.cancel();
      this.#forStart.abort();
      this.#forStart = new AbortController();
      this.#findPar(this.#forStart.signal).catch(report);
    }
    if (frame.position !== this.#position || frame.change.kind !== "none") {
      this.#position = frame.position;
      // No move leads from a lost position to one that can be won.
      if (frame.change.kind !== "play") this.#refuted = null;
      else if (this.#refuted) this.#refuted = { ...this.#refuted, cells: [] };
      this.#shown = null;
      this.#board.hint(null);
      this.#forPosition.abort();
      this.#forPosition = new AbortController();
      if (frame.lost && !this.#refuted) this.#lose(frame.lost);
      this.#watch();
    }
    this.#blame();
  }

  /** Follows a change of settings. */
  refresh() {
    this.#watch();
    this.#blame();
    this.#redraw();
  }

  #blame() {
    this.#board.blame?.((this.#warns && this.#loss?.cells) || []);
  }

  /** Looks at the position, if a setting needs that. */
  async #watch() {
    const { signal } = this.#forPosition;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    const { plan, solved, position } = this.#game.frame;
    const wanted = setting("left", COACH_SETTINGS) ? !isProven(plan) : this.#warns && !plan;
    if (signal.aborted || !wanted || solved || this.#loss || this.#waiting) return;
    await this.#search(position, plan, { millis: WATCH_MILLIS, first: !setting("left", COACH_SETTINGS) }, signal);
  }

  /** @param {AbortSignal} signal */
  async #findPar(signal) {
    for (const millis of PAR_MILLIS) {
      const { start, par } = this.#game.frame;
      if (!signal.aborted && !isProven(par)) await this.#search(start, par, { millis }, signal);
    }
  }

  /** @param {Loss} loss */
  #lose(loss) {
    this.#refuted = loss;
    if (this.#warns) announce(`Stuck. ${sentence(loss.reason)} Press B to go back.`);
  }

  /**
   * @param {string} position
   * @param {Known | null} known
   * @param {{millis: number, first?: boolean}} effort
   * @param {AbortSignal} signal
   * @returns {Promise<string | null>} Why the search gave up, if it did.
   */
  async #search(position, known, effort, signal) {
    const question = { puzzle: this.#game.frame.puzzle, position, known, ...effort };
    const advice = await call("advise", question, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) return null;
    if (advice.status === "gaveUp") return advice.reason;
    if (advice.status === "solved") {
      const relevant = () => [this.#position, this.#start].includes(position);
      await this.#game.act(() => (relevant() ? { do: "learn", position, known: advice.known } : null));
    } else if (position === this.#position) {
      this.#lose(advice);
      this.#blame();
      this.#redraw();
    }
    return null;
  }

  /**
   * Searches until the position has a plan, also while the player moves on. One that is not proven
   * shortest gets a brief search too, since it may only retrace moves that were undone.
   * @returns {Promise<Known | null>} Null if there is none, or if the player cancelled.
   */
  async plan() {
    if (this.#waiting) return null;
    const waiting = (this.#waiting = new AbortController());
    try {
      for (let polished = false; ; polished = true) {
        await this.#game.idle();
        const { plan, solved, position } = this.#game.frame;
        if (waiting.signal.aborted || solved) return null;
        if (plan && (polished || isProven(plan))) return plan;
        if (this.#loss) return (toast(`There is no solution from here: ${this.#loss.reason}.`), null);
        const signal = AbortSignal.any([waiting.signal, this.#forPosition.signal]);
        const effort = this.#slow ? { millis: PATIENT_MILLIS, first: true } : { millis: HINT_MILLIS };
        const reason = await this.#search(position, plan, effort, signal);
        if (reason && this.#slow) return (toast(`No solution was found: ${reason}.`), null);
        if (reason) announce("Still searching. Escape cancels.");
        this.#slow ||= reason !== null;
        this.#redraw();
      }
    } finally {
      this.#waiting = null;
      this.#slow = false;
      if (!this.#signal.aborted) this.#redraw();
    }
  }

  /** @returns {boolean} Whether the player was waiting. */
  cancel() {
    this.#waiting?.abort();
    return this.#waiting !== null;
  }

  /** Shows the next move of the plan. */
  async hint() {
    while (await this.plan()) {
      // A move that is still in the queue may leave the plan behind.
      await this.#game.act(() => (this.#game.frame.hint ? { do: "hint" } : null));
      const { hint } = this.#game.frame;
      if (!hint) continue;
      this.#shown = hint;
      this.#board.hint(hint.step);
      announce(`Hint: ${hint.spoken}`);
      return this.#redraw();
    }
  }

  /** @returns {boolean} Whether the player was stuck, and is now taken back. */
  rescue() {
    if (!this.#warns || !this.#loss) return false;
    const { signal } = this.#forPosition;
    call("rescue", this.#game.reply.game, signal).then(
      (cursor) => this.#game.act(() => (signal.aborted ? null : { do: "seek", cursor })),
      (error) => signal.aborted || report(error),
    );
    return true;
  }

  /** @returns {HTMLElement | null} What the coach has to say below the board. */
  notice() {
    /** @type {(kind: string, head: string, text: string, action?: HTMLElement) => HTMLElement} */
    const box = (kind, head, text, action) =>
      html("div", { class: `notice ${kind}` }, html("p", {}, html("b", {}, head), html("span", {}, text)), action);
    /** @type {(label: string, key: string, run: () => unknown) => HTMLElement} */
    const action = (label, key, run) => button([label, html("kbd", {}, key)], run);

    if (this.#slow)
      return box(
        "searching",
        "Hint",
        "Still searching…",
        action("Cancel", "Esc", () => this.cancel()),
      );
    if (this.#loss && this.#warns) {
      return box(
        "stuck",
        "Stuck",
        sentence(this.#loss.reason),
        action("Go back", "B", () => this.rescue()),
      );
    }
    const { plan } = this.#game.frame;
    if (!this.#shown || !plan) return null;
    return box("hint", "Hint", `${this.#shown.spoken} ${sentence(describeBound(plan, this.#unit) + " left")}`);
  }
}
