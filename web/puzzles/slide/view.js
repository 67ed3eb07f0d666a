// Pixelated Puzzle on the page: a picture to memorise, shuffle and slide back together.

import { button, fill, html, set } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { openConverter, pickPhoto } from "../../studio/converter.js";
import { openEditor, resumeEditor } from "../../studio/editor.js";
import { css } from "../../studio/library.js";
import { openMenuMaker } from "../../studio/menu-maker.js";
import { openChooser } from "./chooser.js";
import { loadPicture, readLook } from "./faces.js";
import { arrange } from "./paint.js";
import { watchHover, watchPointer } from "./pointer.js";
import { Tray } from "./tray.js";

export { about } from "./about.js";

/** @typedef {import("./tray.js").Way} Way */
/** @typedef {import("../../shell/types.js").Frame<import("./tray.js").View, Way>} Frame */
/** @typedef {import("../../shell/types.js").Note} Note */

/** @type {Record<string, Way | undefined>} */
const WAYS = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};

/** Each way has a note of its own, as on the Atari. */
const PITCHES = { up: 392, down: 262, left: 294, right: 330 };

/** @type {(pitches: number[], length: number) => Note[]} */
const tune = (pitches, length) =>
  pitches.map((pitch, index) => ({ pitch, at: index * length, length, wave: "square", volume: 0.3 }));

/**
 * @param {import("../../shell/types.js").Host} host
 * @returns {import("../../shell/types.js").Board<import("./tray.js").View, Way>}
 */
export function createBoard(host) {
  const tray = new Tray();
  const screen = html("div", { class: "slide-screen" }, tray.element);
  const action = button("Shuffle", () => press(), { class: "slide-button" });
  const count = html("span", { class: "slide-count" });
  const faces = button("Picture", () => chooseFace(), { class: "slide-button" });
  const photo = button("Photo", () => pickPhoto(table), { class: "slide-button", title: "Use your own photo" });
  const panel = html("div", { class: "slide-panel" }, faces, photo, count, action);
  const element = html("div", { class: "slide" }, html("div", { class: "slide-cabinet" }, screen, panel));

  /** @type {Frame | undefined} */
  let frame;
  let look = readLook(null);
  let painted = "";
  let peeking = false;
  /** @type {import("../../learn/lights.js").Focus | null} */
  let focus = null;

  /** @type {import("../../studio/types.js").Table} */
  const table = {
    size: () => ({ rows: tray.rows, columns: tray.columns }),
    play(png) {
      const { preset, size, scramble, with: choices } = frame?.recipe ?? { size: table.size() };
      const worn = { face: "picture", picture: { png }, shuffled: false };
      void host.start({ recipe: { preset, size, scramble, with: choices }, look: worn });
    },
  };

  /** Whether the picture is still shown whole, to be memorised. */
  const waiting = () => !!frame && look.face === "picture" && !look.shuffled && !frame.moves && !frame.solved;

  /** @param {"slide" | "shuffle"} pace */
  function lay(pace) {
    if (!frame) return;
    const whole = waiting() || peeking || frame.solved;
    set(element, { "data-pace": host.calm() ? "still" : pace, "data-won": frame.won, "data-learning": focus !== null });
    tray.lay(frame.view, whole);
    tray.colour(host.setting("slide.colours"));
    tray.light(frame.view, whole ? null : focus);
    tray.element.classList.toggle("slide-numbered", host.setting("slide.numbered") === true || !!focus?.numbered);
    fill(count, waiting() ? "Memorise it" : `${frame.length} ${frame.length === 1 ? "move" : "moves"}`);
    fill(action, waiting() ? "Shuffle" : peeking ? "Back" : "Peek");
    set(action, { disabled: frame.solved, "data-urgent": waiting() });
  }

  /** @param {import("./tray.js").View} view */
  async function paint({ rows, columns }) {
    const wanted = JSON.stringify([rows, columns, look.face, look.picture]);
    if (wanted === painted) return;
    painted = wanted;
    if (rows !== tray.rows || columns !== tray.columns) tray.cut(rows, columns);
    // A picture keeps its shape on any board; numbers and letters keep their pieces square.
    set(element, { "--shape": look.face === "picture" ? 1 : columns / rows });
    wear(look.face);
    if (look.face !== "picture") return;
    const study = await loadPicture(look.picture, { rows, columns }).catch(() => undefined);
    if (wanted !== painted) return;
    wear(study ? "picture" : "numbers", study);
    if (!study) host.toast("This game's picture cannot be shown, so the pieces have numbers.");
  }

  /**
   * A picture's colours also paint the gap, the border and the move count, as on the Atari.
   * @type {Tray["paint"]}
   */
  function wear(face, study) {
    tray.paint(face, study);
    for (const role of /** @type {const} */ (["background", "border", "count"])) {
      set(element, { [`--${role}`]: study && css(study.roles[role]) });
    }
  }

  function shuffle() {
    look = { ...look, shuffled: true };
    void host.setLook(look);
    lay("shuffle");
    host.sound(tune([523, 330, 440, 262, 392, 196], 0.05));
    host.announce(`Shuffled. ${tray.element.getAttribute("aria-label")}`);
  }

  /** The one fire button: it shuffles, and afterwards shows and hides the whole picture. */
  function press() {
    if (waiting()) return shuffle();
    peeking = !peeking;
    lay("slide");
  }

  /** @param {{cell?: number | null, way?: Way}} gesture */
  function slide(gesture) {
    // The pieces are not where they are shown, so this gesture only brings them back.
    if (waiting() || peeking) press();
    else void host.gesture(gesture);
  }

  /** @param {number} cell */
  function hover(cell) {
    const plays = () => !!frame && !frame.solved && !frame.playback && !waiting() && !peeking;
    if (host.setting("slide.hover") && plays())
      void host.compose(async () => (plays() ? { gesture: { cell, hover: true } } : {}));
  }

  function chooseFace() {
    void openChooser(table, look, (face) => host.setLook({ ...look, ...face }));
  }

  watchPointer(screen, (event) => tray.cellAt(event), slide);
  watchHover(screen, (event) => tray.cellAt(event), hover);

  return {
    element,
    waiting,
    paint: (text) => arrange(host, text ?? frame?.position ?? ""),
    commands: [
      { label: "Use your own photo…", run: () => pickPhoto(table) },
      { label: "Choose a picture…", run: chooseFace },
      { label: "Picture editor", run: () => openEditor(table) },
      { label: "Make a menu of puzzles…", run: openMenuMaker },
    ],

    draw(next) {
      const { kind, steps } = next.change;
      if (!frame) void resumeEditor(table);
      frame = next;
      look = readLook(next.look);
      if (kind !== "none") {
        peeking = false;
        tray.point();
      }
      void paint(next.view);
      // The reply to a shuffle comes while the pieces fly, and must not hurry them.
      lay(kind === "none" && element.dataset.pace === "shuffle" ? "shuffle" : "slide");
      const pitches = steps.slice(0, 4).map((way) => PITCHES[way] / (kind === "undo" ? 2 : 1));
      if (pitches.length > 0 && !next.won) host.sound(tune(pitches, 0.04));
    },

    key(event) {
      const key = keyOf(event);
      const way = WAYS[key];
      if (way) slide({ way });
      else if (key === "f") chooseFace();
      else if (key === "e") void openEditor(table);
      else if ((key === " " || key === "enter") && !frame?.solved) {
        if (!event.repeat) press();
      } else return false;
      return true;
    },

    hint(step) {
      if (step && (waiting() || peeking)) press();
      tray.point(frame?.view.movers.find(([way]) => way === step));
    },

    focus(next) {
      focus = next;
      if (focus && waiting()) shuffle();
      else lay("slide");
    },

    refuse() {
      host.sound([{ pitch: 98, length: 0.06, wave: "square", volume: 0.2 }]);
      host.announce("No piece can slide there.");
      if (!host.calm()) screen.animate({ translate: ["0", "-3px", "3px", "0"] }, 150);
    },

    async celebrate() {
      host.sound(tune([392, 440, 494, 523, 587, 659, 784, 988, 1047], 0.08));
    },

    async drop(file) {
      const isImage = file.type.startsWith("image/") || /\.(png|jpe?g|bmp|gif|webp|hei[cf])$/i.test(file.name);
      if (isImage) await openConverter(table, file);
      return isImage;
    },
  };
}
