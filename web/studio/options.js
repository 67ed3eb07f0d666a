// What can be done with one picture of the gallery.

import { profile } from "../shell/backend.js";
import { button, html } from "../shell/dom.js";
import { openMenu } from "../shell/menu.js";
import { report, toast } from "../shell/notices.js";
import { offerUndo } from "../shell/trash.js";
import { ask, titleField } from "./dialogs.js";
import { saveBeside } from "./library.js";
import { exportPng, writePage } from "./sharing.js";

/** @import { TitledPicture } from "../shell/engine.js" */

/**
 * A button that offers them.
 * @param {TitledPicture} picture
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
    { label: "Rename", run: () => rename(picture).then(onchange, report) },
    { label: "Delete", run: () => discard(picture).then(onchange, report) },
  ];
  const attributes = { class: "button quiet studio-more", "aria-label": `Options for ${picture.title}` };
  return button("⋯", () => openMenu([shared, onchange ? own : []]), attributes);
}

/**
 * Adds a picture to the player's own, under a name that they give.
 * @param {TitledPicture} picture
 */
export async function keep({ title, png }) {
  const field = titleField(title);
  if (!(await ask("Keep this picture", [html("label", { class: "stacked" }, "Name", field)], "Keep"))) return;
  toast(`“${await saveBeside({ title: field.value.trim(), png })}” is now among your pictures.`);
}

/** @param {TitledPicture} picture */
async function rename({ title: from }) {
  const field = titleField(from);
  const sent = await ask("Rename", [html("label", { class: "stacked" }, "New name", field)], "Rename");
  const to = field.value.trim();
  if (sent && to !== from) await profile("renamePicture", { from, to });
}

/** @param {TitledPicture} picture */
async function discard({ title }) {
  offerUndo(`Deleted “${title}”.`, await profile("removePicture", title));
}
