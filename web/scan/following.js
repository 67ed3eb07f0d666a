// Following a solution with a real cube: one large move at a time, always seen as the cube is held.

import { COLOURS } from "../puzzles/cube/geometry.js";
import { createScene } from "../puzzles/cube/scene.js";
import { button, fill, html, repeating, set } from "../shell/dom.js";
import { Game } from "../shell/game.js";
import { icon } from "../shell/icons.js";
import { isElsewhere } from "../shell/keyboard.js";
import { announce, report } from "../shell/notices.js";
import { calm, setting } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { keepAwake } from "../shell/wake.js";
import { frame } from "./parts.js";

/** @import { PlayReply } from "../shell/engine.js" */

/** @type {Record<string, "forward" | "back" | undefined>} */
const KEYS = { " ": "forward", Enter: "forward", ArrowRight: "forward", ArrowLeft: "back", Backspace: "back" };

/** @type {(colour: number) => HTMLElement} */
const named = (colour) => html("b", {}, html("i", { class: "cube-paint", "data-colour": colour }), COLOURS[colour]);

/**
 * @param {import("../shell/engine.js").Opening} opening
 * @param {AbortSignal} signal
 * @returns {Promise<import("./screen.js").Page>}
 */
export async function showFollowing(opening, signal) {
  const game = new Game(draw, signal);
  const scene = createScene({ turn: async () => false, play: async () => false, select() {}, calm });
  set(scene.element, { "aria-label": "Your cube, with the next turn as arrows" });

  /** @param {"forward" | "back"} way */
  const step = (way) =>
    game
      .obey(() => {
        const { playback } = game.frame;
        return playback && (way === "forward" ? !playback.ended : playback.made > 0) ? { do: way } : null;
      })
      .catch(report);

  const hold = html("p", { class: "follow-hold" });
  const words = html("div", { class: "follow-move" });
  const progress = html("progress", { "aria-label": "Turns made" });
  const back = button([icon("back"), "Back"], () => step("back"));
  const next = button("", () => step("forward"), { class: "button primary scan-main" });
  const home = html("a", { class: "button", href: "#/" }, "All puzzles");
  const element = frame(
    "scan-following",
    { title: "Follow", back: "#/", corner: html("a", { class: "button", href: "#/scan?lost" }, "I am lost") },
    hold,
    repeating(html("div", { class: "follow-cube", onclick: () => step("forward") }, scene.element)),
    progress,
    words,
    repeating(html("div", { class: "scan-buttons" }, back, next)),
  );
  // Space goes on with the next turn, whichever button was tapped last.
  for (const one of [back, next])
    one.addEventListener("mousedown", (event) => (event.preventDefault(), element.focus()));

  /** @param {PlayReply} reply */
  function draw({ frame: { view, change, playback, upcoming, solved }, play }) {
    if (history.state?.game !== play.slot.id) history.replaceState({ game: play.slot.id }, "");
    const { stickers } = view;
    const [made] = change.steps;
    const turn = change.kind === "undo" ? { ...made, spin: -made.spin } : made;
    const hint = playback && !solved ? upcoming?.step : null;
    scene.show({ stickers, selected: null, marks: Boolean(setting("marks")), hint, focus: null }, turn);
    fill(hold, "Hold ", named(stickers[4]), " on top, ", named(stickers[22]), " towards you");
    set(progress, { max: playback?.total ?? 1, value: playback?.made ?? 0 });
    set(back, { "aria-disabled": String(!playback?.made) });
    set(next, { "aria-disabled": String(!hint) });
    fill(next, "Next", html("kbd", {}, "Space"));
    set(element, { "data-ready": Boolean(hint) || solved });

    if (solved) {
      fill(words, html("strong", { class: "follow-solved" }, "Solved!"), home);
      announce("Solved!");
    } else if (playback && upcoming) {
      const name = playback.moves[playback.made - playback.earlier];
      const count = `Turn ${playback.made + 1} of ${playback.total}`;
      const spoken = upcoming.spoken.replace(` (${name})`, "");
      fill(words, html("strong", {}, name), html("p", {}, html("span", { class: "soft" }, count), spoken));
      announce(`${count}. ${spoken}`);
    } else {
      fill(words, html("p", {}, "Finding the shortest way…"));
    }
    if (!turn) return;
    if (solved) scene.celebrate();
    const pitches = solved ? [392, 523, 659, 784, 1047] : [330];
    sound(pitches.map((pitch, at) => ({ pitch, at: at * 0.09, length: 0.06, wave: "square", volume: 0.15 })));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const way = KEYS[event.key];
    const presses = (event.key === " " || event.key === "Enter") && document.activeElement?.matches("button, a");
    if (!way || presses || event.altKey || event.metaKey || isElsewhere(event)) return;
    event.preventDefault();
    if (!event.repeat) void step(way);
  }

  await game.open("cube", opening);
  if (!game.frame.playback && !game.frame.solved) await game.obey({ do: "ask", wish: "solution" });
  addEventListener("keydown", onkeydown, { signal });
  signal.addEventListener("abort", scene.destroy);
  keepAwake(signal);
  return { element };
}
