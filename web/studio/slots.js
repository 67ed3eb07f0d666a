// The editor's slots: the original's ten, and any other title among the player's pictures.

import { button, html } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { offerUndo } from "../shell/trash.js";
import { ask, titleField } from "./dialogs.js";
import { dataUrl, ownPictures } from "./library.js";

/**
 * Gives the slot that the player chooses, unless they cancel.
 * @param {string} current
 */
export async function askSlot(current) {
  const field = titleField(current);
  const slots = html("div", { class: "studio-slots" });
  const label = html("label", { class: "stacked" }, "A digit, or any name", field);
  const sent = ask("Choose the slot", [label, slots], "Choose");
  const held = new Map((await ownPictures()).map(({ title, png }) => [title, png]));
  for (const title of new Set([..."0123456789", ...held.keys()])) {
    const png = held.get(title);
    const sample = png ? html("img", { src: dataUrl(png), alt: "" }) : html("span", { class: "soft" }, "empty");
    slots.append(button([sample, title], () => ((field.value = title), field.form?.requestSubmit())));
  }
  return (await sent) ? field.value.trim() : null;
}

/**
 * Says where a picture was saved. If that replaced its earlier version, it offers to bring that back.
 * @param {string} slot The one that was asked for.
 * @param {import("../shell/engine.js").KeptPicture} kept
 */
export function tellSaved(slot, { title, replaced }) {
  if (replaced) offerUndo(`Saved over “${title}”.`, replaced);
  else toast(title === slot ? `Saved as “${title}”.` : `Saved as “${title}”, because “${slot}” holds another picture.`);
}
