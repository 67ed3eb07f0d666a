// Deletion that can be undone: at once, or later from the list of what was deleted.

import { announceChange, profile } from "./backend.js";
import { formatDate } from "./clock.js";
import { openDialog } from "./dialog.js";
import { button, fill, html } from "./dom.js";
import { announce, toast } from "./notices.js";

const OFFER_MILLIS = 12_000;

let withdraw = () => {};

/**
 * Says what went to the trash, with a button that brings it back.
 * @param {string} words
 * @param {string | null} key Its key there. Null if it was gone already.
 */
export function offerUndo(words, key) {
  if (key === null) return;
  withdraw();
  const undo = button("Undo", () => (withdraw(), recover("revert", key)));
  const bar = html("div", { class: "toast undo", popover: "manual" }, html("span", {}, words), undo);
  // Only what lies within the topmost dialog can be pressed, so the bar follows as dialogs come and go.
  const show = () => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (bar.parentNode === top) return;
    top.append(bar);
    bar.showPopover();
  };
  const dialogs = new MutationObserver(show);
  dialogs.observe(document.body, { childList: true });
  const timer = setTimeout(() => withdraw(), OFFER_MILLIS);
  withdraw = () => (dialogs.disconnect(), clearTimeout(timer), bar.remove());
  show();
  announce(`${words} This can be undone.`);
}

/** @type {(how: "recover" | "revert", key: string) => Promise<void>} */
async function recover(how, key) {
  await profile(how, key);
  announceChange();
  announce("It is back.");
}

export async function openTrash() {
  /** @param {import("./engine.js").Listing<import("./engine.js").Deleted>} thing */
  function row({ key, updated, summary: { kind, name, replaced } }) {
    const facts = `${kind} · ${replaced ? "replaced" : "deleted"} ${formatDate(updated)}`;
    const words = html("div", { class: "row-words" }, html("b", {}, name || "Untitled"), html("span", {}, facts));
    const back = async () => {
      await recover("recover", key);
      toast(`“${name || "Untitled"}” is back.`);
      await refresh();
    };
    return html("li", {}, words, button("Bring back", back, { "aria-label": `Bring back ${name}` }));
  }
  const list = html("ul", { class: "rows" });
  async function refresh() {
    const things = await profile("trash", null);
    fill(list, things.length > 0 ? things.map(row) : html("li", { class: "soft" }, "Nothing is here."));
  }
  await refresh();
  withdraw();
  const about = html("p", { class: "soft" }, "The last hundred things that you deleted or saved over are kept here.");
  openDialog("Recently deleted", [about, list]);
}
