// The picture editor, with the original's keys.

import { call, onChange } from "../shell/backend.js";
import { whileOpen } from "../shell/dialog.js";
import { button, fill, html, repeating, set } from "../shell/dom.js";
import { takeDrops } from "../shell/drops.js";
import { keyOf } from "../shell/keyboard.js";
import { announce, report, toast } from "../shell/notices.js";
import { ARROWS } from "./cropper.js";
import { blankDrawing, latestDrawing, newDrawingOf, putAside, resume, savedDrawingOf, takeUp } from "./desk.js";
import { openRoom } from "./dialogs.js";
import { openDrafts } from "./drafts.js";
import { Canvas } from "./canvas.js";
import { askColour, inkButton, openSwap } from "./inks.js";
import { latest } from "./latest.js";
import { findOwn, readPhoto, study, titleOf } from "./library.js";
import { Proof } from "./proof.js";
import { exportPng, writePage } from "./sharing.js";
import { drawLine, floodFill, recolour, shift, swapRoles } from "./sketch.js";
import { askSlot, tellSaved } from "./slots.js";

/** @import { Sketch } from "../shell/engine.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Table } from "./types.js" */

/** Set in the tab's session while the editor is open, so that a reload comes back to it. */
const OPEN = "studio.editing";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {(work: () => Promise<unknown>) => Promise<unknown>} What reads or writes the store waits for its turn. */
const inTurn = (work) => (queue = queue.then(work).catch(report));

/** @param {Table} table */
export const resumeEditor = (table) => sessionStorage.getItem(OPEN) && openEditor(table);

/**
 * @param {Table} table
 * @param {() => Promise<Drawing>} [find] Gives the drawing to open. Without it, that is the one that was left.
 */
export function openEditor(table, find = latestDrawing) {
  return inTurn(async () => {
    await putAside();
    const drawing = await takeUp(await find());
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]:has(.studio-editor)"))?.close();
    new Editor(table, drawing).show(drawing.sketch);
  });
}

class Editor {
  #table;
  #drawing;
  /** The drawing's sketch or, during a stroke or a change of colour, what that will become. */
  #shown;
  /** @type {{from: string, sketch: Sketch} | null} The slot before another was chosen, and the sketch at that time. */
  #renamed = null;
  #ink = 2;
  /** Whether the pointer fills. A finger has no cursor for the key F to fill at. */
  #pouring = false;
  #canvas = new Canvas({
    stroke: (from, to) => this.show(this.#pouring ? this.#pour(from, to) : drawLine(this.#shown, from, to, this.#ink)),
    lift: () => this.#commit(this.#shown),
  });
  #proof = new Proof(this.#canvas.canvas, this.#canvas.marker);
  #inks = repeating(html("div", { class: "studio-inks" }));
  #slot = html("span", { class: "studio-slot" });
  #judge = latest(async () => this.#proof.show(await this.#study(), this.#table.size()));

  /** @type {Record<string, [label: string | HTMLElement, run: () => unknown]>} By key. */
  #commands = {
    f: ["Fill", () => this.#commit(floodFill(this.#shown, this.#canvas.cursor, this.#ink))],
    c: ["Change colour", () => this.#changeColour()],
    i: ["Swap roles", () => openSwap(this.#shown.palette, this.#ink, (other) => this.#swap(other))],
    d: ["Delete all", () => this.#deleteAll()],
    u: ["Undo", () => this.#step(-1)],
    r: ["Redo", () => this.#step(1)],
    n: [this.#slot, () => this.#chooseSlot()],
    s: ["Save", () => this.#save()],
    l: ["Load", () => inTurn(() => this.#load())],
    b: ["New picture", () => inTurn(() => this.#turnTo(blankDrawing))],
    o: ["Drafts…", () => inTurn(() => this.#chooseDraft())],
    e: ["Export PNG", async () => exportPng(await this.#picture())],
    w: ["Write a puzzle", async () => writePage(this.#drawing.slot, [await this.#picture()])],
    p: ["Play", () => this.#play()],
  };
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};
  #dialog;

  /**
   * @param {Table} table
   * @param {Drawing} drawing
   */
  constructor(table, drawing) {
    this.#table = table;
    this.#drawing = drawing;
    this.#shown = drawing.sketch;
    this.#dialog = openRoom("Picture editor", [this.#layOut()]);
    sessionStorage.setItem(OPEN, "yes");
    set(this.#dialog, {
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event) && event.preventDefault(),
      onkeyup: (/** @type {KeyboardEvent} */ event) => event.key === " " && this.#canvas.lift(),
      onclose: () => document.querySelector("dialog[open] .studio-editor") ?? sessionStorage.removeItem(OPEN),
    });
    takeDrops(this.#dialog, ([file]) => inTurn(() => this.#import(file)));
    // The button that undoes a save takes the focus with it when it goes.
    onChange(() => document.activeElement === document.body && this.#canvas.canvas.focus(), whileOpen(this.#dialog));
    this.#canvas.canvas.focus();
  }

  #layOut() {
    for (const [key, [label, run]] of Object.entries(this.#commands)) {
      const content = [html("kbd", { "aria-hidden": "true" }, key.toUpperCase()), label];
      const toggle = () => ((this.#pouring = !this.#pouring), this.show(this.#shown));
      const attributes = { class: key === "p" ? "button primary" : "button", "aria-keyshortcuts": key };
      this.#buttons[key] = button(content, key === "f" ? toggle : run, attributes);
    }
    for (const key of "ur") repeating(this.#buttons[key]);
    const group = (/** @type {string} */ keys) => {
      const buttons = [...keys].map((key) => this.#buttons[key]);
      return html("div", { class: "studio-tools" }, buttons);
    };
    const shifts = Object.entries(ARROWS).map(([key, way = []], index) => {
      const label = `Shift the image ${key.slice("Arrow".length).toLowerCase()}`;
      return button("←→↑↓"[index], () => this.#commit(shift(this.#shown, way)), { "aria-label": label, title: label });
    });
    const help = "Arrows shift the image. Shift and an arrow move the cursor. Space draws: hold it to draw a line.";
    // A click must leave the focus on the canvas, or Space would press that button again.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const foot = set(group("ursp"), { class: "studio-tools studio-foot", onmousedown });
    const side = html(
      "div",
      { class: "rows", onmousedown },
      this.#inks,
      group("fcid"),
      repeating(html("div", { class: "studio-inks" }, shifts)),
      group("bonlew"),
      this.#proof.verdict,
      html("p", { class: "soft studio-help" }, help),
    );
    return html("div", { class: "studio-editor" }, this.#proof.element, side, foot);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is the editor's.
   */
  #key(event) {
    const key = keyOf(event);
    const way = ARROWS[event.key];
    const control = event.ctrlKey || event.metaKey;
    const command = control ? { z: event.shiftKey ? "r" : "u", y: "r", s: "s" }[key] : key;
    if (event.altKey || !command) return false;
    if (way && (event.shiftKey || this.#canvas.isDrawing)) {
      this.#canvas.canvas.focus();
      this.#canvas.nudge(way);
    } else if (way) this.#commit(shift(this.#shown, way));
    else if (key === " " && !(event.target instanceof HTMLButtonElement)) this.#canvas.press();
    else if (/^[1-4]$/.test(key)) this.#choose(Number(key) - 1);
    else if (Object.hasOwn(this.#commands, command)) {
      this.#canvas.lift();
      if (!event.repeat || "ur".includes(command)) this.#commands[command][1]();
    } else return false;
    return true;
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    if (sketch.palette !== this.#shown.palette || !this.#inks.firstChild) {
      const choice = (/** @type {number} */ ink) => inkButton(sketch.palette, ink, () => this.#choose(ink));
      fill(this.#inks, [0, 1, 2, 3].map(choice));
    }
    this.#shown = sketch;
    this.#canvas.show(sketch);
    this.#inks.querySelectorAll("button").forEach((choice, ink) => (choice.ariaPressed = String(ink === this.#ink)));
    fill(this.#slot, `Slot: ${this.#drawing.slot}`);
    set(this.#buttons.f, { "aria-pressed": String(this.#pouring) });
    set(this.#buttons.u, { "aria-disabled": String(!this.#drawing.canStep(-1)) });
    set(this.#buttons.r, { "aria-disabled": String(!this.#drawing.canStep(1)) });
    void this.#judge();
  }

  /** @param {Sketch} sketch */
  #commit(sketch) {
    this.#drawing.commit(sketch);
    this.show(this.#drawing.sketch);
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
    this.#drawing.step(way);
    this.show(this.#drawing.sketch);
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

  #deleteAll() {
    this.#drawing.deleteAll();
    this.show(this.#drawing.sketch);
  }

  async #chooseSlot() {
    const slot = await askSlot(this.#drawing.slot);
    if (slot === null) return;
    this.#renamed = { from: this.#renamed?.from ?? this.#drawing.slot, sketch: this.#shown };
    this.#drawing.slot = slot;
    this.show(this.#shown);
  }

  #save() {
    const [drawing, sketch] = [this.#drawing, this.#shown];
    this.#renamed = null;
    return inTurn(async () => {
      const { png } = await study({ sketch }, this.#table.size());
      tellSaved(drawing.slot, await drawing.save(sketch, png));
      this.show(this.#shown);
    });
  }

  async #load() {
    const title = this.#drawing.slot;
    const png = await findOwn(title);
    if (!png) return toast(`“${title}” is empty. Choose another slot with N.`);
    // A slot that was chosen only to load from does not rename the drawing that is left.
    if (this.#renamed?.sketch === this.#shown) this.#drawing.slot = this.#renamed.from;
    await this.#turnTo(() => savedDrawingOf({ title, png }));
  }

  /** @param {File} file */
  async #import(file) {
    const { png } = await call("convert", { file: await readPhoto(file) });
    await this.#turnTo(() => newDrawingOf({ title: titleOf(file), png }));
  }

  async #chooseDraft() {
    await putAside();
    await openDrafts({
      current: () => this.#drawing.draftId,
      choose: (kept) => inTurn(() => this.#turnTo(() => resume(kept))),
      drop: () => inTurn(async () => this.#hold(await blankDrawing())),
    });
  }

  /** @param {() => Promise<Drawing>} find */
  async #turnTo(find) {
    const left = (await putAside()) ? ` Your changes to “${this.#drawing.slot}” are under Drafts.` : "";
    await this.#hold(await find());
    toast(`Now in slot “${this.#drawing.slot}”.${left}`);
  }

  /** @param {Drawing} drawing */
  #hold(drawing) {
    this.#canvas.lift();
    [this.#drawing, this.#renamed] = [drawing, null];
    this.show(drawing.sketch);
    return takeUp(drawing);
  }

  async #play() {
    const { png } = await this.#study();
    this.#dialog.close();
    this.#table.play(png);
    toast(`The menu${matchMedia("(hover: hover)").matches ? ", or E," : ""} leads back to the picture editor.`);
  }

  #study() {
    return study({ sketch: this.#shown }, this.#table.size());
  }

  async #picture() {
    return { title: this.#drawing.slot, png: (await this.#study()).png };
  }
}
