// Takes the six faces with the camera: each when the view is steady, or on a tap.

import { button, fill, html, set, svg } from "../shell/dom.js";
import { icon, iconButton } from "../shell/icons.js";
import { isElsewhere } from "../shell/keyboard.js";
import { announce, report, toast } from "../shell/notices.js";
import { calm } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { frame, middleSquare, swatch } from "./parts.js";
import { readCube } from "./result.js";
import { forgetShots, keepShot, measure, shots, sight } from "./shots.js";
import { createViewfinder } from "./viewfinder.js";
import { keepAwake } from "../shell/wake.js";
import { otherWays } from "./ways.js";

/** @import { Sighting } from "../shell/engine.js" */

/** How long a face must stay put, and the least time between two looks. */
const [STEADY_MILLIS, LOOK_MILLIS] = [450, 110];
/** @type {[turn: string, words: string][]} How to get to each face from the one before. */
const STEPS = [
  ["none", "Hold any face up to the camera."],
  ["side", "Turn it sideways, to the next face."],
  ["side", "Turn it the same way again."],
  ["side", "And once more, to the last side."],
  ["tip", "Now tip it, to show the top."],
  ["over", "Turn it right over, to show the bottom."],
];

/**
 * A small cube that turns as the real one is to.
 * @param {string} turn
 * @param {import("./shots.js").Shot | null | undefined} last
 */
function turnPicture(turn, last) {
  const sides = ["front", "right", "top", "back", "bottom"].map((side) =>
    set(swatch(side === "front" ? last?.face.stickers : undefined), { "data-side": side }),
  );
  const arrow = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: "M20 21Q12 25 4 21M7 19.3L4 21l2 2.8" }));
  return html("div", { class: "scan-turn", "data-turn": turn, "aria-hidden": "true" }, html("div", {}, sides), arrow);
}

/**
 * @param {AbortSignal} signal
 * @returns {import("./screen.js").Page}
 */
export function showCamera(signal) {
  /** The face to take next, or -1 when all are there. */
  let target = shots().indexOf(null);
  /** @type {Sighting | null} What the last frame showed. */
  let before = null;
  let steadySince = Infinity;
  /** Counts the changes that make an answer on its way stale. */
  let turn = 0;
  /** @type {number[]} The faces with stickers in doubt. */
  let doubted = [];

  const finder = createViewfinder(signal, fail);
  const status = html("p", { class: "scan-status" }, "Starting the camera…");
  const step = html("div", { class: "scan-step" });
  const slots = shots().map((_, index) => button("", () => aimAt(index), { class: "scan-slot" }));
  const shutter = button("", () => (target < 0 ? finish() : snap()), { class: "button primary scan-main" });
  const restart = button("Start again", startAgain, { class: "button quiet" });
  const flip = set(
    iconButton("flip", "Switch camera", () => run(finder.switchCamera)),
    { hidden: true },
  );
  const view = html("div", { class: "scan-view", onclick: () => target >= 0 && snap() }, finder.element);
  finder.element.append(status);
  const element = frame(
    "scan-camera",
    { title: "Scan your cube", back: "#/scan", corner: flip },
    view,
    step,
    html("div", { class: "scan-slots", role: "group", "aria-label": "The faces" }, slots),
    html("div", { class: "scan-buttons" }, restart, shutter),
  );

  function draw() {
    const all = shots();
    for (const [index, slot] of slots.entries()) {
      const label = `Face ${index + 1}: ${all[index] ? "taken. Take it again" : "not taken"}`;
      fill(slot, swatch(all[index]?.face.stickers));
      set(slot, { "aria-label": label, title: label, "aria-current": index === target && "step" });
      set(slot, { disabled: !all[index] && index !== all.indexOf(null), "data-doubted": doubted.includes(index) });
    }
    const [way, words] =
      target < 0
        ? ["none", "Tap a face below to take it again."]
        : all[target]
          ? ["none", "Show this face again, any way up."]
          : STEPS[target];
    const head = target < 0 ? "All six faces" : `Face ${target + 1} of 6`;
    const picture = turnPicture(way, all[target] ?? all.at(target < 0 ? -1 : target - 1));
    fill(step, picture, html("p", {}, html("b", {}, head), words));
    announce(`${head}. ${words}`);
    fill(shutter, target < 0 ? "Read my cube" : [icon("camera"), "Take it now"]);
    set(shutter, { "aria-disabled": String(target >= 0 && !finder.isOn()) });
    set(restart, { "aria-disabled": String(all.every((shot) => !shot)) });
    const faces = all.map((shot) => swatch(shot?.face.stickers));
    finder.cover(target < 0 && html("div", {}, faces));
    status.hidden = target < 0;
  }

  /** @param {number} index */
  function aimAt(index) {
    // A second tap on a face that is there leaves it as it is.
    target = index === target && shots()[index] ? shots().indexOf(null) : index;
    [before, steadySince] = [null, Infinity];
    turn++;
    finder.mark(null);
    if (target < 0) finder.stop();
    else if (!finder.isOn()) void run(finder.start);
    draw();
  }

  function startAgain() {
    forgetShots();
    doubted = [];
    aimAt(0);
  }

  /** @param {() => ReturnType<typeof finder.start>} start */
  async function run(start) {
    const camera = await start();
    if (!camera) return;
    set(element, { "data-mirrored": camera.mirrored });
    flip.hidden = !camera.several;
    set(shutter, { "aria-disabled": "false" });
  }

  /** @param {string} why */
  function fail(why) {
    finder.stop();
    flip.hidden = true;
    const again = button("Try the camera again", () => location.reload(), { class: "button quiet" });
    const ways = html("div", {}, html("p", { role: "alert" }, why), otherWays(), again);
    element.lastElementChild?.replaceWith(html("div", { class: "scan-ways" }, ways));
  }

  /** @type {(image: string, face: Sighting) => void} */
  function take(image, face) {
    keepShot(target, { image, aspect: 1, face, live: true });
    doubted = doubted.filter((index) => index !== target);
    sound([{ pitch: 523 * 2 ** (target / 6), length: 0.07, wave: "triangle", volume: 0.4 }]);
    if (!calm()) view.animate({ filter: ["brightness(2.2)", "none"] }, 220);
    target = -1;
    aimAt(shots().indexOf(null));
    if (target < 0) void finish();
  }

  async function finish() {
    doubted = await readCube(signal);
    draw();
  }

  /** Takes the face that is clearly there, or else whatever is under the guide. */
  async function snap() {
    const [image, own] = [finder.frame(), ++turn];
    if (!image) return;
    const seen = await sight(image, { taken: others() });
    const face = seen?.face.clear ? seen.face : await measure(image, middleSquare(1));
    if (own !== turn || signal.aborted) return;
    if (typeof seen?.repeats === "number") toast("That looks like a face that you have taken already.");
    take(image, face);
  }

  const others = () => shots().flatMap((shot, index) => (shot && index !== target ? [shot.face.stickers] : []));

  async function look() {
    const [image, own] = [target >= 0 && !document.hidden && finder.frame(), turn];
    if (!image) return;
    const seen = await sight(image, { before, taken: others() });
    if (own !== turn || signal.aborted) return;
    before = seen?.face.clear ? seen.face : null;
    finder.mark(before);
    const isNew = before !== null && seen?.repeats === null;
    steadySince = isNew && seen.steady ? Math.min(steadySince, performance.now()) : Infinity;
    status.textContent = isNew ? "Hold still…" : before ? "Got this one. Show the next" : "Fit a face into the grid";
    if (before && performance.now() - steadySince >= STEADY_MILLIS) take(image, before);
  }

  async function watch() {
    while (!signal.aborted) {
      await Promise.all([look().catch(report), new Promise((done) => setTimeout(done, LOOK_MILLIS))]);
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== " " || isElsewhere(event) || document.activeElement?.matches("button, a")) return;
    event.preventDefault();
    if (!event.repeat) shutter.click();
  }

  addEventListener("keydown", onkeydown, { signal });
  keepAwake(signal);
  draw();
  if (target >= 0) void run(finder.start);
  void watch();
  return { element };
}
