// The Cube's board: the 3D cube beside its six faces, with the keys and buttons that turn them.

import { call } from "../../shell/backend.js";
import { button, fill, html, set, svg } from "../../shell/dom.js";
import { keyOf } from "../../shell/keyboard.js";
import { loadTimes } from "../../shell/parts.js";
import { keepAwake } from "../../shell/wake.js";
import { FACES } from "./geometry.js";
import { createHistory } from "./history.js";
import { NEIGHBOURS, createNet, describeFace } from "./net.js";
import { howToHold, paint } from "./paint.js";
import { createScene } from "./scene.js";
import { drawSketch } from "./sketch.js";

/** @import { About, Board, Host } from "../../shell/types.js" */
/** @import { Turn } from "./geometry.js" */
/** @import { View } from "./history.js" */
/** @import { Look } from "./solid.js" */

/** @type {(host: Host) => boolean} */
const usesLetters = (host) => host.setting("cube.keys") === "letters";

/** @type {About} */
export const about = {
  goal: "Turn the layers until each face is one colour.",
  rules: [
    "Drag a layer of the cube to turn it. Drag beside the cube to look around, and double-click there to look from the front again.",
    "Or select a face, on either view, and turn it clockwise or counter-clockwise as seen from outside that face.",
    "The history lists the scramble's turns and then yours, with those that cancel merged. Unscramble plays it backwards: H halts it or goes on, and R returns control.",
    "A quarter or half turn of a face counts as one turn, a middle layer as two, and turning the whole cube as none. Your turns are counted as they merge, so two quarter turns of a face are one.",
  ],
  keys: (host) => {
    /** @type {[string, string][]} */
    const own = usesLetters(host)
      ? [
          ["U R F D L B", "turn a face"],
          ["Shift", "counter-clockwise"],
          ["2", "after a letter: half turn"],
          ["0", "unscramble"],
          ["M E S", "turn a middle layer"],
          ["X Y Z", "turn the whole cube"],
        ]
      : [
          ["← ↑ → ↓", "select a face"],
          ["T", "clockwise"],
          ["R", "counter-clockwise"],
          ["U", "unscramble"],
          ["D", "half turn"],
          ["1 2 3 4 5 6", "select top, right, front, bottom, left or back"],
        ];
    return [
      ...own,
      ["[ ]", "turn the whole cube left or right"],
      ["Shift+arrows", "look around"],
      ["Space", "time a real cube"],
    ];
  },
  learn: {
    lights: "What is lit goes to the dashed place; the flat view shows all sides.",
    move: "Drag along the arrow.",
  },
  credit: "After RubicCube for the ZX Spectrum, and Ernő Rubik's cube.",
  settings: [
    {
      name: "cube.keys",
      label: "Keys",
      value: "original",
      options: [
        ["original", "Select a face, then T or R"],
        ["letters", "Cubers' letters"],
      ],
    },
  ],
  custom: {
    fields: [{ name: "scramble", label: "Turns in the scramble", value: 12, range: [1, 100] }],
    recipe: ({ scramble }) => ({ scramble }),
  },
};

/** @type {Record<string, string>} How far each key turns the selected face. */
const SUFFIXES = { t: "", r: "'", d: "2" };
const ROTATIONS = [
  ["y", "Turn the whole cube to the left"],
  ["y'", "Turn the whole cube to the right"],
  ["z2", "Turn the cube upside down"],
];
/** @type {Record<string, [right: number, down: number]>} */
const ORBITS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Host} host
 * @returns {Board<View, Turn>}
 */
export function createBoard(host) {
  let selected = 2;
  /** The turn that the last key made, if it was a cuber's letter. */
  let typed = "";
  /** @type {Look} */
  let look = { stickers: [], selected, marks: true, hint: null, focus: null };

  /** @type {AbortController | null} Keeps the screen on for as long as the cube is a real one. */
  let awake = null;

  const scene = createScene({ turn: (drag) => host.gesture(drag), play: host.play, select, calm: () => host.calm() });
  const net = createNet(select);
  const history = createHistory(host);
  const chosen = html("span", { class: "cube-chosen" });
  const hold = html("p", { class: "cube-hold" });
  const lost = html("a", { class: "cube-lost", href: "#/scan?lost" }, "I am lost");
  const board = html(
    "div",
    { class: "cube-board" },
    scene.element,
    html("div", { class: "cube-unfolded" }, net.element),
    html(
      "div",
      { class: "cube-controls" },
      turnButton("counter-clockwise", () => turnSelected("'")),
      chosen,
      turnButton("clockwise", () => turnSelected("")),
      button("180°", () => turnSelected("2"), {
        class: "button cube-turn cube-half",
        title: "Half turn",
        "data-repeat": true,
      }),
      history.button,
      html(
        "div",
        { class: "cube-rotations", "data-repeat": true },
        ROTATIONS.map(([name, title]) => button(name, () => host.play(name), { class: "button cube-turn", title })),
      ),
    ),
    history.element,
  );
  const element = html("div", { class: "cube" }, hold, html("div", { class: "cube-space" }, board));

  /**
   * @param {Partial<Look>} changes
   * @param {Turn} [turn]
   */
  function show(changes, turn) {
    look = { ...look, ...changes };
    if (look.stickers.length === 0) return;
    scene.show(look, turn);
    net.show(look, host.calm() ? undefined : turn);
    fill(chosen, FACES[selected].name);
  }

  /** @param {boolean} real Whether the player holds this cube too. */
  function showReal(real) {
    // Learn says how to hold it.
    const words = () => (look.focus ? "Keep your own cube like this one." : howToHold(look.stickers));
    fill(hold, real ? [words(), " ", lost] : []);
    if (real && !awake) keepAwake((awake = new AbortController()).signal);
    if (!real) awake = (awake?.abort(), null);
  }

  async function timeReal() {
    const { openTimer, openTimes } = await loadTimes();
    if (document.querySelector("dialog[open]")) return;
    openTimer(
      host,
      () => howToHold(look.stickers),
      (list) => openTimes({ name: "cube", unit: "turns" }, host, list),
    );
  }

  /** @param {number} face */
  function select(face) {
    selected = face;
    show({ selected });
    host.announce(describeFace(look.stickers, face));
  }

  /** @param {string} suffix */
  function turnSelected(suffix) {
    host.play(FACES[selected].letter + suffix);
  }

  return {
    element,

    draw(frame) {
      const { kind, steps } = frame.change;
      // Of several turns at once, the one that leads into this position is shown.
      const turn = kind === "undo" ? { ...steps[0], spin: -steps[0].spin } : steps.at(-1);
      const marks = Boolean(host.setting("marks"));
      const { stickers } = frame.view;
      show({ stickers, marks, selected: frame.won ? null : selected }, turn);
      showReal(Boolean(frame.look?.scheme) && !frame.recipe);
      history.show(frame);
      if (!turn) return;
      const pitch = turn.spin > 0 ? 330 : 262;
      host.sound([
        { pitch, length: 0.03, wave: "square", volume: 0.15 },
        { pitch: pitch / 2, at: 0.09, length: 0.04, wave: "triangle", volume: 0.4 },
      ]);
    },

    key(event) {
      const key = keyOf(event);
      if (event.key === "Shift") return false;
      const [letters, before] = [usesLetters(host), typed];
      typed = "";
      if (key === "escape") {
        return scene.drop();
      } else if (key === " ") {
        if (!event.repeat) void timeReal();
      } else if (before && (event.key === "'" || key === "2")) {
        // The turn is made already, and merges with this one.
        host.play(event.key === "'" ? `${before[0]}2` : before);
      } else if (event.key in ORBITS) {
        const arrow = /** @type {keyof NEIGHBOURS} */ (event.key);
        if (event.shiftKey) scene.orbit(...ORBITS[arrow]);
        else select(NEIGHBOURS[arrow][selected]);
      } else if (/^[1-6]$/.test(key)) {
        select(Number(key) - 1);
      } else if (key === "[" || key === "]") {
        host.play(key === "[" ? "y" : "y'");
      } else if (key === "0" || (key === "u" && !letters)) {
        history.unscramble();
      } else if (letters && /^[urfdlbmesxyz]$/.test(key)) {
        host.play((typed = key.toUpperCase() + (event.shiftKey ? "'" : "")));
      } else if (!letters && Object.hasOwn(SUFFIXES, key)) {
        turnSelected(SUFFIXES[key]);
      } else {
        return false;
      }
      return true;
    },

    hint(hint) {
      // An arrow is of use on a real cube only if both are seen from the same side.
      if (hint && awake && hint !== look.hint) scene.resetCamera();
      // A learner cannot drag a face that is out of sight, so the buttons are made ready for it.
      const face = look.focus && hint ? FACES.findIndex(({ letter }) => letter === hint.name[0]) : -1;
      if (face >= 0) show({ hint, selected: (selected = face) });
      else if (hint !== look.hint) show({ hint });
    },

    focus(focus) {
      set(board, { "data-learning": focus !== null });
      show({ focus });
      showReal(awake !== null);
    },
    sketch: drawSketch,

    paint: (text) => paint(host, text ?? "", text ? undefined : look.stickers),

    scramble: async () => (await call("scramble", await host.game())).moves,

    async celebrate() {
      scene.celebrate();
      const pitches = [392, 523, 659, 784, 659, 1047];
      host.sound(pitches.map((pitch, at) => ({ pitch, at: at * 0.09, length: 0.1, wave: "square", volume: 0.2 })));
    },

    commands: [
      { label: "Unscramble", run: history.unscramble },
      { label: "Look from the front", run: scene.resetCamera },
      { label: "Time a real cube", run: timeReal },
      { label: "Solve my cube", run: () => (location.hash = "#/scan") },
    ],

    destroy: () => (showReal(false), scene.destroy()),
  };
}

/**
 * @param {"clockwise" | "counter-clockwise"} way
 * @param {() => void} turn
 */
function turnButton(way, turn) {
  const arrow = svg("path", { d: "M19.5 13a7.6 7.6 0 1 1-2.6-6.8L20 9M20 3.5V9h-5.5" });
  const label = `Turn ${way}`;
  return button(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, arrow), turn, {
    class: `button cube-turn cube-${way}`,
    "aria-label": label,
    title: label,
    "data-repeat": true,
  });
}
