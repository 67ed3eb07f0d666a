// Writes one page with a menu of the gallery's pictures and of any photos.

import { call } from "../shell/backend.js";
import { openDialog } from "../shell/dialog.js";
import { button, fill, html, set } from "../shell/dom.js";
import { fieldRow } from "../shell/fields.js";
import { pickFiles } from "../shell/files.js";
import { sentence, toast } from "../shell/notices.js";
import { titleField } from "./dialogs.js";
import { builtIn, ownPictures, readPhoto, titleOf } from "./library.js";
import { writePage } from "./sharing.js";

/** @import { Picture } from "./types.js" */

const MAX_PICTURES = 1000;

export async function openMenuMaker() {
  const [own, gallery] = await Promise.all([ownPictures(), builtIn()]);
  const sets = [
    { label: "Your pictures", pictures: own, wanted: own.length > 0 },
    { label: "The gallery", pictures: gallery, wanted: own.length === 0 },
  ];
  /** @type {Picture[]} */
  const added = [];
  const chosen = () => [...added, ...sets.flatMap(({ pictures, wanted }) => (wanted ? pictures : []))];

  const title = titleField("Pixelated Puzzles");
  const progress = html("progress", { hidden: true, "aria-label": "Converting" });
  const skipped = html("ul", { class: "studio-skipped problem", "aria-label": "Skipped files", "aria-live": "polite" });
  const total = html("p", { role: "status" });
  const write = button("Write the menu", () => writePage(title.value.trim() || "Puzzles", chosen()));
  const folder = html("input", { type: "file", webkitdirectory: true });
  folder.addEventListener("change", () => add([...(folder.files ?? [])]));
  const adders = [
    button("Add photos…", async () => add(await pickFiles("image/*", true))),
    button("Add a folder…", () => ((folder.value = ""), folder.click())),
  ];

  function count() {
    const { length } = chosen();
    const over = length > MAX_PICTURES ? `, but a menu holds up to ${MAX_PICTURES}` : "";
    fill(total, `${length} ${length === 1 ? "picture" : "pictures"}${over}.`);
    set(write, { class: "button primary", disabled: length === 0 || over !== "" || !progress.hidden });
    for (const adder of adders) adder.disabled = !progress.hidden;
  }

  /** @param {File[]} files */
  async function add(files) {
    const photos = files.filter(({ type }) => type.startsWith("image/")).length;
    if (added.length + photos > MAX_PICTURES) return toast(`A menu holds up to ${MAX_PICTURES} pictures.`);
    set(progress, { hidden: false, max: files.length, value: 0 });
    for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
      if (!dialog.open) return;
      count();
      try {
        added.push({ title: titleOf(file), png: (await call("convert", { file: await readPhoto(file) })).png });
      } catch (error) {
        skipped.append(html("li", {}, `Skipped ${file.name}. ${sentence(error)}`));
      }
      progress.value++;
    }
    progress.hidden = true;
    count();
  }

  const switches = sets.map((one) => {
    const field = { name: one.label, label: `${one.label} (${one.pictures.length})`, value: false };
    return fieldRow(field, one.wanted, (wanted) => ((one.wanted = wanted === true), count()));
  });
  const dialog = openDialog("Make a menu", [
    html("p", { class: "soft" }, "One page with many puzzles, which plays in any browser with no server."),
    html("label", { class: "field" }, "Title", title),
    ...switches,
    html("div", { class: "studio-tools" }, adders),
    progress,
    skipped,
    html("div", { class: "field" }, total, write),
  ]);
  count();
}
