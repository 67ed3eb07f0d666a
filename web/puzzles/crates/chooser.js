// The dialog in which the player picks a room from a collection.

import { onChange, profile } from "../../shell/backend.js";
import { openDialog, whileOpen } from "../../shell/dialog.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { oneByOne, takeDrops } from "../../shell/drops.js";
import { download, pickFiles, toBase64 } from "../../shell/files.js";
import { iconButton } from "../../shell/icons.js";
import { toast } from "../../shell/notices.js";
import { counted } from "../../shell/records.js";
import { offerUndo } from "../../shell/trash.js";
import { openEditor } from "./editor.js";
import { createFinder } from "./finder.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Room, RoomCard, StoredSolution } from "../../shell/engine.js" */
/** @import { Host } from "../../shell/types.js" */

const PAGE = 200;
/** In base64, this still fits in a request. */
const MAX_MEGABYTES = 70;

/**
 * Plays back a solution from the start of its room, asking which if there are several.
 * @param {Host} host
 * @param {import("../../shell/engine.js").Opening} room
 * @param {StoredSolution[]} solutions
 * @param {() => void} [begun]
 */
export function watchSolution(host, room, solutions, begun) {
  /** @param {StoredSolution} solution */
  async function watch({ steps }) {
    if (!(await host.open({ by: "watch", room, moves: steps }))) return;
    menu?.close();
    begun?.();
  }
  const entries = solutions.map((one) => button(one.label, () => watch(one), { class: "button entry" }));
  const menu = entries.length > 1 ? openDialog("Solutions", [html("div", { class: "menu" }, entries)]) : null;
  if (entries.length === 1) watch(solutions[0]);
  if (entries.length === 0) host.toast("This room came with no solution, and you have not solved it yet.");
}

/**
 * Keeps a file's rooms.
 * @param {File} file
 * @returns {Promise<string>} The key of the collection that holds them.
 */
export async function addRooms(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB`);
  const { key, notice } = await profile("addRooms", { name: file.name, file: await toBase64(file) });
  if (notice) toast(notice);
  return key;
}

/** @type {(room: Room) => import("../../shell/engine.js").OwnRoom} */
const ownRoom = ({ position, title }) => ({ position: position ?? "", title: title ?? "" });

/**
 * @param {Host} host
 * @param {string | null} key The collection to show. Null for the one in play.
 */
export async function openChooser(host, key) {
  let list = await profile("roomList", { key, game: await host.game() });
  /** The place, among the rooms that are found, of one on the page that is shown. */
  let around = list.current ?? 0;
  const finder = createFinder(
    () => ((around = 0), drawRooms()),
    () => /** @type {HTMLElement | null} */ (rooms.querySelector(".choice"))?.click(),
  );
  const [head, facts] = [html("div", { class: "crates-row" }), html("div", { class: "crates-row" })];
  const pager = html("select", { "aria-label": "Rooms shown" });
  pager.addEventListener("change", () => ((around = Number(pager.value)), drawRooms()));
  const [progress, rooms] = [html("progress", { "aria-label": "Rooms solved" }), html("ul", { class: "crates-rooms" })];
  const finding = html("div", { class: "crates-row crates-finder" }, finder.elements, pager);
  const body = html("div", { class: "crates-chooser" }, head, facts, finding, progress, rooms);

  /** @type {(card: RoomCard, index: number) => HTMLElement} */
  function card({ room, name, best, assisted, star, begun }, index) {
    const label = html("b", {}, `Room ${index + 1}`);
    if (!room.position) return html("li", { class: "crates-faulty" }, label, html("small", {}, room.fault));
    const help = assisted ? ", with help" : "";
    const score = best && `✓ ${counted(best.length, "steps")}, ${counted(best.tallies.pushes ?? 0, "pushes")}${help}`;
    const opening = { by: /** @type {const} */ ("room"), collection: list.key, index, position: room.position };
    const play = async () => (await host.open(opening)) && dialog.close();
    const content = [
      thumbnail(room.position),
      label,
      html("small", {}, name),
      room.par !== null && html("small", {}, `Par ${room.par}`, star && " ★"),
      score && html("small", { class: "best" }, score),
      begun !== null && html("small", { class: "crates-begun" }, `◐ Half played, ${counted(begun, "steps")}`),
    ];
    const watch = () => watchSolution(host, opening, room.solutions, () => dialog.close());
    const discard = () => removing(profile("removeRoom", ownRoom(room)), room.title);
    return html(
      "li",
      {},
      button(content, play, { class: "button choice", "aria-current": index === list.current && "true" }),
      room.solutions.length > 0 &&
        set(iconButton("play", `Watch a solution of number ${index + 1}`, watch), { "data-watch": true }),
      list.own &&
        html(
          "div",
          { class: "crates-row" },
          button("Edit", () => edit(ownRoom(room)), { class: "button quiet" }),
          iconButton("remove", `Remove ${room.title}`, discard),
        ),
    );
  }

  /** @type {(removal: Promise<string | null>, title: string | null) => Promise<void>} */
  async function removing(removal, title) {
    const trashed = await removal;
    await refresh();
    focus("[aria-current]");
    offerUndo(`Removed “${title}”.`, trashed);
  }

  /** @param {import("../../shell/engine.js").OwnRoom} [room] */
  const edit = (room) => (dialog.close(), openEditor(host, room ?? null));

  async function addFile() {
    const [file] = await pickFiles();
    if (file) await turn(await addRooms(file));
  }

  function drawRooms() {
    const found = finder.find(list.cards);
    const first = around < found.length ? around - (around % PAGE) : 0;
    const pages = Array.from({ length: Math.ceil(found.length / PAGE) }, (_, page) => page * PAGE).map((from) => {
      const range = [from, Math.min(from + PAGE, found.length) - 1].map((place) => found[place] + 1);
      return html("option", { value: from, selected: from === first }, range.join("–"));
    });
    fill(pager, pages).hidden = pages.length < 2;
    const cards = found.slice(first, first + PAGE).map((index) => card(list.cards[index], index));
    fill(rooms, cards.length > 0 ? cards : html("li", { class: "soft" }, "No room fits."));
  }

  function draw() {
    const { title, author, cards } = list;
    const tabs = list.collections.map(([key, title]) =>
      button(title, () => turn(key), { "aria-current": key === list.key && "true" }),
    );
    const faulty = cards.filter(({ room }) => room.fault).length;
    const solved = cards.filter(({ best }) => best).length;
    const counts = [counted(cards.length, "rooms"), `${solved} solved`, faulty && `${faulty} faulty`, author];
    const remove = () => removing(profile("remove", { bucket: "collections", key: list.key }), title);
    const save = async () => download(`${title}.sok`, await profile("exportRooms", list.key));
    fill(
      head,
      html("div", { class: "crates-collections" }, tabs),
      button("Add a file…", addFile),
      button("Paint a room", () => edit()),
    );
    fill(
      facts,
      html("p", { class: "soft" }, counts.filter(Boolean).join(" · ")),
      html(
        "div",
        { class: "actions" },
        button("Export", save, { class: "button quiet" }),
        list.removable && button("Remove", remove, { class: "button quiet" }),
      ),
    );
    set(progress, { max: cards.length - faulty || 1, value: solved });
    drawRooms();
  }

  /** Reads the collection again. One that was removed is shown again if that is undone. */
  async function refresh() {
    const wanted = key;
    const latest = await profile("roomList", { key, game: await host.game() });
    if (wanted !== key || JSON.stringify(latest) === JSON.stringify(list)) return;
    list = latest;
    draw();
  }

  /** @param {string} selector */
  const focus = (selector) => /** @type {HTMLElement | null} */ (body.querySelector(selector))?.focus();
  /** @param {string} other */
  async function turn(other) {
    [key, around] = [other, 0];
    finder.clear();
    await refresh();
    focus("[aria-current]");
  }

  draw();
  /** @type {HTMLDialogElement | null | undefined} */ (
    document.querySelector(".crates-chooser")?.closest("dialog")
  )?.close();
  const dialog = openDialog("Rooms", [body], { wide: true });
  takeDrops(
    dialog,
    oneByOne(async (file) => turn(await addRooms(file))),
  );
  onChange(refresh, whileOpen(dialog));
  focus("[aria-current]");
  focus(".crates-rooms button");
  focus(".crates-rooms [aria-current]");
}
