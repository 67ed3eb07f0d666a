// The gallery: where a picture, numbers or letters are chosen, and the way into the studio.

import { onChange } from "../../shell/backend.js";
import { openDialog, whileOpen } from "../../shell/dialog.js";
import { button, fill, html } from "../../shell/dom.js";
import { takeDrops } from "../../shell/drops.js";
import { openConverter, pickPhoto } from "../../studio/converter.js";
import { editOf } from "../../studio/desk.js";
import { openEditor } from "../../studio/editor.js";
import { whenChanged } from "../../studio/latest.js";
import { builtIn, dataUrl, ownPictures } from "../../studio/library.js";
import { openMenuMaker } from "../../studio/menu-maker.js";
import { keep, optionsButton } from "../../studio/options.js";

/** @import { Face } from "./faces.js" */
/** @import { TitledPicture } from "../../shell/engine.js" */
/** @import { Table } from "../../studio/types.js" */

/**
 * @param {Table} table
 * @param {Face} current
 * @param {(face: Face) => void} choose
 */
export async function openChooser(table, current, choose) {
  /** @type {(run: () => unknown) => () => unknown} */
  const leaving = (run) => () => (dialog.close(), run());
  /** @type {(title: string, sample: HTMLElement, face: Face) => HTMLElement} */
  const option = (title, sample, face) => {
    const chosen = face.face === current.face && JSON.stringify(face.picture) === JSON.stringify(current.picture);
    const attributes = { class: "slide-option", "aria-pressed": String(chosen), title };
    const pick = leaving(() => choose(face));
    return button([sample, html("span", {}, title)], pick, attributes);
  };
  /** @type {(picture: TitledPicture, worn: Face["picture"], onchange?: () => void) => HTMLElement} */
  const exhibit = (picture, worn, onchange) => {
    const sample = html("img", { src: dataUrl(picture.png), alt: "" });
    const edit = leaving(() => openEditor(table, () => editOf(picture)));
    const choice = option(picture.title, sample, { face: "picture", picture: worn });
    return html("div", {}, choice, optionsButton(picture, edit, onchange));
  };
  /** @type {(title: string, signs: string, face: Face["face"]) => HTMLElement} */
  const plain = (title, signs, face) => {
    const tiles = [...signs].map((sign) => html("span", {}, sign));
    const sample = html("span", { class: "slide-sample", "aria-hidden": "true" }, tiles);
    return html("div", {}, option(title, sample, { face, picture: current.picture }));
  };

  const own = html("div", { class: "rows" });
  const listOwn = whenChanged(ownPictures, (pictures) => {
    const exhibits = pictures.map((picture) => exhibit(picture, { png: picture.png }, listOwn));
    // One that came with a link or a save, or straight from the editor, is in no list.
    const worn = typeof current.picture === "string" ? null : current.picture;
    const guest = worn && !pictures.some(({ png }) => png === worn.png) && { title: "Picture", png: worn.png };
    own.hidden = exhibits.length === 0 && !guest;
    fill(
      own,
      guest && [
        html("h3", {}, "In this game"),
        html("div", { class: "slide-options" }, exhibit(guest, worn)),
        html(
          "div",
          {},
          button("Keep among your pictures…", () => keep(guest).then(listOwn)),
        ),
      ],
      exhibits.length > 0 && [html("h3", {}, "Your pictures"), html("div", { class: "slide-options" }, exhibits)],
    );
  });
  const [gallery] = await Promise.all([builtIn(), listOwn()]);
  const exhibits = gallery.map((picture) => exhibit(picture, picture.name));
  const photo = leaving(() => pickPhoto(table));
  const draw = leaving(() => openEditor(table));
  const dialog = openDialog(
    "Choose a picture",
    [
      html(
        "div",
        { class: "slide-ways" },
        button("Use your own photo…", photo, { class: "button primary", autofocus: true }),
        button("Draw a picture", draw),
        button("Make a menu", leaving(openMenuMaker)),
      ),
      own,
      html("h3", {}, "Gallery"),
      html(
        "div",
        { class: "slide-options" },
        exhibits,
        plain("Numbers", "123", "numbers"),
        plain("Letters", "ABC", "letters"),
      ),
    ],
    { wide: true },
  );
  takeDrops(dialog, ([file]) => (dialog.close(), openConverter(table, file)));
  onChange(listOwn, whileOpen(dialog));
}
