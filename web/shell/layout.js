// What stands around the board: the heading, the counts, the strip below it and the toolbar.

import { button, fill, html, repeating, set } from "./dom.js";
import { keycaps } from "./help.js";
import { icon, iconButton, toolButton } from "./icons.js";
import { focusBoard, keysFor } from "./keyboard.js";
import { toast } from "./notices.js";
import { counted, describeTime } from "./records.js";
import { COACH_SETTINGS, setSetting, setting } from "./settings.js";

/** @import { About, Frame } from "./types.js" */

/** @typedef {Record<"undo" | "redo" | "restart" | "hint" | "learn" | "next" | "presets" | "help" | "menu", () => unknown>} Controls */

/**
 * @param {string} label
 * @param {import("./dom.js").Child} value
 * @returns {HTMLElement}
 */
const stat = (label, value) =>
  html("div", { class: "stat", "data-stat": label }, html("dt", {}, label), html("dd", {}, value));

/**
 * A figure from the solver. Pressing it tells what is proven.
 * @param {string} label
 * @param {import("./engine.js").BoundedSolution | null} known
 * @param {string} [unit]
 * @returns {HTMLElement}
 */
function boundStat(label, known, unit) {
  if (!known) return stat(label, "–");
  const { length, lowerBound } = known;
  const proven = length === lowerBound;
  const title = proven
    ? `The shortest solution has ${counted(length, unit)}.`
    : `The best solution found has ${counted(length, unit)}. None has fewer than ${lowerBound}.`;
  const figure = [!proven && html("small", {}, "at most "), length];
  return stat(
    label,
    button(figure, () => toast(title), { class: "bound", title }),
  );
}

/**
 * @param {import("./engine.js").PuzzleListing} listing
 * @param {About} about
 * @param {HTMLElement} board
 * @param {HTMLElement} panel Learn's, which is hidden while Learn is closed.
 * @param {Controls} controls
 */
export function createLayout({ title, unit }, about, board, panel, controls) {
  const subtitle = html("p", { class: "subtitle" });
  const stats = html("dl", { class: "stats" });
  const [time, timeLabel] = [html("span"), html("dt", {}, "time")];
  const clock = html("div", { class: "stat", "data-stat": "time" }, timeLabel, html("dd", {}, time));
  const strip = html("div", { class: "strip" });
  const guide = html("div", { class: "guide" });
  const mute = iconButton("sound", "Sound", () => setSetting("sound", !setting("sound")));
  const tools = {
    undo: repeating(toolButton("undo", "Undo", controls.undo)),
    redo: repeating(toolButton("redo", "Redo", controls.redo)),
    restart: toolButton("restart", "Restart", controls.restart),
    hint: toolButton("hint", "Hint", controls.hint),
    learn: toolButton("learn", "Learn", controls.learn),
    next: toolButton("add", "New", controls.next),
    presets: toolButton("presets", "Choose", controls.presets),
  };
  const { undo, redo, restart } = tools;
  const stage = html("main", { class: "stage", tabindex: -1 }, board);
  const element = html(
    "div",
    { class: "cabinet" },
    html(
      "header",
      { class: "marquee" },
      html("a", { class: "button quiet square", href: "#/", "aria-label": "All puzzles" }, icon("back")),
      html("div", { class: "names" }, html("h1", {}, title), subtitle),
      stats,
      html(
        "div",
        { class: "corner" },
        mute,
        iconButton("help", "Rules and keys", controls.help),
        iconButton("menu", "Menu", controls.menu),
      ),
    ),
    stage,
    panel,
    html("footer", {}, strip, html("div", { class: "toolbar" }, Object.values(tools))),
  );
  // A button that the pointer presses does not take the focus, so Space and Enter stay with the board.
  element.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button:not([data-cell])"))) return;
    event.preventDefault();
    focusBoard();
  });

  return {
    element,
    stage,

    /**
     * @param {Frame} frame
     * @param {import("./keyboard.js").KeyLine[]} keys
     */
    draw(frame, keys) {
      set(subtitle, { title: frame.title }).textContent = frame.title;
      const tallies = Object.entries(frame.tallies).map(([name, count]) => stat(name, count));
      fill(
        stats,
        stat(unit, frame.length),
        tallies,
        boundStat("par", frame.par, unit),
        setting("left", COACH_SETTINGS) && boundStat("left", frame.plan, unit),
        (setting("clock") || setting("speed")) && clock,
      );
      for (const [name, tool] of Object.entries(tools)) {
        // R is a part of Brain Warp's swaps and a turn of the Cube, so Home is named in every puzzle.
        const key = keysFor(name, keys).at(name === "restart" ? -1 : 0) ?? "";
        const cap = set(tool, { "aria-keyshortcuts": key.replace("Ctrl", "Control") || null }).lastElementChild;
        if (cap && cap.textContent !== key) cap.textContent = key;
      }
      set(tools.learn, { "aria-expanded": String(!panel.hidden) });
      set(undo, { "aria-disabled": String(!frame.canUndo) });
      set(redo, { "aria-disabled": String(!frame.canRedo) });
      set(restart, { "aria-disabled": String(!frame.canRestart) });
      fill(set(mute, { "aria-pressed": String(setting("sound")) }), icon(setting("sound") ? "sound" : "muted"));
      const lines = keys.slice(0, 4).map(([line, action]) => html("span", {}, keycaps(line), ` ${action}`));
      fill(guide, html("p", {}, about.goal), html("p", { class: "guide-keys" }, lines));
    },

    /**
     * @param {number} millis
     * @param {number} inspection What is left of it, which is shown instead.
     */
    showTime(millis, inspection) {
      const [label, text] = inspection > 0 ? ["inspect", Math.ceil(inspection / 1000)] : ["time", describeTime(millis)];
      if (time.textContent === String(text)) return;
      [timeLabel.textContent, time.textContent] = [label, String(text)];
      set(clock, { "data-exact": setting("speed") });
    },

    /** @param {HTMLElement | null} content What stands below the board in place of the goal and keys. */
    showBelow(content) {
      if (strip.firstChild !== (content ?? guide)) fill(strip, content ?? guide);
    },
  };
}
