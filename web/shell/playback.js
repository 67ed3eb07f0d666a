// Plays moves one by one, under controls for pause, step and speed.

import { button, fill, html, repeating, set } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { report } from "./notices.js";

const SPEEDS = [1, 2, 4, 16, 0.5];
const STEP_MILLIS = 420;

/**
 * Steps through the moves that lie ahead of the game's cursor.
 * @param {import("./game.js").Game} game
 * @param {{label: string, paused: boolean}} showing
 * @param {(step: unknown) => void} point Shows the move that comes next while paused, or with null takes it away.
 * @returns {import("./types.js").Playback & {element: HTMLElement, key: (event: KeyboardEvent) => boolean}}
 */
export function startPlayback(game, { label, paused }, point) {
  const total = game.frame.ahead;
  let [stopped, speed, timer] = [false, 0, 0];
  let finish = () => {};
  /** @type {Promise<void>} */
  const done = new Promise((resolve) => (finish = resolve));

  const stop = () => {
    if (!stopped) point(null);
    stopped = true;
    clearTimeout(timer);
    finish();
  };
  const made = () => total - game.frame.ahead;
  const draw = () => {
    const next = paused ? game.frame.upcoming : null;
    point(next?.step ?? null);
    fill(progress, html("b", {}, next?.spoken ?? label), ` ${made()}\u00a0/\u00a0${total}`);
    fill(set(toggle, { "aria-label": paused ? "Play" : "Pause" }), icon(paused ? "play" : "pause"));
    pace.textContent = `${SPEEDS[speed]}×`;
  };
  const schedule = () => {
    clearTimeout(timer);
    if (stopped) return;
    draw();
    const ended = game.frame.ahead === 0 || game.frame.won;
    if (ended && !paused) stop();
    else if (!paused) timer = window.setTimeout(() => step("forward"), STEP_MILLIS / SPEEDS[speed]);
  };
  /** @param {"forward" | "back"} way */
  const step = (way) =>
    game
      .obey(() => (stopped || (way === "back" && made() === 0) ? null : { do: way }))
      .then(schedule, (error) => (stop(), report(error)));
  /** @param {boolean} pause */
  const hold = (pause) => {
    paused = pause;
    clearTimeout(timer);
    game.idle().then(schedule);
  };
  /** @param {"forward" | "back"} way */
  const nudge = (way) => (hold(true), step(way));
  const faster = () => ((speed = (speed + 1) % SPEEDS.length), hold(paused));

  const progress = html("span", { class: "playback-progress" });
  const toggle = iconButton("pause", "Pause", () => hold(!paused));
  const pace = button("1×", faster, { class: "button quiet square", title: "Speed (+)" });
  const controls = [
    repeating(iconButton("previous", "Step back", () => nudge("back"))),
    toggle,
    repeating(iconButton("next", "Step forward", () => nudge("forward"))),
    repeating(pace),
    button("Take over", stop),
  ];

  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": () => hold(!paused),
    ",": () => nudge("back"),
    ".": () => nudge("forward"),
    "+": faster,
    Escape: stop,
  };

  if (total === 0) stop();
  schedule();
  return {
    element: html(
      "div",
      { class: "playback", role: "group", "aria-label": label },
      progress,
      html("span", {}, controls),
    ),
    key: (event) => Object.hasOwn(keys, event.key) && (keys[event.key](), true),
    pause: () => hold(true),
    resume: () => hold(false),
    isPaused: () => paused,
    stop,
    done,
  };
}
