// The picture editor, with the original's keys.

import { call } from "../shell/backend.js";
import { button, fill, html, set } from "../shell/dom.js";
import { announce, toast } from "../shell/notices.js";
import { ARROWS } from "./cropper.js";
import { openRoom } from "./dialogs.js";
import { Draft } from "./draft.js";
import { Easel } from "./easel.js";
import { askColour, inkButton, openSwap } from "./inks.js";
import { latest } from "./latest.js";
import { findOwn, study } from "./library.js";
import { Proof } from "./proof.js";
import { exportPng, writePage } from "./sharing.js";
import { clear, drawLine, floodFill, recolour, shift, swapRoles } from "./sketch.js";
import { askSlot, saveInSlot } from "./slots.js";

/** @import { Picture, Sketch, Table } from "./types.js" */

/** Set in the tab's session while the editor is open, so that a reload comes back to it. */
const OPEN = "studio.editing";

/** @param {Table} table */
export const resumeEditor = (table) => sessionStorage.getItem(OPEN) && openEditor(table);

/**
 * Opens the editor on a picture, or else on the work that was left in it.
 * @param {Table} table
 * @param {Picture} [picture]
 */
export async function openEditor(table, picture) {
  const draft = await Draft.open();
  if (picture) await load(table, draft, picture);
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog:has(.studio-editor)"))?.close();
  new Editor(table, draft).show(draft.sketch);
}

/**
 * Puts a picture in the draft, as a step that can be undone.
 * @type {(table: Table, draft: Draft, picture: Picture) => Promise<void>}
 */
async function load(table, draft, { title, png }) {
  const found = await study({ png }, table.size());
  let { sketch } = found;
  if (!sketch) {
    const reduced = await call("convert", { file: png, conversion: { side: found.side } });
    sketch = /** @type {Sketch} */ ((await study(reduced, table.size())).sketch);
    toast("The editor works in four colours, so this is a four-colour copy.");
  }
  Object.assign(draft, { slot: title, origin: found.sketch && png }).commit(sketch);
}

class Editor {
  #table;
  #draft;
  /** The draft's sketch or, during a stroke or a change of colour, what that will become. */
  #shown;
  #ink = 2;
  /** Whether the pointer fills. A finger has no cursor for the key F to fill at. */
  #pouring = false;
  #easel = new Easel({
    stroke: (from, to) => this.show(this.#pouring ? this.#pour(from, to) : drawLine(this.#shown, from, to, this.#ink)),
    lift: () => this.#commit(this.#shown),
  });
  #proof = new Proof(this.#easel.canvas, this.#easel.marker);
  #inks = html("div", { class: "studio-inks" });
  #slot = html("span", { class: "studio-slot" });
  #judge = latest(async () => this.#proof.show(await this.#study(), this.#table.size()));

  /** @type {Record<string, [label: string | HTMLElement, run: () => unknown]>} By key. */
  #commands = {
    f: ["Fill", () => this.#commit(floodFill(this.#shown, this.#easel.cursor, this.#ink))],
    c: ["Change colour", () => this.#changeColour()],
    i: ["Swap roles", () => openSwap(this.#shown.palette, this.#ink, (other) => this.#swap(other))],
    d: ["Delete all", () => this.#commit(clear(this.#shown))],
    u: ["Undo", () => this.#step(-1)],
    r: ["Redo", () => this.#step(1)],
    n: [this.#slot, () => this.#chooseSlot()],
    s: ["Save", async () => saveInSlot(this.#draft, (await this.#study()).png)],
    l: ["Load", () => this.#load()],
    e: ["Export PNG", async () => exportPng(await this.#picture())],
    w: ["Write a puzzle", async () => writePage(this.#draft.slot, [await this.#picture()])],
    p: ["Play", () => this.#play()],
  };
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};
  #dialog;

  /**
   * @param {Table} table
   * @param {Draft} draft
   */
  constructor(table, draft) {
    this.#table = table;
    this.#draft = draft;
    this.#shown = draft.sketch;
    this.#dialog = openRoom("Picture editor", [this.#layOut()]);
    sessionStorage.setItem(OPEN, "yes");
    set(this.#dialog, {
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event) && event.preventDefault(),
      onkeyup: (/** @type {KeyboardEvent} */ event) => event.key === " " && this.#easel.lift(),
      onclose: () => document.querySelector("dialog[open] .studio-editor") ?? sessionStorage.removeItem(OPEN),
    });
    this.#easel.canvas.focus();
  }

  #layOut() {
    for (const [key, [label, run]] of Object.entries(this.#commands)) {
      const content = [html("kbd", { "aria-hidden": "true" }, key.toUpperCase()), label];
      const toggle = () => ((this.#pouring = !this.#pouring), this.show(this.#shown));
      const attributes = { class: key === "p" ? "button primary" : "button", "aria-keyshortcuts": key };
      this.#buttons[key] = button(content, key === "f" ? toggle : run, attributes);
    }
    const group = (/** @type {string} */ keys) => {
      const buttons = [...keys].map((key) => this.#buttons[key]);
      return html("div", { class: "studio-tools" }, buttons);
    };
    const shifts = Object.entries(ARROWS).map(([key, way = []], index) => {
      const label = `Shift the image ${key.slice("Arrow".length).toLowerCase()}`;
      return button("←→↑↓"[index], () => this.#commit(shift(this.#shown, way)), { "aria-label": label, title: label });
    });
    const help = "Arrows shift the image. Shift and an arrow move the cursor. Space draws: hold it to draw a line.";
    const side = html(
      "div",
      // A click must leave the focus on the canvas, or Space would press that button again.
      { class: "rows", onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
      this.#inks,
      group("fcidur"),
      html("div", { class: "studio-inks" }, shifts),
      group("nslewp"),
      this.#proof.verdict,
      html("p", { class: "soft studio-help" }, help),
    );
    return html("div", { class: "studio-editor" }, this.#proof.element, side);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is the editor's.
   */
  #key(event) {
    const key = event.key.toLowerCase();
    const way = ARROWS[event.key];
    const control = event.ctrlKey || event.metaKey;
    const command = control ? { z: event.shiftKey ? "r" : "u", y: "r", s: "s" }[key] : key;
    if (event.altKey || !command) return false;
    if (way && (event.shiftKey || this.#easel.isDrawing)) {
      this.#easel.canvas.focus();
      this.#easel.nudge(way);
    } else if (way) this.#commit(shift(this.#shown, way));
    else if (key === " " && !(event.target instanceof HTMLButtonElement)) this.#easel.press();
    else if (/^[1-4]$/.test(key)) this.#choose(Number(key) - 1);
    else if (Object.hasOwn(this.#commands, command)) {
      this.#easel.lift();
      if (!event.repeat || "ur".includes(command)) this.#commands[command][1]();
    } else return false;
    return true;
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    const { states, at, slot } = this.#draft;
    if (sketch.palette !== this.#shown.palette || !this.#inks.firstChild) {
      const choice = (/** @type {number} */ ink) => inkButton(sketch.palette, ink, () => this.#choose(ink));
      fill(this.#inks, [0, 1, 2, 3].map(choice));
    }
    this.#shown = sketch;
    this.#easel.show(sketch);
    this.#inks.querySelectorAll("button").forEach((choice, ink) => (choice.ariaPressed = String(ink === this.#ink)));
    fill(this.#slot, `Slot: ${slot}`);
    set(this.#buttons.f, { "aria-pressed": String(this.#pouring) });
    set(this.#buttons.u, { "aria-disabled": String(at === 0) });
    set(this.#buttons.r, { "aria-disabled": String(at === states.length - 1) });
    void this.#judge();
  }

  /** @param {Sketch} sketch */
  #commit(sketch) {
    this.#draft.commit(sketch);
    this.show(this.#draft.sketch);
  }

  /**
   * Fills where a stroke begins, and nowhere else along it.
   * @param {import("./sketch.js").Point} from
   * @param {import("./sketch.js").Point} to
   */
  #pour(from, to) {
    return from === to ? floodFill(this.#shown, to, this.#ink) : this.#shown;
  }

  /** @param {1 | -1} way */
  #step(way) {
    this.#draft.step(way);
    this.show(this.#draft.sketch);
  }

  /** @param {number} ink */
  #choose(ink) {
    this.#ink = ink;
    this.show(this.#shown);
    announce(`Colour ${ink + 1}.`);
  }

  async #changeColour() {
    const [before, ink] = [this.#shown, this.#ink];
    const colour = await askColour(before.palette[ink], (colour) => this.show(recolour(before, ink, colour)));
    this.#commit(colour ? recolour(before, ink, colour) : before);
  }

  /** @param {number} other */
  #swap(other) {
    const swapped = swapRoles(this.#shown, this.#ink, other);
    this.#ink = other;
    this.#commit(swapped);
  }

  async #chooseSlot() {
    this.#draft.slot = (await askSlot(this.#draft.slot)) ?? this.#draft.slot;
    this.#commit(this.#shown);
  }

  async #load() {
    const title = this.#draft.slot;
    const png = await findOwn(title);
    if (!png) return toast(`“${title}” is empty. Choose another slot with N.`);
    toast(`Loaded “${title}”. Undo brings back what was here.`);
    await load(this.#table, this.#draft, { title, png });
    this.show(this.#draft.sketch);
  }

  async #play() {
    const { png } = await this.#study();
    this.#dialog.close();
    this.#table.play(png);
    toast("Press E to go back to the editor.");
  }

  #study() {
    return study({ sketch: this.#shown }, this.#table.size());
  }

  async #picture() {
    return { title: this.#draft.slot, png: (await this.#study()).png };
  }
}
