// Writes one page with a menu of the gallery's pictures and of any photos.

import { call, onChange } from "../shell/backend.js";
import { DialogDraft } from "../shell/dialog-draft.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { button, fill, html, set } from "../shell/dom.js";
import { takeDrops } from "../shell/drops.js";
import { fieldRow } from "../shell/fields.js";
import { pickFiles } from "../shell/files.js";
import { sentence, toast } from "../shell/notices.js";
import { counted } from "../shell/records.js";
import { offerUndo } from "../shell/trash.js";
import { titleField } from "./dialogs.js";
import { whenChanged } from "./latest.js";
import { builtIn, ownPictures, readPhoto, titleOf } from "./library.js";
import { MenuContents, SETS } from "./menu-contents.js";
import { writePage } from "./sharing.js";

/** @import { MenuDraft } from "../shell/engine.js" */

const MAX_PICTURES = 1000;
const USUAL_TITLE = "Pixelated Puzzles";

export async function openMenuMaker() {
  /** @type {DialogDraft<MenuDraft>} */
  const draft = new DialogDraft("menu");
  const contents = new MenuContents(() => (keep(), count()));
  contents.pictures.gallery = await builtIn();

  const title = titleField(USUAL_TITLE);
  title.addEventListener("input", () => (keep(), count()));
  const isUntouched = () => contents.isUntouched && title.value === USUAL_TITLE;
  const keep = () => (isUntouched() ? draft.finish() : draft.keep({ ...contents.choices, title: title.value }));
  const switches = html("div", { class: "rows" });
  const afresh = button("Start afresh", startAfresh, { class: "button quiet" });
  const progress = html("progress", { hidden: true, "aria-label": "Converting" });
  const skipped = html("ul", { class: "studio-skipped problem", "aria-label": "Skipped files", "aria-live": "polite" });
  const total = html("p", { role: "status" });
  const write = button("Write the menu", () => writePage(title.value.trim() || "Puzzles", contents.chosen));
  const folder = html("input", { type: "file", webkitdirectory: true });
  folder.addEventListener("change", () => addFolder([...(folder.files ?? [])]));
  const adders = [
    button("Add photos…", async () => add(await pickFiles("image/*", true))),
    button("Add a folder…", () => ((folder.value = ""), folder.click())),
  ];

  function count() {
    const { length } = contents.chosen;
    const over = length > MAX_PICTURES ? `, but a menu holds up to ${MAX_PICTURES}` : "";
    fill(total, `${length} ${length === 1 ? "picture" : "pictures"}${over}.`);
    set(write, { class: "button primary", disabled: length === 0 || over !== "" || !progress.hidden });
    for (const adder of adders) adder.disabled = !progress.hidden;
    afresh.disabled = isUntouched() || !progress.hidden;
    contents.draw();
  }

  function listSets() {
    const rows = Object.entries(SETS).map(([name, words]) => {
      const field = { name, label: `${words} (${contents.pictures[name].length})`, value: false };
      return fieldRow(field, contents.sets.includes(name), (wanted) => contents.want(name, wanted === true));
    });
    fill(switches, rows);
    count();
  }

  /** @param {MenuDraft} menu */
  function show({ title: words, ...choices }) {
    [title.value, contents.choices] = [words, choices];
    listSets();
  }

  async function resume() {
    const left = await draft.resume(isUntouched);
    if (left) show(left);
    return left !== undefined;
  }

  async function startAfresh() {
    show({ title: USUAL_TITLE, pictures: [], sets: null, removed: [] });
    fill(skipped);
    offerUndo("Deleted the menu's title and photos.", await draft.discard());
  }

  /** @param {File[]} files A browser gives those of the folders inside it too, which the player has not seen. */
  function addFolder(files) {
    const shallow = files.filter((file) => file.webkitRelativePath.split("/").length <= 2);
    const deeper = files.length - shallow.length;
    if (deeper > 0) skipped.append(html("li", {}, `Skipped ${counted(deeper, "files")} in the folders inside it.`));
    return add(shallow);
  }

  /** @param {File[]} files */
  async function add(files) {
    if (!progress.hidden) return toast("Wait until these photos are added.");
    const photos = files.filter(({ type }) => type.startsWith("image/")).length;
    const { length } = contents.choices.pictures;
    if (length + photos > MAX_PICTURES) return toast(`A menu holds up to ${MAX_PICTURES} pictures.`);
    set(progress, { hidden: false, max: files.length, value: 0 });
    count();
    for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
      if (!dialog.open) return;
      try {
        const { png } = await call("convert", { file: await readPhoto(file) });
        contents.add({ title: titleOf(file), png });
      } catch (error) {
        skipped.append(html("li", {}, `Skipped ${file.name}. ${sentence(error)}`));
      }
      progress.value++;
    }
    progress.hidden = true;
    count();
  }

  const listOwn = whenChanged(ownPictures, (pictures) => ((contents.pictures.own = pictures), listSets()));
  const [resumed] = await Promise.all([resume(), listOwn()]);
  const content = [
    html("p", { class: "soft" }, "One page with many puzzles, which plays in any browser with no server."),
    html("label", { class: "field studio-title" }, "Title", title),
    switches,
    html("div", { class: "studio-tools" }, adders),
    progress,
    skipped,
    contents.element,
    html("div", { class: "actions studio-total" }, total, afresh, write),
  ];
  const dialog = openDialog("Make a menu", content, { sticky: true });
  takeDrops(dialog, add);
  onChange(() => Promise.all([resume(), listOwn()]), whileOpen(dialog));
  if (resumed) toast("This is the menu that you left. Start afresh begins another.");
}
