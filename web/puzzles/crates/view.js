// Crates on a Spectrum's screen: bright ink on black.

import { button, fill, html, set, svg } from "../../shell/dom.js";
import { report } from "../../shell/notices.js";
import { openChooser } from "./chooser.js";
import { BUILT_IN, Collections, placeOf, startOf } from "./collections.js";
import { Scene, WAYS } from "./scene.js";

/** @import { About, Board, Frame, Host } from "../../shell/types.js" */
/** @import { Direction, Step, View } from "./scene.js" */

/** How far a finger travels, in CSS pixels, before a tap becomes a swipe. */
const SWIPE = 24;

/** @type {Record<Direction, string[]>} */
const KEYS = {
  left: ["arrowleft", "j", "a"],
  up: ["arrowup", "i", "w"],
  right: ["arrowright", "l", "d"],
  down: ["arrowdown", "k", "s"],
};
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(KEYS));

/** @type {About} */
export const about = {
  goal: "Push every crate onto a target.",
  rules: [
    "Walk into a crate to push it. You can push one crate at a time and can never pull, so a crate in a corner stays there. Fill every target to win.",
    "Click or tap a square to walk there, or a crate next to you to push it. A swipe takes one step.",
    "To play other rooms, drop a .xsb, .sok, .txt or .slc collection on the page. It is kept under Rooms.",
  ],
  keys: [
    ["← ↑ → ↓", "walk and push"],
    ["C", "choose a room"],
    ["I J K L", "up, left, down, right"],
    ["W A S D", "the same"],
  ],
  credit: "After a lesson in ZX Spectrum BASIC, which teaches Hiroyuki Imabayashi's Sokoban (1982).",
  unit: "steps",
};

/**
 * A beep for a step, a scrape for a push, and a chime for a crate that comes home.
 * @param {View} view
 * @param {Step[]} steps
 * @param {number} before The crates that were astray.
 * @returns {import("../../shell/types.js").Note[]}
 */
function notesFor(view, steps, before) {
  if (view.astray < before)
    return [660, 990].map((pitch, n) => ({ pitch, at: n * 0.06, length: 0.07, wave: "square" }));
  if (steps.some((step) => step.push)) return [{ pitch: 110, length: 0.07, wave: "square" }];
  return [{ pitch: view.player % 2 ? 240 : 200, length: 0.02, wave: "square", volume: 0.15 }];
}

/**
 * @param {Host} host
 * @returns {Board<View, Step>}
 */
export function createBoard(host) {
  const scene = new Scene();
  const collections = new Collections(host);
  /** @type {Frame<View, Step> | null} */
  let shown = null;
  /** @type {{id: number, x: number, y: number} | null} */
  let press = null;

  const firstRoom = { collection: BUILT_IN, index: 0 };
  const place = () => placeOf(shown?.look) ?? (shown?.recipe?.preset === "lesson" ? firstRoom : null);
  const choose = () => openChooser(host, collections, place() ?? { ...firstRoom, index: -1 }).catch(report);

  const arrow = svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: "M3 6h5V3l6 5-6 5v-3H3z" }));
  const pointer = html("div", { class: "crates-hint", hidden: true, "aria-hidden": "true" }, arrow);
  const field = html("div", { class: "crates-field" }, html("div", { class: "crates-room" }, scene.canvas, pointer));
  const tally = html("span", { class: "crates-tally" });
  const rooms = button("Rooms", choose, { class: "crates-button" });
  // A click must not leave the focus here, where Space would open the dialog again.
  rooms.addEventListener("mousedown", (event) => event.preventDefault());
  const screen = html("div", { class: "crates-screen" }, html("div", { class: "crates-bar" }, tally, rooms), field);
  const element = html("div", { class: "crates" }, screen);

  const resizes = new ResizeObserver(([{ contentRect }]) => scene.fit(contentRect));
  resizes.observe(field);

  set(field, {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.button !== 0) return;
      press = { id: event.pointerId, x: event.clientX, y: event.clientY };
      field.setPointerCapture(event.pointerId);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (press?.id !== event.pointerId) return;
      const [x, y] = [event.clientX - press.x, event.clientY - press.y];
      const step = DIRECTIONS.find((way) => WAYS[way][0] * x + WAYS[way][1] * y >= Math.max(SWIPE, x, -x, y, -y));
      if (!step) return;
      press = null;
      host.gesture({ step });
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      if (press?.id !== event.pointerId) return;
      press = null;
      const tap = scene.squareAt(event);
      if (tap !== null) host.gesture({ tap });
    },
    onpointercancel: () => (press = null),
  });

  return {
    element,
    commands: [{ label: "Choose a room", run: choose }],

    draw(frame) {
      const { view, change } = frame;
      if (shown && (change.kind === "play" || change.kind === "undo")) {
        scene.move(view, change.steps, change.kind === "undo", host.calm());
        if (change.kind === "play" && !frame.won) host.sound(notesFor(view, change.steps, shown.view.astray));
      } else {
        scene.show(view, host.setting("marks"));
        if (change.kind === "jump" && frame.solved && !frame.won && frame.length === 0) {
          host.toast("Every crate starts on a target here, so the room counts as solved.");
        }
      }
      shown = frame;
      const { rows, columns, crates, player, astray } = view;
      const home = `${crates.length - astray}/${crates.length}`;
      fill(tally, "On target ", html("b", {}, home));
      const spot = (/** @type {number} */ at) => `row ${Math.floor(at / columns) + 1}, column ${(at % columns) + 1}`;
      const targets = Array.from(view.ground.matchAll(/\./g), ({ index }) => index);
      const list = (/** @type {number[]} */ squares) => squares.slice(0, 12).map(spot).join("; ");
      const label = `A room of ${rows} by ${columns}. You: ${spot(player)}. Crates: ${list(crates)}. Targets: ${list(targets)}.`;
      set(scene.canvas, { "aria-label": label });
      set(element, { "data-won": frame.won, "--columns": columns, "--rows": rows });
    },

    key(event) {
      const key = event.key.toLowerCase();
      const step = DIRECTIONS.find((direction) => KEYS[direction].includes(key));
      if (step) host.gesture({ step });
      else if (key === "c" && !event.repeat) choose();
      return step !== undefined || key === "c";
    },

    hint(step) {
      pointer.hidden = !step;
      if (!step || !shown) return;
      const { player, columns } = shown.view;
      const square = player + scene.offset(step.direction);
      const turn = `${(DIRECTIONS.indexOf(step.direction) - 2) * 90}deg`;
      set(pointer, { "--x": square % columns, "--y": Math.floor(square / columns), "--turn": turn });
    },

    refuse() {
      host.sound([{ pitch: 70, length: 0.06, wave: "square" }]);
      if (!host.calm()) scene.canvas.animate({ translate: ["0", "-3px", "3px", "0"] }, 120);
    },

    async celebrate() {
      const tune = [523, 659, 784, 1047, 784, 1047];
      host.sound(tune.map((pitch, n) => ({ pitch, at: n * 0.09, length: n === 5 ? 0.3 : 0.08, wave: "square" })));
      if (!host.calm())
        element.animate({ backgroundPositionY: ["0", "192px"] }, { duration: 1600, easing: "ease-out" });
    },

    async next() {
      const here = place();
      const collection = here && (await collections.get(here.collection));
      if (!here || !collection) return null;
      const index = collection.rooms.findIndex((room, index) => index > here.index && room.position);
      if (index >= 0) return startOf(collection, index);
      host.toast(`That was the last room of ${collection.title}. Here is a new one.`);
      return { recipe: { preset: "medium" } };
    },

    async drop(file) {
      if (/\.json$/i.test(file.name) || file.type.startsWith("image/")) return false;
      const { key } = await collections.add(file);
      await openChooser(host, collections, { collection: key, index: -1 });
      return true;
    },

    destroy() {
      resizes.disconnect();
      scene.stop();
    },
  };
}
