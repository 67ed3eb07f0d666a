// The editor's slots: the original's ten, and any other title among the player's pictures.

import { button, html } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { ask, titleField } from "./dialogs.js";
import { dataUrl, findOwn, ownPictures, save } from "./library.js";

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
 * Saves in the draft's slot, and asks first if that would replace some other picture.
 * @param {import("./draft.js").Draft} draft
 * @param {string} png
 */
export async function saveInSlot(draft, png) {
  const title = draft.slot;
  const there = await findOwn(title);
  if (there && there !== png && there !== draft.origin) {
    const warning = html("p", {}, `“${title}” holds another picture.`);
    const sample = html("img", { class: "studio-sample", src: dataUrl(there), alt: "" });
    if (!(await ask("Replace it?", [warning, sample], "Replace"))) return;
  }
  await save({ title, png });
  draft.origin = png;
  await draft.store();
  toast(`Saved as “${title}”.`);
}
