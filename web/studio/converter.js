// Turns a photo into a picture, with a live preview.

import { call } from "../shell/backend.js";
import { button, html, set } from "../shell/dom.js";
import { takeDrops } from "../shell/drops.js";
import { fieldRow } from "../shell/fields.js";
import { pickFiles } from "../shell/files.js";
import { sentence, toast } from "../shell/notices.js";
import { createCropper } from "./cropper.js";
import { newDrawingOf } from "./desk.js";
import { openRoom, titleField } from "./dialogs.js";
import { openEditor } from "./editor.js";
import { latest } from "./latest.js";
import { dataUrl, saveBeside, study, titleOf } from "./library.js";
import { openPhoto } from "./photo.js";
import { Proof } from "./proof.js";
import { exportPng, writePage } from "./sharing.js";

/** @import { TitledPicture } from "../shell/engine.js" */
/** @import { Table } from "./types.js" */

const SIDES = [32, 48, 64, 96, 128, 256];
/** A crop that has rested for this long is cut from the photo's file. */
const REST_MILLIS = 300;

/** @type {(usual: import("../shell/engine.js").PhotoCopy["usual"]) => import("../shell/types.js").Field[]} */
const fieldsFor = ([side, colours]) => [
  {
    name: "side",
    label: "Pixels",
    value: String(side),
    options: [...new Set([side, ...SIDES])].sort((a, b) => a - b).map((side) => [String(side), `${side}×${side}`]),
  },
  {
    name: "colours",
    label: "Colours",
    value: colours,
    options: [
      ["four", "Four"],
      ["full", "Full colour"],
    ],
  },
  {
    name: "dither",
    label: "Dithering",
    value: "",
    options: [
      ["", "Automatic"],
      ["none", "None"],
      ["soft", "Soft"],
      ["diffusion", "Floyd–Steinberg"],
      ["ordered", "Ordered"],
    ],
  },
];

/** @param {Table} table */
export async function pickPhoto(table) {
  const [file] = await pickFiles("image/*");
  if (file) await openConverter(table, file);
}

/**
 * @param {Table} table
 * @param {File} file
 */
export async function openConverter(table, file) {
  document.querySelector("dialog:has(.studio-converter)")?.remove();
  const waiting = html("p", { class: "studio-converter soft", role: "status" }, `Opening ${file.name}…`);
  const dialog = openRoom("Your own photo", [waiting]);
  takeDrops(dialog, ([other]) => openConverter(table, other));
  try {
    waiting.replaceWith(createWorkbench(table, await openPhoto(file), titleOf(file), () => dialog.close()));
    /** @type {HTMLElement | null} */ (dialog.querySelector(".studio-photo"))?.focus();
  } catch (error) {
    const problem = html("p", { class: "problem", role: "alert" }, `${file.name} cannot be used. ${sentence(error)}`);
    const again = button("Choose another photo", () => pickPhoto(table), { class: "button primary" });
    waiting.replaceWith(
      html("div", { class: "studio-converter rows" }, problem, html("div", { class: "actions" }, again)),
    );
  }
}

/**
 * @param {Table} table
 * @param {import("./photo.js").Photo} photo
 * @param {string} name
 * @param {() => void} close
 */
function createWorkbench(table, photo, name, close) {
  const offered = fieldsFor(photo.usual);
  /** @type {Record<string, any>} */
  const chosen = Object.fromEntries(offered.map(({ name, value }) => [name, value]));
  const preview = html("img", { alt: "The picture as it will play" });
  const proof = new Proof(preview);
  const title = titleField(name);
  let png = "";

  const refresh = latest(async () => {
    const { side, colours, dither } = chosen;
    const { file, crop } = photo.source(cropper.crop());
    const conversion = { side: Number(side), colours, dither: dither || null, crop };
    ({ png } = await call("convert", { file, conversion }));
    proof.show(await study({ png }, table.size()), table.size());
    preview.src = dataUrl(png);
    set(element.querySelectorAll("select")[2], { disabled: colours === "full" });
  });
  const sharpen = latest(async () => {
    set(proof.element, { "aria-busy": "true" });
    await photo.sharpen(cropper.crop()).finally(() => set(proof.element, { "aria-busy": null }));
    await refresh();
  });
  let resting = 0;
  const cropper = createCropper(photo.image, () => {
    void refresh();
    clearTimeout(resting);
    resting = window.setTimeout(() => element.isConnected && sharpen(), REST_MILLIS);
  });
  const fields = offered.map((field) =>
    fieldRow(field, field.value, (value) => ((chosen[field.name] = value), refresh())),
  );

  let busy = false;
  /** @type {(label: string, use: (picture: TitledPicture) => unknown, kind?: string) => HTMLElement} */
  const action = (label, use, kind = "") => {
    async function finish() {
      if (busy) return;
      busy = true;
      try {
        await sharpen();
        if (element.isConnected) await use({ title: title.value.trim() || name, png });
      } finally {
        busy = false;
      }
    }
    return button(label, finish, { class: `button ${kind}` });
  };
  /** @param {TitledPicture} picture */
  async function play(picture) {
    toast(`“${await saveBeside(picture)}” is now among your pictures.`);
    close();
    table.play(picture.png);
  }

  const element = html(
    "div",
    { class: "studio-converter rows" },
    html(
      "div",
      { class: "studio-bench" },
      html("div", { class: "rows" }, html("div", { class: "studio-mount" }, cropper.element), cropper.zoom),
      html("div", { class: "rows" }, proof.element),
      html("div", { class: "rows" }, fields, html("label", { class: "field" }, "Name", title), proof.verdict),
    ),
    html(
      "div",
      { class: "actions" },
      action("Edit the pixels", (picture) => (close(), openEditor(table, () => newDrawingOf(picture)))),
      action("Export PNG", exportPng),
      action("Write a puzzle to send", (picture) => writePage(picture.title, [picture])),
      action("Save and play", play, "primary"),
    ),
  );
  void refresh();
  return element;
}
