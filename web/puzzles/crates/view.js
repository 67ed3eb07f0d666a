// Crates on a Spectrum's screen: bright ink on black.

import { profile } from "../../shell/backend.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { download } from "../../shell/files.js";
import { report } from "../../shell/notices.js";
import { addRooms, openChooser, watchSolution } from "./chooser.js";
import { openEditor } from "./editor.js";
import { Hand } from "./hand.js";
import { Scene, WAYS } from "./scene.js";

/** @import { About, Board, Frame, Host } from "../../shell/types.js" */
/** @import { Step, View } from "./scene.js" */

/** @type {About} */
export const about = {
  goal: "Push every crate onto a target.",
  rules: [
    "Walk into a crate to push it. You can push one crate at a time and can never pull, so a crate in a corner stays there. Fill every target to win.",
    "Tap a square to walk there, or swipe to take one step. Drag a crate to a lit square, or tap the crate and then the square, and the pushes are made for you.",
    "In a large room, pinch or turn the wheel to zoom, and drag the floor to look around.",
    "To play other rooms, drop a .xsb, .sok, .txt or .slc collection on the page. It is kept under Rooms.",
  ],
  keys: [
    ["← ↑ → ↓", "walk and push"],
    ["C", "choose a room"],
    ["G", "pick a crate; arrows, then Enter, send it"],
    ["[ PageUp", "the room before"],
    ["+ - 0", "zoom in, zoom out, fit"],
    ["I J K L", "up, left, down, right"],
    ["W A S D", "the same"],
  ],
  learn: { lights: "The lit crate goes to the marked square.", move: "Follow the arrow, or drag the crate." },
  credit: "After a lesson in ZX Spectrum BASIC, which teaches Hiroyuki Imabayashi's Sokoban (1982).",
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
  /** @type {Frame<View, Step> | null} */
  let shown = null;
  const hand = new Hand(host, scene);

  const choose = () => openChooser(host, null).catch(report);
  const inPlay = async () => profile("roomInPlay", await host.game());

  async function watch() {
    const [{ solutions }] = await inPlay();
    const { start: position, ownTitle: title, recipe, look } = shown ?? {};
    watchSolution(host, { by: "given", position, title, recipe, look }, solutions);
  }

  async function exportRoom() {
    const [, file, name] = await inPlay();
    download(name, file);
  }

  /** @param {string} [text] */
  async function paint(text) {
    const [{ position, title }] = text === undefined ? await inPlay() : [{ position: text, title: "" }];
    await openEditor(host, { position: position ?? "", title: title ?? "" });
  }

  const tally = html("span", { class: "crates-tally" });
  const rooms = button("Rooms", choose, { class: "crates-button" });
  const screen = html(
    "div",
    { class: "crates-screen" },
    html("div", { class: "crates-bar" }, tally, rooms),
    scene.element,
  );
  const element = html("div", { class: "crates" }, screen);

  return {
    element,
    commands: [
      { label: "Choose a room", run: choose },
      { label: "The room before", run: host.previous },
      { label: "Snapshots", run: host.snapshots },
      { label: "Watch a solution", run: () => watch().catch(report) },
      { label: "Export this room", run: () => exportRoom().catch(report) },
    ],
    paint: (text) => paint(text).catch(report),
    focus(focus) {
      scene.mark({ focus });
    },
    blame: (blamed) => scene.mark({ blamed }),

    draw(frame) {
      const { view, change } = frame;
      if (shown && (change.kind === "play" || change.kind === "undo")) {
        scene.move(view, change.steps, change.kind === "undo", host.calm());
        if (change.kind === "play" && !frame.won) host.sound(notesFor(view, change.steps, shown.view.astray));
      } else if (change.kind !== "none" || !scene.moving) {
        scene.show(view, host.setting("marks"));
        if (change.kind === "jump") scene.reveal(view.player);
      }
      shown = frame;
      hand.update(frame);
      const { rows, columns, crates, player, astray } = view;
      const home = `${crates.length - astray}/${crates.length}`;
      fill(tally, "On target ", html("b", {}, home));
      const spot = (/** @type {number} */ square) => scene.nameOf(square);
      const targets = Array.from(view.ground.matchAll(/\./g), ({ index }) => index);
      const list = (/** @type {number[]} */ squares) => squares.slice(0, 12).map(spot).join("; ");
      const label = `A room of ${rows} by ${columns}. You: ${spot(player)}. Crates: ${list(crates)}. Targets: ${list(targets)}.`;
      set(scene.canvas, { "aria-label": label });
      set(element, { "data-won": frame.won, "--columns": columns, "--rows": rows });
    },

    key(event) {
      const key = keyOf(event);
      const run = key === "c" ? choose : key === "[" || key === "pageup" ? host.previous : null;
      if (!run) return scene.zoomKey(event) || hand.key(event);
      if (!event.repeat) run();
      return true;
    },

    hint(step) {
      if (step && !scene.moving) scene.reveal(scene.view.player);
      scene.mark({
        hint: step && { square: scene.view.player + scene.offset(step.direction), way: WAYS[step.direction] },
      });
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

    async drop(file) {
      if (/\.json$/i.test(file.name) || file.type.startsWith("image/")) return false;
      await openChooser(host, await addRooms(file));
      return true;
    },

    collect: async (text) => openChooser(host, await addRooms(new File([text], "Pasted rooms.txt"))),

    destroy: () => scene.destroy(),
  };
}
