// The editor: paint a room, have the solver check it, then play, keep or share it.

import { openDialog } from "../../shell/dialog.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { download } from "../../shell/files.js";
import { iconButton } from "../../shell/icons.js";
import { linkTo } from "../../shell/links.js";
import { report, sentence } from "../../shell/notices.js";
import { counted } from "../../shell/records.js";
import { copyRow } from "../../shell/transfer.js";
import { createEasel } from "./easel.js";
import { SIDES, Sketch } from "./sketch.js";
import { solutionOf } from "./solutions.js";

/** @import { Host } from "../../shell/types.js" */
/** @import { Collections, Solution } from "./collections.js" */

const CHECK_MILLIS = 10_000;
const DRAFT = "crates";

/**
 * @param {Host} host
 * @param {Collections} collections
 * @param {string} text A position, which may be faulty.
 * @param {string} [name] Its title, if it is one of the player's own rooms.
 */
export async function openEditor(host, collections, text, name = "") {
  const inspect = (/** @type {string} */ position) => host.call("inspect", { puzzle: "crates", position });
  const drafts = host.shelf("drafts");
  const draft = (await drafts.get(DRAFT))?.body;
  const opening = (await inspect(text).catch(() => null))?.position ?? text;
  /** The kept room that keeping this one replaces, for as long as it has the same title. */
  let origin = { position: opening, title: name };
  /** @type {Solution[]} What the solver has found for the sketch as it stands. */
  let solutions = [];
  let search = new AbortController();

  const status = html("p", { class: "crates-status", role: "status" });
  const title = html("input", { type: "text", maxlength: 60, value: name, placeholder: "Untitled" });
  /** @returns {HTMLInputElement} */
  const side = () => html("input", { type: "number", ...SIDES, onchange: () => resize() });
  const [rows, columns] = [side(), side()];
  const resize = () => easel.replace(easel.sketch().resized(Number(rows.value), Number(columns.value)));
  const easel = createEasel(host, Sketch.of(opening), () => {
    drafts.put(DRAFT, {}, { text: String(easel.sketch()), title: title.value }).catch(report);
    refresh();
  });

  /** @type {(words: string, tone?: "good" | "bad", cells?: number[]) => void} */
  const say = (words, tone, cells = []) => {
    fill(set(status, { "data-tone": tone }), words);
    easel.blame(easel.sketch().locate(cells));
  };

  /** @param {Error} error */
  const complain = (error) => error.name === "AbortError" || say(sentence(error), "bad");

  /** @returns {Promise<string | null>} The position, if it is fit to play and has not changed meanwhile. */
  async function examine() {
    const sketch = easel.sketch();
    const found = await inspect(String(sketch)).catch((problem) => ({ problem }));
    if (sketch !== easel.sketch()) return null;
    const problem = found.problem ?? (found.solved && { message: "every crate is on a target already" });
    if (problem) say(sentence(problem.message), "bad", problem.cells);
    return problem ? null : found.position;
  }

  async function refresh() {
    const sketch = easel.sketch();
    [rows.value, columns.value] = [String(sketch.rows), String(sketch.columns)];
    solutions = [];
    search.abort();
    if (await examine()) say(`A room with ${counted(sketch.view.crates.length, "crates")}, not yet checked.`);
  }

  /** @param {string} position */
  async function check(position) {
    const sketch = easel.sketch();
    search.abort();
    search = new AbortController();
    say("The solver is at work…");
    const advice = await host.call("advise", { puzzle: "crates", position, millis: CHECK_MILLIS }, search.signal);
    if (sketch !== easel.sketch()) return;
    if (advice.status === "unsolvable") return say(sentence(`no solution: ${advice.reason}`), "bad", advice.cells);
    if (advice.status !== "solved") return say(sentence(`the solver cannot tell: ${advice.reason}`));
    const { moves, length, lowerBound } = advice.known;
    solutions = [solutionOf(moves, "by the solver")];
    const proof = lowerBound === length ? "No solution has fewer steps." : "There may be a shorter way.";
    say(`Solvable in ${counted(length, "steps")}. ${proof}`, "good");
  }

  const room = (/** @type {string} */ position) => ({ position, title: title.value.trim() || "Untitled", solutions });

  /** @param {string} position */
  async function keep(position) {
    const kept = room(position);
    await collections.keep(kept, origin.title === kept.title ? origin.position : position);
    origin = kept;
    say(`Kept as “${kept.title}” under Rooms, in My rooms.`, "good");
  }

  /** @param {string} position */
  async function share(position) {
    const { title } = room(position);
    const file = await collections.fileOf([room(position)]);
    openDialog("Share this room", [
      copyRow("Link", linkTo("crates", { position, title })),
      copyRow("Position", position),
      html(
        "div",
        { class: "actions" },
        button("Download a .sok file", () => download(`${title}.sok`, file)),
      ),
    ]);
  }

  /** @param {string} position */
  const play = async (position) => (await host.start({ position, title: room(position).title })) && dialog.close();

  /** @type {(label: string, use: (position: string) => Promise<unknown>, look?: string) => HTMLElement} */
  const action = (label, use, look = "") => {
    const run = () => examine().then((position) => position && use(position));
    return button(label, () => run().catch(complain), { class: `button ${look}` });
  };
  const restore = () => {
    title.value = draft.title;
    easel.replace(Sketch.of(draft.text));
  };
  const quiet = { class: "button quiet" };

  const panel = html(
    "div",
    { class: "crates-panel" },
    easel.brushes,
    html(
      "div",
      { class: "crates-row" },
      iconButton("undo", "Undo", easel.undo),
      iconButton("redo", "Redo", easel.redo),
      button("Clear", () => easel.replace(easel.sketch().cleared()), quiet),
      draft && button("Last draft", restore, quiet),
    ),
    status,
    html(
      "div",
      { class: "crates-actions" },
      action("Check", check),
      action("Keep", keep),
      action("Share", share),
      action("Play", play, "primary"),
    ),
    html(
      "div",
      { class: "crates-fields" },
      Object.entries({ Title: title, Rows: rows, Columns: columns }).map(([label, input]) =>
        html("label", { class: "stacked" }, label, input),
      ),
    ),
    html(
      "p",
      { class: "soft crates-tips" },
      "Painting a thing over itself erases it. Keys: 1 to 5 choose a brush, arrows move, Space paints, Shift and arrows draw a line, Z and Y undo and redo.",
    ),
  );
  const dialog = openDialog("Room editor", [html("div", { class: "crates-editor" }, easel.element, panel)], {
    wide: true,
  });
  set(dialog, { closedby: "closerequest", onclose: () => (search.abort(), easel.destroy()), onkeydown: easel.key });
  easel.element.focus();
  await refresh();
}
