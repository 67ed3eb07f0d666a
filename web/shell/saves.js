// Named saves.

import { onChange, profile } from "./backend.js";
import { importFile } from "./backup.js";
import { formatDate } from "./clock.js";
import { openDialog, whileOpen } from "./dialog.js";
import { button, fill, html } from "./dom.js";
import { oneByOne, takeDrops } from "./drops.js";
import { download, pickFiles } from "./files.js";
import { iconButton } from "./icons.js";
import { toast } from "./notices.js";
import { counted } from "./records.js";
import { offerUndo } from "./trash.js";

/**
 * @param {import("./game.js").Game} game
 * @param {string} unit
 * @param {import("./types.js").Host["open"]} open
 */
export async function openSaves(game, unit, open) {
  const { puzzle, title } = game.frame;
  const list = html("ul", { class: "rows" });
  let listed = "";

  /** @param {import("./engine.js").NamedSave} save */
  function row({ key, name, updated, summary }) {
    const facts = `${summary.title} · ${counted(summary.length, unit)} · ${formatDate(updated)}`;
    const load = async () => (await open({ by: "save", key })) && dialog.close();
    const save = async () =>
      download(`${name}.unscramble.json`, JSON.stringify(await profile("savedGame", key), null, 2));
    async function remove() {
      const trashed = await profile("remove", { bucket: "saves", key });
      await refresh();
      offerUndo(`Deleted “${name}”.`, trashed);
    }
    return html(
      "li",
      {},
      button([html("b", {}, name), html("span", {}, facts)], load, { class: "button choice" }),
      iconButton("download", `Export ${name}`, save),
      iconButton("remove", `Delete ${name}`, remove),
    );
  }

  async function refresh() {
    const saves = await profile("saves", puzzle);
    if (listed === (listed = JSON.stringify(saves))) return;
    fill(list, saves.length > 0 ? saves.map(row) : html("li", { class: "soft" }, "No saves of this puzzle yet."));
  }

  const name = html("input", { type: "text", value: title, maxlength: 80, required: true, autofocus: true });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    await game.idle();
    const save = await profile("saveAs", { name: name.value, game: game.reply.play.game, millis: game.unsentMillis });
    toast(`Saved as “${save.name}”.`);
    await refresh();
  }
  const importOne = async () => {
    for (const file of await pickFiles(".json")) await importFile(file);
  };

  await refresh();
  const dialog = openDialog("Saved games", [
    html("p", { class: "soft" }, "Every move is saved already. A named save keeps this moment, with its history."),
    html(
      "form",
      { class: "inline-form", onsubmit },
      html("label", {}, "Name", name),
      html("button", { class: "button primary" }, "Save"),
    ),
    list,
    html("div", { class: "actions" }, button("Import a file…", importOne)),
  ]);
  takeDrops(dialog, oneByOne(importFile));
  onChange(refresh, whileOpen(dialog));
  name.select();
}
