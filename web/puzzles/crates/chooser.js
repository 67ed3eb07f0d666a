// The dialog in which the player picks a room from a collection.

import { openDialog } from "../../shell/dialog.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { download, pickFiles } from "../../shell/files.js";
import { iconButton } from "../../shell/icons.js";
import { report } from "../../shell/notices.js";
import { counted } from "../../shell/records.js";
import { BUILT_IN, MINE, nameOf, startOf } from "./collections.js";
import { openEditor } from "./editor.js";
import { ownSolutions, solutionsOf } from "./solutions.js";
import { penOf } from "./sprites.js";

/** @import { Host } from "../../shell/types.js" */
/** @import { Results } from "../../shell/game.js" */
/** @import { Collection, Collections, Place, Solution } from "./collections.js" */

const PAGE = 200;
const EMPTY_ROOM = `#########|${"#-------#|".repeat(6)}#########`;
const THUMBNAIL = 160;
/** @type {Record<string, string>} */
const INKS = { "#": "#2f45f5", $: "#ffe600", "*": "#2bf052", ".": "#1ee8f0", "@": "#fff", "+": "#fff" };

/** @param {string} position */
function thumbnail(position) {
  const rows = position.split("|");
  const columns = Math.max(...rows.map((row) => row.length));
  const size = Math.max(1, Math.floor(THUMBNAIL / Math.max(columns, rows.length)));
  const canvas = html("canvas", { width: columns * size, height: rows.length * size, "aria-hidden": "true" });
  const pen = penOf(canvas);
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (symbol === "-") continue;
      const inset = Math.floor(size * (symbol === "." ? 0.3 : 0.1));
      pen.fillStyle = INKS[symbol];
      pen.fillRect(x * size + inset, y * size + inset, size - 2 * inset, size - 2 * inset);
    }
  }
  return canvas;
}

/**
 * Plays back a solution from the start of its room, asking which if there are several.
 * @param {Host} host
 * @param {import("../../shell/types.js").Start} start
 * @param {Solution[]} solutions
 * @param {() => void} [begun]
 */
export function watchSolution(host, start, solutions, begun) {
  /** @param {Solution} solution */
  async function watch({ steps }) {
    if (!(await host.start(start))) return;
    menu?.close();
    begun?.();
    host.playback(steps, "Solution");
  }
  const entries = solutions.map((one) => button(one.label, () => watch(one), { class: "button entry" }));
  const menu = entries.length > 1 ? openDialog("Solutions", [html("div", { class: "menu" }, entries)]) : null;
  if (entries.length === 1) watch(solutions[0]);
  if (entries.length === 0) host.toast("This room came with no solution, and you have not solved it yet.");
}

/**
 * A button that asks once more before it destroys something.
 * @param {(ask: () => void) => HTMLElement} make
 * @param {() => unknown} destroy
 */
function guarded(make, destroy) {
  const sure = button("Remove for good", destroy, { class: "button danger" });
  const first = make(() => (first.replaceWith(sure), sure.focus()));
  return first;
}

/**
 * @param {Host} host
 * @param {Collections} collections
 * @param {Place} here The collection to show, and the room to mark in it.
 */
export async function openChooser(host, collections, here) {
  /** @type {Map<string | null, Results>} */
  const records = new Map((await host.shelf("records").list()).map(({ key, summary }) => [key, summary]));
  const own = await ownSolutions(host);
  const body = html("div", { class: "crates-chooser" });

  /**
   * @param {Collection} collection
   * @param {number} index
   */
  function card(collection, index) {
    const room = collection.rooms[index];
    const label = html("b", {}, `Room ${index + 1}`);
    if (!room.position) return html("li", { class: "crates-faulty" }, label, html("small", {}, room.fault));
    const record = records.get(room.category);
    const best = record?.unaided ?? record?.assisted;
    const help = record?.unaided ? "" : ", with help";
    const score = best && `✓ ${counted(best.length, "steps")}, ${counted(best.tallies.pushes, "pushes")}${help}`;
    const play = async () => (await host.start(startOf(collection, index))) && dialog.close();
    const current = collection.key === here.collection && index === here.index;
    const content = [
      thumbnail(room.position),
      label,
      html("small", {}, nameOf(room, index)),
      room.par !== null && html("small", {}, `Par ${room.par}`, !help && best && best.length <= room.par && " ★"),
      score && html("small", { class: "best" }, score),
    ];
    const { position } = room;
    const solutions = solutionsOf(room, own);
    const watch = () => watchSolution(host, startOf(collection, index), solutions, () => dialog.close());
    const discard = () => collections.discard(position).then(() => turn(MINE, index), report);
    return html(
      "li",
      {},
      button(content, play, { class: "button choice", "aria-current": current && "true" }),
      solutions.length > 0 &&
        set(iconButton("play", `Watch a solution of number ${index + 1}`, watch), { "data-watch": true }),
      collection.key === MINE &&
        html(
          "div",
          { class: "crates-row" },
          button("Edit", () => edit(position, room.title ?? ""), { class: "button quiet" }),
          guarded((ask) => iconButton("remove", `Remove ${room.title}`, ask), discard),
        ),
    );
  }

  /** @type {(position: string, title?: string) => void} */
  const edit = (position, title) => {
    dialog.close();
    openEditor(host, collections, position, title).catch(report);
  };

  async function addFile() {
    const [file] = await pickFiles(".xsb,.sok,.txt,.slc,.xml");
    if (file) await show((await collections.add(file)).key);
  }

  /**
   * @param {string} key
   * @param {number} [around] A room of the page to show.
   */
  async function show(key, around = 0) {
    const collection = (await collections.get(key)) ?? (await collections.get(BUILT_IN));
    if (!collection) return;
    const { title, author, rooms, text } = collection;
    const first = around >= 0 && around < rooms.length ? around - (around % PAGE) : 0;
    const tabs = (await collections.list()).map((other) =>
      button(other.title, () => turn(other.key), { "aria-current": other.key === collection.key && "true" }),
    );
    const pages = Array.from({ length: Math.ceil(rooms.length / PAGE) }, (_, page) => page * PAGE).map((from) =>
      html("option", { value: from, selected: from === first }, `${from + 1}–${Math.min(from + PAGE, rooms.length)}`),
    );
    const pager = html("select", { "aria-label": "Rooms shown" }, pages);
    pager.addEventListener("change", () => turn(key, Number(pager.value), "select"));
    const faulty = rooms.filter((room) => room.fault).length;
    const solved = rooms.filter((room) => records.has(room.category)).length;
    const facts = [counted(rooms.length, "rooms"), `${solved} solved`, faulty && `${faulty} faulty`, author];
    const remove = () => collections.remove(key).then(() => turn(BUILT_IN), report);
    const save = async () => download(`${title}.sok`, (await collections.read(text, own)).text);
    const cards = rooms.slice(first, first + PAGE).map((_, offset) => card(collection, first + offset));
    fill(
      body,
      html(
        "div",
        { class: "crates-row" },
        tabs,
        button("Add a file…", () => addFile().catch(report)),
        button("Paint a room", () => edit(EMPTY_ROOM)),
      ),
      html(
        "div",
        { class: "crates-row" },
        html("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
        pages.length > 1 && pager,
        button("Export", () => save().catch(report), { class: "button quiet" }),
        collection.key !== BUILT_IN && guarded((ask) => button("Remove", ask, { class: "button quiet" }), remove),
      ),
      html("progress", { max: rooms.length - faulty || 1, value: solved, "aria-label": "Rooms solved" }),
      html("ul", { class: "crates-rooms" }, cards),
    );
  }

  /** @param {string} selector */
  const focus = (selector) => /** @type {HTMLElement | null} */ (body.querySelector(selector))?.focus();
  /**
   * Shows other rooms, and gives the focus back to the control that asked for them.
   * @param {string} key
   */
  const turn = (key, around = 0, control = "[aria-current]") => show(key, around).then(() => focus(control), report);

  await show(here.collection, here.index);
  /** @type {HTMLDialogElement | null | undefined} */ (
    document.querySelector(".crates-chooser")?.closest("dialog")
  )?.close();
  const dialog = openDialog("Rooms", [body], { wide: true });
  focus(".crates-rooms button");
  focus(".crates-rooms [aria-current]");
}
