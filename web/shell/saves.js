// Named saves, and those of one room beside the snapshots that its file brought.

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
 * @param {boolean} [snapshots] Whether to keep to the room in play.
 */
export async function openSaves(game, unit, open, snapshots = false) {
  const { puzzle, title, length } = game.frame;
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

  /** @type {(snapshot: import("./engine.js").BroughtSnapshot, index: number) => HTMLElement} */
  function broughtRow({ name, length, fault }, index) {
    const facts = `From the file · ${fault ? `Cannot be played: ${fault}` : counted(length, unit)}`;
    const play = async () => (await open({ by: "snapshot", index })) && dialog.close();
    const content = [html("b", {}, name), html("span", {}, facts)];
    return html("li", {}, button(content, play, { class: "button choice", disabled: fault !== null }));
  }

  async function refresh() {
    const { own, brought } = snapshots
      ? await profile("snapshots", game.reply.play.game)
      : { own: await profile("saves", puzzle), brought: [] };
    if (listed === (listed = JSON.stringify([own, brought]))) return;
    const rows = [...own.map(row), ...brought.map(broughtRow)];
    const none = snapshots ? "No snapshots of this room yet." : "No saves of this puzzle yet.";
    fill(list, rows.length > 0 ? rows : html("li", { class: "soft" }, none));
  }

  const name = html("input", {
    type: "text",
    value: snapshots ? `${title}, step ${length}` : title,
    maxlength: 80,
    required: true,
    autofocus: true,
  });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    await game.idle();
    const save = await profile("saveAs", { name: name.value, game: game.reply.play.game, millis: game.playedMillis });
    toast(`Saved as “${save.name}”.`);
    await refresh();
  }
  const importOne = async () => {
    for (const file of await pickFiles(".json")) await importFile(file);
  };

  await refresh();
  const about = snapshots
    ? "A snapshot keeps this point of the room under a name. Choose one to play on from it."
    : "Every move is saved already. A named save keeps this moment, with its history.";
  const dialog = openDialog(snapshots ? "Snapshots" : "Saved games", [
    html("p", { class: "soft" }, about),
    html(
      "form",
      { class: "inline-form", onsubmit },
      html("label", {}, "Name", name),
      html("button", { class: "button primary" }, "Save"),
    ),
    list,
    !snapshots && html("div", { class: "actions" }, button("Import a file…", importOne)),
  ]);
  takeDrops(dialog, oneByOne(importFile));
  onChange(refresh, whileOpen(dialog));
  name.select();
}
