// The game's playback: all its moves with the present one marked, under controls for pause, step and speed.

import { button, fill, html, repeating, set } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { keyOf } from "./keyboard.js";
import { report } from "./notices.js";
import { newsOf } from "./strip.js";

/** @import { Command, Show, Transcript } from "./engine.js" */

const SPEEDS = [1, 2, 4, 16, 0.5];
const STEP_MILLIS = 420;
/** @type {Record<Show, string>} */
const LABELS = {
  replay: "Replay",
  solution: "Solution",
  unscramble: "Unscrambling",
  improved: "Improved",
  own: "Your moves",
  alternative: "The other way",
};

/** @param {(made: number) => void} seek Goes to just after so many of the moves. */
function createList(seek) {
  const element = repeating(html("ol", { class: "playback-moves", tabindex: 0, "aria-label": "All the moves" }));
  /** @type {HTMLElement[]} */
  let items = [];
  let listed = "";

  return {
    element,

    /** @param {Transcript} transcript */
    show({ moves, earlier, made, total, comments = [] }) {
      const latest = JSON.stringify([moves, earlier, comments]);
      if (latest !== listed) {
        listed = latest;
        /** @type {(text: string) => HTMLElement} */
        const note = (text) => html("li", { class: "playback-note" }, text);
        /** @type {(count: number) => HTMLElement[]} */
        const notesAfter = (count) => comments.filter(([after]) => after === count).map(([, words]) => note(words));
        items = moves.map((move, index) => html("li", { onclick: () => seek(earlier + index) }, move));
        const later = total - earlier - moves.length;
        fill(
          element,
          earlier > 0 ? note(`${earlier} earlier`) : notesAfter(0),
          items.flatMap((item, index) => [item, ...notesAfter(earlier + index + 1)]),
          later > 0 && note(`${later} more`),
        );
      }
      for (const [index, item] of items.entries()) {
        set(item, { "data-made": earlier + index < made, "aria-current": earlier + index === made && "step" });
      }
    },

    /** @param {Transcript} transcript */
    reveal({ made, earlier }) {
      const item = items[Math.min(made - earlier, items.length - 1)];
      item?.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
  };
}

/**
 * @param {import("./game.js").Game} game
 * @param {string} unit
 * @param {() => void} redraw Has the screen show it again, after a pause or its end.
 */
export function createPlayback(game, unit, redraw) {
  let [paused, closing, speed, timer] = [true, false, 0, 0];
  const transcript = () => (closing || !game.hasBegun ? null : game.frame.playback);

  /** @type {(command: () => Command | null) => Promise<void>} It is asked for when its turn comes. */
  const send = (command) =>
    game.obey(() => game.frame.playback && command()).catch((error) => (hold(true), report(error)));

  /** @param {boolean} pause */
  function hold(pause) {
    paused = pause;
    clearTimeout(timer);
    timer = 0;
    if (transcript()) redraw();
  }

  async function advance() {
    const own = timer;
    await send(() => (timer === own ? { do: "forward" } : null));
    if (timer === own) hold(paused);
  }

  function takeOver() {
    hold(true);
    if (!transcript()) return;
    closing = true;
    void send(() => ({ do: "takeOver" })).finally(() => ((closing = false), redraw()));
  }

  /** @param {"forward" | "back"} way */
  const nudge = (way) => (hold(true), send(() => ({ do: way })));
  const faster = () => ((speed = (speed + 1) % SPEEDS.length), hold(paused));
  const list = createList((made) => {
    hold(true);
    void send(() => game.frame.playback && { do: "seek", cursor: game.frame.playback.from + made });
  });

  const words = html("p", { class: "playback-words" });
  const back = iconButton("previous", "Step back", () => nudge("back"));
  const toggle = iconButton("pause", "Pause", () => hold(!paused));
  const forward = iconButton("next", "Step forward", () => nudge("forward"));
  const pace = button("1×", faster, { class: "button quiet square", title: "Speed (+)" });
  const leave = button("Take over", takeOver, { class: "button playback-leave" });
  const buttons = html(
    "div",
    { class: "playback-buttons" },
    repeating(back),
    toggle,
    [forward, pace].map(repeating),
    leave,
  );
  const element = html("div", { class: "playback", role: "group" }, list.element, words, buttons);

  /** @param {Transcript} shown */
  function drawWords({ show, made, total, ended }) {
    const { frame } = game;
    const result = game.reply.standing && newsOf(game.reply, unit);
    const end = frame.solved ? "Solved!" : "That was the last move.";
    const head = ended ? end : (paused && frame.upcoming?.spoken) || LABELS[show];
    const keys = show === "unscramble" && !ended && html("span", { class: "keys-only" }, " H halts, R returns control");
    const tail = result ? result.text : `${made}\u00a0/\u00a0${total}`;
    fill(words, html("b", {}, head), " ", html("span", { class: "soft" }, tail, !paused && keys));
    words.classList.toggle("result", frame.won);
  }

  return {
    /** @param {boolean} pause */
    hold,
    takeOver,
    /** @returns {unknown} The move that the board is to point at. */
    next: () => (paused && transcript() && game.frame.upcoming?.step) || null,

    /**
     * @param {(element: HTMLElement) => void} place Puts it on the screen.
     * @returns {boolean} Whether it is open.
     */
    draw(place) {
      const shown = game.frame.playback;
      if (!shown) return false;
      paused ||= shown.ended;
      if (!paused) timer ||= window.setTimeout(advance, STEP_MILLIS / SPEEDS[speed]);
      list.show(shown);
      drawWords(shown);
      set(element, { "aria-label": LABELS[shown.show] });
      const label = paused ? "Play" : "Pause";
      if (toggle.title !== label)
        fill(set(toggle, { "aria-label": label, title: label }), icon(paused ? "play" : "pause"));
      for (const one of [toggle, forward]) set(one, { "aria-disabled": String(shown.ended) });
      set(back, { "aria-disabled": String(shown.made === 0) });
      pace.textContent = `${SPEEDS[speed]}×`;
      leave.textContent = game.reply.previewing ? "Back" : shown.ended ? "Done" : "Take over";
      place(element);
      list.reveal(shown);
      return true;
    },

    /** @param {KeyboardEvent} event */
    key(event) {
      const shown = transcript();
      if (!shown) return false;
      // RubicCube halts its Unscramble with H, and returns control with R.
      const original = shown.show === "unscramble" && !shown.ended;
      const key = keyOf(event);
      if ((key === " " && !shown.ended) || (key === "h" && original)) hold(!paused);
      else if (key === "escape" || (key === "r" && original)) takeOver();
      else if (key === "," || key === ".") void nudge(key === "," ? "back" : "forward");
      else if (event.key === "+") faster();
      else return false;
      return true;
    },
  };
}
