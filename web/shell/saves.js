// Named saves, and saved games as files.

import { Fault, call, playAndSave, shelf } from "./backend.js";
import { openDialog } from "./dialog.js";
import { button, fill, html } from "./dom.js";
import { download, pickFiles } from "./files.js";
import { iconButton } from "./icons.js";
import { goToGame } from "./links.js";
import { report, toast } from "./notices.js";
import { counted } from "./records.js";

const saves = shelf("saves");
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Carries on from a saved game in a new autosave, so that the save stays as it is.
 * @param {any} game
 */
async function carryOn(game) {
  const { id } = await playAndSave({ id: null, revision: 0, puzzle: game.puzzle, game, action: { do: "open" } });
  goToGame(game.puzzle, id);
}

/**
 * Keeps a game under a name, or under that name with a number if it is taken.
 * @param {string} name
 * @param {any} game
 * @returns {Promise<string>} The name used.
 */
async function keep(name, game) {
  const { summary } = await call("play", { puzzle: game.puzzle, game, action: { do: "open" } });
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? name : `${name} (${copy})`;
    try {
      await saves.put(`${game.puzzle}/${free}`, summary, game, 0);
      return free;
    } catch (error) {
      if (!(error instanceof Fault && error.kind === "conflict")) throw error;
    }
  }
}

/** @param {File} file */
export async function importGame(file) {
  const game = await new Response(file).json().catch(() => null);
  if (!game?.unscramble) throw new Error(`“${file.name}” is not a saved game of Unscramble`);
  const name = await keep(file.name.replace(/(\.unscramble)?\.json$/i, "").slice(0, 80), game);
  await carryOn(game);
  toast(`Imported as “${name}”.`);
}

/**
 * @param {import("./game.js").Game} game
 * @param {string} [unit]
 */
export async function openSaves(game, unit) {
  const { puzzle, title } = game.frame;
  const list = html("ul", { class: "rows" });

  /** @param {{key: string, updated: number, summary: import("./game.js").Summary}} save */
  function row({ key, updated, summary }) {
    const name = key.slice(puzzle.length + 1);
    const body = async () => (await saves.get(key))?.body;
    const facts = `${summary.title} · ${counted(summary.length, unit)} · ${dates.format(updated)}`;
    const sure = button("Delete for good", () => saves.remove(key).then(refresh), { class: "button danger" });
    const remove = iconButton("remove", `Delete ${name}`, () => (remove.replaceWith(sure), sure.focus()));
    const open = async () => carryOn(await body());
    return html(
      "li",
      {},
      button([html("b", {}, name), html("span", {}, facts)], open, { class: "button choice" }),
      iconButton("download", `Export ${name}`, async () =>
        download(`${name}.unscramble.json`, JSON.stringify(await body(), null, 2)),
      ),
      remove,
    );
  }

  async function refresh() {
    const own = (await saves.list()).filter(({ summary }) => summary.puzzle === puzzle);
    fill(list, own.length > 0 ? own.map(row) : html("li", { class: "soft" }, "No saves of this puzzle yet."));
  }

  const name = html("input", { type: "text", value: title, maxlength: 80, required: true, autofocus: true });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    await game.idle();
    toast(`Saved as “${await keep(name.value.trim() || title, game.reply.game)}”.`);
    await refresh();
  }
  const importOne = async () => {
    for (const file of await pickFiles(".json")) await importGame(file).catch(report);
  };

  await refresh();
  openDialog("Saved games", [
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
  name.select();
}
