// The player's hand on the room: steps, walks, and picking a crate to send it to a square.

import { call } from "../../shell/backend.js";
import { keyOf } from "../../shell/keyboard.js";
import { report } from "../../shell/notices.js";
import { counted } from "../../shell/records.js";
import { watchPointers } from "./pointers.js";
import { WAYS } from "./scene.js";

/** @import { Host } from "../../shell/types.js" */
/** @import { Stroke } from "./pointers.js" */
/** @import { Direction, Scene } from "./scene.js" */

/** How far a pointer travels, in CSS pixels, before a tap becomes a swipe or a pan. */
const SWIPE = 24;
const PAN = 8;

/** @type {Record<Direction, string[]>} */
const KEYS = {
  left: ["arrowleft", "j", "a"],
  up: ["arrowup", "i", "w"],
  right: ["arrowright", "l", "d"],
  down: ["arrowdown", "k", "s"],
};
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(KEYS));

/** @param {KeyboardEvent} event */
export const directionOf = (event) => DIRECTIONS.find((direction) => KEYS[direction].includes(keyOf(event)));

export class Hand {
  /** In the notation; empty once the room is won. */
  #position = "";
  /** Whether the keys that walk move the cursor instead. */
  #steering = false;
  #host;
  #scene;

  /**
   * @param {Host} host
   * @param {Scene} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    const hover = (/** @type {number | null} */ cursor) => {
      if (scene.marks.picked !== null && !this.#steering) scene.mark({ cursor });
    };
    watchPointers(scene, (press) => this.#begin(press), hover);
  }

  /** @param {import("../../shell/types.js").Frame} frame Which the scene shows already. */
  update({ position, won, change }) {
    const before = this.#position;
    this.#position = won ? "" : position;
    const { marks, view } = this.#scene;
    if (this.#position === before || marks.picked === null) return;
    // A quick player picks the next crate while the last move is still on its way.
    if (!won && change.kind === "play" && view.crates.includes(marks.picked)) this.#pick(marks.picked);
    else this.#letGo();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it took the key.
   */
  key(event) {
    const [key, step] = [keyOf(event), directionOf(event)];
    const { picked, cursor } = this.#scene.marks;
    if (step && this.#steering) {
      const square = this.#scene.nudgeCursor(step);
      const lit = this.#scene.marks.reach.includes(square);
      this.#host.announce(`${this.#scene.nameOf(square)}${lit ? "" : ", out of reach"}.`);
    } else if (step) {
      this.#letGo();
      this.#host.gesture({ step });
    } else if (key === "g") {
      this.#pickNext(event.shiftKey ? -1 : 1);
    } else if ((key === "enter" || key === " ") && this.#steering) {
      this.#send(cursor);
    } else if (key === "escape" && picked !== null) {
      this.#letGo();
    } else {
      return false;
    }
    return true;
  }

  /** @param {1 | -1} way Through the crates, which begins at the one nearest the player. */
  #pickNext(way) {
    const scene = this.#scene;
    const { crates, player } = scene.view;
    if (!this.#position) return;
    const [x, y] = scene.placeOf(player);
    const distance = (/** @type {number} */ at) => Math.hypot(scene.placeOf(at)[0] - x, scene.placeOf(at)[1] - y);
    const held = crates.indexOf(scene.marks.picked ?? -1);
    const nearest = crates.reduce((best, square) => (distance(square) < distance(best) ? square : best));
    const square = held < 0 ? nearest : crates[(held + way + crates.length) % crates.length];
    this.#steering = true;
    this.#pick(square);
    scene.mark({ cursor: square });
    scene.reveal(square);
  }

  /** @param {number} from */
  async #pick(from) {
    const [scene, position] = [this.#scene, this.#position];
    scene.mark({ picked: from, reach: [] });
    /** @type {number[] | void} */
    const reach = await call("reach", { position, from }).catch(report);
    if (!reach || scene.marks.picked !== from || this.#position !== position) return;
    scene.mark({ reach });
    const where = reach.length > 0 ? `can reach ${counted(reach.length, "squares")}` : "cannot be pushed now";
    this.#host.announce(`The crate at ${scene.nameOf(from)} ${where}.`);
  }

  #letGo() {
    this.#steering = false;
    this.#scene.mark({ picked: null, reach: [], cursor: null });
  }

  /** @param {number | null} to */
  #send(to) {
    const from = this.#scene.marks.picked;
    this.#letGo();
    if (from !== null && to !== null && to !== from) this.#host.gesture({ haul: { from, to } });
  }

  /**
   * @param {PointerEvent} press
   * @returns {Stroke | null}
   */
  #begin(press) {
    if (press.button !== 0) return null;
    const { marks, view } = this.#scene;
    const square = this.#scene.squareAt(press);
    const onCrate = square !== null && view.crates.includes(square) && this.#position;
    if (marks.picked !== null) this.#steering = false;
    return onCrate ? this.#drag(square) : this.#sweep(press);
  }

  /**
   * A tap on a crate leaves it picked, and a second tap lets it go.
   * @param {number} square
   * @returns {Stroke}
   */
  #drag(square) {
    const scene = this.#scene;
    let stays = scene.marks.picked !== square;
    if (stays) this.#pick(square);
    scene.mark({ cursor: null });
    return {
      move(to) {
        const cursor = scene.squareAt(to);
        stays &&= cursor === square;
        scene.mark({ cursor });
      },
      end: (at) => (stays && scene.squareAt(at) === square) || this.#send(scene.squareAt(at)),
      cancel: () => this.#letGo(),
    };
  }

  /**
   * A tap or a swipe; in a zoomed room, a tap or a pan.
   * @param {PointerEvent} press
   * @returns {Stroke}
   */
  #sweep(press) {
    const scene = this.#scene;
    let moved = false;
    return {
      move: (to, from) => {
        const [x, y] = [to.clientX - press.clientX, to.clientY - press.clientY];
        const far = Math.max(x, -x, y, -y);
        if (scene.camera.zoomed) {
          if (moved || far >= PAN) scene.shift(moved ? from : press, to);
          moved ||= far >= PAN;
        } else if (!moved && far >= SWIPE) {
          moved = true;
          this.#letGo();
          this.#host.gesture({ step: DIRECTIONS.find((way) => WAYS[way][0] * x + WAYS[way][1] * y === far) });
        }
      },
      end: (at) => {
        const tap = scene.squareAt(at);
        if (moved) return;
        if (scene.marks.picked !== null) this.#send(tap);
        else if (tap !== null) this.#host.gesture({ tap });
      },
    };
  }
}
