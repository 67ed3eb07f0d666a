// Writes one page with a menu of the gallery's pictures and of any photos.

import { call, onChange } from "../shell/backend.js";
import { DialogDraft } from "../shell/dialog-draft.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { button, fill, html, set } from "../shell/dom.js";
import { fieldRow } from "../shell/fields.js";
import { pickFiles } from "../shell/files.js";
import { sentence, toast } from "../shell/notices.js";
import { offerUndo } from "../shell/trash.js";
import { titleField } from "./dialogs.js";
import { whenChanged } from "./latest.js";
import { builtIn, dataUrl, ownPictures, readPhoto, titleOf } from "./library.js";
import { writePage } from "./sharing.js";

/** @import { MenuDraft, TitledPicture } from "../shell/engine.js" */

const MAX_PICTURES = 1000;
/** How many of the added photos are shown. */
const SAMPLES = 12;
const USUAL_TITLE = "Pixelated Puzzles";

export async function openMenuMaker() {
  /** @type {DialogDraft<MenuDraft>} */
  const draft = new DialogDraft("menu");
  const [own, gallery] = await Promise.all([ownPictures(), builtIn()]);
  const sets = [
    { label: "Your pictures", pictures: own, wanted: own.length > 0 },
    { label: "The gallery", pictures: gallery, wanted: own.length === 0 },
  ];
  /** @type {TitledPicture[]} */
  let added = [];
  const chosen = () => [...added, ...sets.flatMap(({ pictures, wanted }) => (wanted ? pictures : []))];

  const title = titleField(USUAL_TITLE);
  title.addEventListener("input", () => (keep(), count()));
  const isUntouched = () => added.length === 0 && title.value === USUAL_TITLE;
  const keep = () => (isUntouched() ? draft.finish() : draft.keep({ title: title.value, pictures: [...added] }));
  const samples = html("div", { class: "studio-samples" });
  const afresh = button("Start afresh", startAfresh, { class: "button quiet" });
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
    afresh.disabled = isUntouched() || !progress.hidden;
    const images = added
      .slice(0, SAMPLES)
      .map(({ title, png }) => html("img", { src: dataUrl(png), alt: title, title }));
    fill(samples, images, html("span", { class: "soft" }, `Photos added: ${added.length}`));
  }

  /** @param {MenuDraft} menu */
  function show(menu) {
    [title.value, added] = [menu.title, menu.pictures];
    count();
  }

  async function resume() {
    const left = await draft.resume(isUntouched);
    if (left) show(left);
    return left !== undefined;
  }

  async function startAfresh() {
    show({ title: USUAL_TITLE, pictures: [] });
    fill(skipped);
    offerUndo("Deleted the menu's title and photos.", await draft.discard());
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
        const { png } = await call("convert", { file: await readPhoto(file) });
        if (!added.some((one) => one.png === png && one.title === titleOf(file)))
          added.push({ title: titleOf(file), png });
        keep();
      } catch (error) {
        skipped.append(html("li", {}, `Skipped ${file.name}. ${sentence(error)}`));
      }
      progress.value++;
    }
    progress.hidden = true;
    count();
  }

  const switches = html("div", { class: "rows" });
  const listSets = whenChanged(ownPictures, (pictures) => {
    sets[0].pictures = pictures;
    const rows = sets.map((one) => {
      const field = { name: one.label, label: `${one.label} (${one.pictures.length})`, value: false };
      return fieldRow(field, one.wanted, (wanted) => ((one.wanted = wanted === true), count()));
    });
    fill(switches, rows);
    count();
  });

  const [resumed] = await Promise.all([resume(), listSets()]);
  const content = [
    html("p", { class: "soft" }, "One page with many puzzles, which plays in any browser with no server."),
    html("label", { class: "field studio-title" }, "Title", title),
    switches,
    html("div", { class: "studio-tools" }, adders),
    samples,
    progress,
    skipped,
    total,
    html("div", { class: "actions" }, afresh, write),
  ];
  const dialog = openDialog("Make a menu", content, { sticky: true });
  onChange(() => Promise.all([resume(), listSets()]), whileOpen(dialog));
  if (resumed) toast("This is the menu that you left. Start afresh begins another.");
}
