// Times a solve on a real cube: the game gives the scramble, and Space or a touch starts and stops.

import { call, profile } from "../shell/backend.js";
import { formatExact } from "../shell/clock.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { button, fill, html, set } from "../shell/dom.js";
import { announce, report, sentence } from "../shell/notices.js";
import { keepAwake } from "../shell/wake.js";
import { figuresList, penaltyButtons } from "./figures.js";

/** @import { Game, RealScramble, Times } from "../shell/engine.js" */

const ADVICE = {
  waiting: "Finding the scramble…",
  idle: "Scramble your cube. Then press and release Space, or this pad.",
  inspecting: "Inspect it. Press and release again to start.",
  running: "Any key or a tap stops the clock. Esc drops the solve.",
};

/**
 * @param {import("../shell/types.js").Host} host
 * @param {() => string} howToHold
 * @param {(list?: string) => Promise<HTMLDialogElement>} openList
 */
export function openTimer(host, howToHold, openList) {
  /** @type {keyof typeof ADVICE} */
  let state = "waiting";
  /** @type {(RealScramble & {game: Game}) | null} */
  let dealt = null;
  /** @type {Times | null} */
  let times = null;
  /** Whether the key or the finger that will start the clock is down. */
  let armed = false;
  let [since, inspected] = [0, 0];

  const [scramble, hold] = [html("p", { class: "timer-scramble" }), html("p", { class: "soft aside" })];
  const [digits, advice] = [html("strong", {}, "0.00"), html("span")];
  const pad = html(
    "div",
    { class: "timer-pad", tabindex: 0, role: "timer", "aria-label": "The clock" },
    digits,
    advice,
  );
  const [figures, penalties] = [html("div"), html("div", { class: "actions" })];
  const random = button("Random states", () => deal(host.start({ recipe: { preset: "random" } })), { hidden: true });
  const list = button("Times", async () => (await openList(times?.key)).addEventListener("close", () => refresh()));
  const skip = button("Skip", () => deal(host.next()));
  const actions = html("div", { class: "actions" }, penalties, random, skip, list);
  const dialog = openDialog("Real cube", [scramble, hold, pad, actions, figures], { sticky: true });
  dialog.classList.add("anchored", "tall");
  const signal = whileOpen(dialog);

  /** @param {keyof typeof ADVICE} next */
  function enter(next) {
    [state, armed] = [next, false];
    set(dialog, { "data-state": state, "data-armed": false });
    advice.textContent = ADVICE[state];
    tick();
  }

  function tick() {
    if (signal.aborted || (state !== "inspecting" && state !== "running")) return;
    const [own, passed] = [state, performance.now() - since];
    const left = Math.ceil(((dealt?.inspection ?? 0) - passed) / 1000);
    digits.textContent = state === "running" ? formatExact(Math.max(0, passed)) : left > 0 ? String(left) : "Late";
    requestAnimationFrame(() => state === own && tick());
  }

  /** @param {Promise<unknown>} [changing] What brings the game to the position. */
  async function deal(changing) {
    enter("waiting");
    fill(scramble);
    try {
      await changing;
      const game = await host.game();
      const found = await call("scramble", game, signal);
      if (!found.moves) return void (await deal(host.start({ recipe: { preset: "random" } })));
      dealt = { ...found, game };
      fill(scramble, found.moves);
      fill(hold, howToHold());
      random.hidden = game.rounds[game.round].recipe?.preset === "random";
      enter("idle");
      if (dialog.contains(document.activeElement)) pad.focus();
    } catch (error) {
      if (!signal.aborted) advice.textContent = sentence(error);
    }
  }

  /** @param {Times} [latest] */
  async function refresh(latest) {
    times = latest ?? (times && (await profile("times", { puzzle: "cube", list: times.key })));
    const last = times?.solves.at(-1);
    if (!times || last?.solve.length !== null) return void (fill(penalties), fill(figures));
    digits.textContent = last.time.text;
    fill(
      penalties,
      penaltyButtons(last, () => refresh().then(() => pad.focus())),
    );
    fill(figures, figuresList(times.figures));
  }

  /** @param {number} at */
  async function stop(at) {
    if (!dealt) return;
    const millis = Math.max(0, Math.round(at - since));
    enter("waiting");
    digits.textContent = formatExact(millis);
    announce(digits.textContent);
    await profile("enterRealSolve", { game: dealt.game, scramble: dealt.moves, millis, inspected }).then(
      refresh,
      report,
    );
    await deal(host.next());
  }

  /** @param {Event} event */
  function press({ timeStamp }) {
    if (state === "running") void stop(timeStamp);
    else if (state !== "waiting") set(dialog, { "data-armed": (armed = true) });
  }

  /** @param {Event} event */
  function release({ timeStamp }) {
    if (!armed) return;
    const inspects = state === "idle" && host.setting("speed");
    inspected = state === "inspecting" ? Math.round(timeStamp - since) : 0;
    since = timeStamp;
    enter(inspects ? "inspecting" : "running");
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape" && (state === "running" || state === "inspecting")) {
      digits.textContent = "0.00";
      enter("idle");
    } else if (event.key === " " || state === "running") {
      if (!event.repeat) press(event);
    } else {
      return;
    }
    event.preventDefault();
  }

  set(dialog, {
    onkeydown,
    onkeyup: (event) => event.key === " " && (event.preventDefault(), release(event)),
    onpointerdown: (event) => (state === "running" || pad.contains(event.target)) && press(event),
    onpointerup: release,
  });
  keepAwake(signal);
  pad.focus();
  void deal();
}
