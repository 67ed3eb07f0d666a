// The dialog in which the player picks a room from a collection.

import { openDialog } from "../../shell/dialog.js";
import { button, fill, html } from "../../shell/dom.js";
import { download, pickFiles } from "../../shell/files.js";
import { report } from "../../shell/notices.js";
import { counted } from "../../shell/records.js";
import { BUILT_IN, nameOf, startOf } from "./collections.js";
import { penOf } from "./sprites.js";

/** @import { Host } from "../../shell/types.js" */
/** @import { Results } from "../../shell/game.js" */
/** @import { Collection, Collections, Place } from "./collections.js" */

const PAGE = 200;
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
 * @param {Host} host
 * @param {Collections} collections
 * @param {Place} here The collection to show, and the room to mark in it.
 */
export async function openChooser(host, collections, here) {
  /** @type {Map<string | null, Results>} */
  const records = new Map((await host.shelf("records").list()).map(({ key, summary }) => [key, summary]));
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
    const score = best && `✓ ${counted(best.length, "steps")}, ${counted(best.tallies.pushes, "pushes")}`;
    const play = async () => (await host.start(startOf(collection, index))) && dialog.close();
    const current = collection.key === here.collection && index === here.index;
    const content = [
      thumbnail(room.position),
      label,
      html("small", {}, nameOf(room, index)),
      score && html("small", { class: "best" }, score),
    ];
    return html("li", {}, button(content, play, { class: "button choice", "aria-current": current && "true" }));
  }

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
    const cards = rooms.slice(first, first + PAGE).map((_, offset) => card(collection, first + offset));
    fill(
      body,
      html(
        "div",
        { class: "crates-row" },
        tabs,
        button("Add a file…", () => addFile().catch(report)),
      ),
      html(
        "div",
        { class: "crates-row" },
        html("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
        pages.length > 1 && pager,
        button("Export", () => download(`${title}.sok`, text), { class: "button quiet" }),
        collection.key !== BUILT_IN && button("Remove", remove, { class: "button quiet" }),
      ),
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
