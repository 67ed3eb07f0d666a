// What can be done with one picture of the gallery.

import { button, html } from "../shell/dom.js";
import { openMenu } from "../shell/menu.js";
import { toast } from "../shell/notices.js";
import { ask, titleField } from "./dialogs.js";
import { findOwn, remove, save } from "./library.js";
import { exportPng, writePage } from "./sharing.js";

/** @import { Picture } from "./types.js" */

/**
 * A button that offers them.
 * @param {Picture} picture
 * @param {() => void} edit
 * @param {() => void} [onchange] Given for the player's own pictures, which can be renamed and deleted.
 */
export function optionsButton(picture, edit, onchange) {
  const shared = [
    { label: "Edit", run: edit },
    { label: "Write a puzzle to send", run: () => writePage(picture.title, [picture]) },
    { label: "Export PNG", run: () => exportPng(picture) },
  ];
  const own = [
    { label: "Rename", run: () => rename(picture).then(onchange) },
    { label: "Delete", run: () => discard(picture).then(onchange) },
  ];
  const attributes = { class: "button quiet studio-more", "aria-label": `Options for ${picture.title}` };
  return button("⋯", () => openMenu([shared, onchange ? own : []]), attributes);
}

/** @param {Picture} picture */
async function rename({ title: old, png }) {
  const field = titleField(old);
  const sent = await ask("Rename", [html("label", { class: "stacked" }, "New name", field)], "Rename");
  const title = field.value.trim();
  if (!sent || title === old) return;
  if (await findOwn(title)) return toast(`Another picture is called “${title}”.`);
  await save({ title, png });
  await remove(old);
}

/** @param {Picture} picture */
async function discard({ title }) {
  if (await ask("Delete it?", [html("p", {}, `“${title}” will be gone for good.`)], "Delete")) await remove(title);
}
