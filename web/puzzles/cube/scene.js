// The 3D cube in motion: layers that follow a pointer or finish a turn, and the orbiting camera.

import { fill, svg } from "../../shell/dom.js";
import { FACES, QUARTER, dot, faceOf, inSpace, middleOf, pieceOf, rotate } from "./geometry.js";
import { drawSolid, project } from "./solid.js";

/** @import { Point, Turn, Vector } from "./geometry.js" */
/** @import { Camera, Look, Twist } from "./solid.js" */

const HOME = { yaw: 0.6, pitch: 0.48 };
const MOST_PITCH = 1.35;
const TURN_MILLIS = 150;
/** In pieces: how far a pointer moves before it drags, and how far for one radian. */
const [SLACK, REACH] = [0.14, 1.7];
/** A layer let go past this angle goes on to a whole quarter. */
const TIPPING = 0.22;

/**
 * @param {object} owner
 * @param {(drag: {axis: number, layer: number, spin: number}) => Promise<boolean>} owner.turn
 * @param {(name: string) => Promise<boolean>} owner.play
 * @param {(face: number) => void} owner.select
 * @param {() => boolean} owner.calm
 */
export function createScene(owner) {
  /** @type {Look | null} */
  let look = null;
  /** @type {Camera} */
  let camera = HOME;
  /** The layer in the player's hand, which stays there until the engine has answered. @type {Twist | null} */
  let pulled = null;
  /** Layers on their way to rest. @type {Twist & {since: number} | null} */
  let settling = null;
  /** When the cube began its lap of honour. */
  let lapSince = -Infinity;
  /** @type {{id: number, start: Point, facelet: number | null, camera: Camera, way: Point | null} | null} */
  let grip = null;
  let frame = 0;

  const solid = svg("g");
  const element = svg(
    "svg",
    {
      class: "cube-scene",
      viewBox: "-2.6 -2.4 5.2 5.2",
      role: "img",
      "aria-label": "The cube. Drag a layer to turn it, or drag beside it to look around.",
      onpointerdown: press,
      onpointermove: drag,
      onpointerup: release,
      onpointercancel: release,
      ondblclick: (event) => faceletAt(event) === null && aim(HOME),
    },
    svg(
      "defs",
      {},
      gradient("linearGradient", { id: "cube-gloss", x2: 0.7, y2: 1 }),
      gradient("radialGradient", { id: "cube-glow" }),
    ),
    svg("ellipse", { class: "cube-glow", cy: 2.15, rx: 2.6, ry: 0.85 }),
    solid,
  );

  function paint() {
    cancelAnimationFrame(frame);
    if (!look) return;
    /** How much of a motion is left, easing out. @type {(since: number, millis: number) => number} */
    const left = (since, millis) => (owner.calm() ? 0 : Math.max(0, 1 - (performance.now() - since) / millis) ** 2);
    const [turn, lap] = [left(settling?.since ?? -Infinity, TURN_MILLIS), left(lapSince, 1400)];
    if (turn === 0) settling = null;
    const twist = pulled ?? (settling && { ...settling, angle: settling.angle * turn });
    fill(solid, drawSolid(look, { ...camera, yaw: camera.yaw - 4 * QUARTER * lap }, twist));
    if (turn > 0 || lap > 0) frame = requestAnimationFrame(paint);
  }

  function repaint() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  }

  /** @param {Twist | null} twist */
  function settle(twist) {
    settling = twist && { ...twist, since: performance.now() };
  }

  /** @param {Camera} next */
  function aim({ yaw, pitch }) {
    camera = { yaw, pitch: Math.min(Math.max(pitch, -MOST_PITCH), MOST_PITCH) };
    repaint();
  }

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    const toScene = element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScene);
    return [x, y];
  }

  /** The sticker under a pointer or, on the plastic between them, the nearest. @param {MouseEvent} event */
  function faceletAt({ clientX, clientY }) {
    const near = (element.getScreenCTM()?.a ?? 0) * 0.12;
    for (const [x, y] of [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => [x, y]))) {
      const hit = document.elementFromPoint(clientX + x * near, clientY + y * near);
      const facelet = hit?.closest(".cube-scene [data-facelet]")?.getAttribute("data-facelet");
      if (facelet) return Number(facelet);
    }
    return null;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (grip || event.button !== 0) return;
    // A sticker in mid-turn is not where the player will find it.
    [settling, pulled, lapSince] = [null, null, -Infinity];
    paint();
    const facelet = faceletAt(event);
    grip = { id: event.pointerId, start: pointAt(event), facelet, camera, way: null };
    element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (grip?.id !== event.pointerId) return;
    const [x, y] = pointAt(event);
    const shift = [x - grip.start[0], y - grip.start[1]];
    if (grip.facelet === null) {
      const { yaw, pitch } = grip.camera;
      return aim({ yaw: yaw - shift[0] / REACH, pitch: pitch + shift[1] / REACH });
    }
    if (!grip.way && Math.hypot(...shift) > SLACK) {
      const hint = look?.hint;
      const round = look?.focus && hint && wayRound(grip.facelet, hint, shift, camera);
      const { axis, way } = round || closestWay(grip.facelet, shift, camera);
      const layer = pieceOf(grip.facelet)[axis];
      grip.way = way;
      // Where the arrows show several layers turning as one, any of them takes the others along.
      const { from, to } =
        hint?.axis === axis && hint.from <= layer && layer <= hint.to ? hint : { from: layer, to: layer };
      pulled = { axis, from, to, angle: 0 };
    }
    if (pulled && grip.way) pulled.angle = dot(shift, grip.way) / REACH;
    repaint();
  }

  /** @param {PointerEvent} event */
  async function release(event) {
    if (grip?.id !== event.pointerId) return;
    const [{ facelet }, twist, meant] = [grip, pulled, event.type === "pointerup"];
    grip = null;
    if (!twist) {
      if (meant && facelet !== null) owner.select(faceOf(facelet));
      return;
    }
    const size = Math.abs(twist.angle);
    if (meant && size > TIPPING) {
      const spin = Math.sign(twist.angle) * Math.max(1, Math.round(size / QUARTER));
      if (twist.from === twist.to) await owner.turn({ axis: twist.axis, layer: twist.from, spin });
      else if (look?.hint) await owner.play(nameWithSpin(look.hint, spin));
    }
    if (pulled !== twist) return;
    // No turn came of it.
    pulled = null;
    settle({ ...twist, angle: shortest(twist.angle) });
    paint();
  }

  return {
    element,

    /**
     * @param {Look} next
     * @param {Turn} [turn] The turn that led to it.
     */
    show(next, turn) {
      look = next;
      if (turn) {
        const byHand = !grip && pulled?.axis === turn.axis && pulled.from === turn.from;
        const angle = -turn.spin * QUARTER;
        settle({ ...turn, angle: byHand && pulled ? shortest(angle + pulled.angle) : angle });
        if (!grip) pulled = null;
      }
      paint();
    },

    /** @type {(right: number, down: number) => void} */
    orbit: (right, down) =>
      aim({ yaw: camera.yaw - (right * QUARTER) / 4, pitch: camera.pitch + (down * QUARTER) / 4 }),

    /** Lets go of the layer in hand, which falls back. Tells whether there was one. */
    drop() {
      const twist = grip && pulled;
      if (!twist) return false;
      grip = pulled = null;
      settle({ ...twist, angle: shortest(twist.angle) });
      paint();
      return true;
    },

    resetCamera: () => aim(HOME),

    celebrate() {
      lapSince = performance.now();
      repaint();
    },

    destroy: () => cancelAnimationFrame(frame),
  };
}

/**
 * The turn of the same layers by so many quarters, in the notation. Whole turns give no move.
 * @param {Turn} turn
 * @param {number} spin
 */
function nameWithSpin(turn, spin) {
  const clockwise = Math.sign(turn.spin) * (turn.name.endsWith("'") ? -1 : 1);
  const letters = turn.name.replace(/['2]$/, "");
  return ["", letters, `${letters}2`, `${letters}'`][(((spin * clockwise) % 4) + 4) % 4];
}

/** The same angle, within half a turn of rest. @type {(angle: number) => number} */
const shortest = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/**
 * Of the two ways in which a sticker can leave its face, the one nearest to a pointer's.
 * @param {number} facelet
 * @param {Point} shift
 * @param {Camera} camera
 */
function closestWay(facelet, shift, camera) {
  const { normal } = FACES[faceOf(facelet)];
  const place = inSpace(faceOf(facelet), middleOf(facelet));
  const [one, other] = [0, 1, 2]
    .filter((axis) => normal[axis] === 0)
    .map((axis) => {
      const ahead = rotate(normal, axis, QUARTER).map((part, index) => place[index] + part);
      return { axis, way: heading(place, ahead, camera) };
    });
  return Math.abs(dot(one.way, shift)) >= Math.abs(dot(other.way, shift)) ? one : other;
}

/**
 * The way round its own face, for a sticker that is dragged along the curved arrow of a turn.
 * @param {number} facelet
 * @param {Turn} turn
 * @param {Point} shift
 * @param {Camera} camera
 */
function wayRound(facelet, { axis, from, to, spin }, shift, camera) {
  const side = FACES[faceOf(facelet)].normal[axis];
  if (side === 0 || side < from || side > to || facelet % 9 === 4) return null;
  const place = inSpace(faceOf(facelet), middleOf(facelet));
  const way = heading(place, rotate(place, axis, 0.01), camera);
  return Math.sign(spin) * dot(way, shift) > 0.6 * Math.hypot(...shift) ? { axis, way } : null;
}

/**
 * The direction on the screen from one point in space to another, with a length of 1.
 * @type {(from: Vector, to: Vector, camera: Camera) => Point}
 */
function heading(from, to, camera) {
  const start = project(from, camera);
  const way = project(to, camera).map((part, index) => part - start[index]);
  return way.map((part) => part / Math.hypot(...way));
}

/**
 * A gradient of two stops, which the style sheet colours.
 * @param {"linearGradient" | "radialGradient"} kind
 * @param {Record<string, string | number>} attributes
 */
function gradient(kind, attributes) {
  return svg(kind, attributes, svg("stop", { offset: 0 }), svg("stop", { offset: 1 }));
}
