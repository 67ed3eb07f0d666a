// The editor: paint a room, have the solver check it, then play, keep or share it.

import { call, profile } from "../../shell/backend.js";
import { openDialog } from "../../shell/dialog.js";
import { button, fill, html, repeating, set } from "../../shell/dom.js";
import { DraftKeeper } from "../../shell/drafts.js";
import { download } from "../../shell/files.js";
import { iconButton } from "../../shell/icons.js";
import { linkTo } from "../../shell/links.js";
import { sentence } from "../../shell/notices.js";
import { copyRow, linkRows } from "../../shell/transfer.js";
import { openDrafts, roomDrafts } from "./drafts.js";
import { createCanvas } from "./canvas.js";
import { SIDES, Sketch } from "./sketch.js";

/** @import { OwnRoom, Verdict } from "../../shell/engine.js" */
/** @import { Host } from "../../shell/types.js" */

const EMPTY_ROOM = `#########|${"#-------#|".repeat(6)}#########`;

/**
 * One room that is being worked on. Each sketch of the editor's history belongs to one, so that undoing Clear also
 * brings back the title, the draft and the room that Keep replaces.
 * @typedef {object} Work
 * @property {string} title
 * @property {OwnRoom | null} opened The room that it is an edit of. Keep replaces that, if it is the player's own.
 * @property {DraftKeeper} keeper
 * @property {string} stored The sketch and title that need no draft, as they are kept already or nobody's work.
 */

/** @type {(sketch: Sketch, title: string) => string} */
const stamp = (sketch, title) => `${sketch}\n${title}`;

/** @type {(text: string) => Promise<Sketch>} */
const readSketch = (text) => call("sketch", text).then(({ columns, symbols }) => new Sketch(columns, symbols));

/**
 * Opens on a room, or on the draft that an edit of it has left. Without one, it opens on the latest new room.
 * @param {Host} host
 * @param {OwnRoom | null} room Its position may be faulty, and need not be one of the player's own.
 */
export async function openEditor(host, room) {
  const [drafts, own] = await Promise.all([roomDrafts(), room && profile("ownRoom", room)]);
  const original = await readSketch(room?.position ?? EMPTY_ROOM);
  const source = own?.[0] ?? room;
  const resumed =
    drafts.find(({ draft }) => JSON.stringify(draft.opened) === JSON.stringify(source)) ??
    drafts.find(({ draft }) => !own && draft.text === String(original));
  const opening = resumed ? await readSketch(resumed.draft.text) : original;

  /** @type {Work} */
  let work = {
    title: resumed?.draft.title ?? own?.[0].title ?? "",
    opened: resumed ? resumed.draft.opened : source,
    keeper: new DraftKeeper(resumed?.slot),
    stored: resumed?.draft.text === String(original) && !own ? "" : stamp(original, own?.[0].title ?? ""),
  };
  /** @type {WeakMap<Sketch, Work>} */
  const works = new WeakMap([[opening, work]]);
  /** @type {string | null} What the solver has found for the sketch as it stands. */
  let solution = null;
  let search = new AbortController();

  const status = html("p", { class: "crates-status", role: "status" });
  const title = html("input", { type: "text", maxlength: 60, value: work.title, placeholder: "Untitled" });
  title.addEventListener("input", () => ((work.title = title.value), keepDraft()));
  /** @returns {HTMLInputElement} */
  const side = () => html("input", { type: "number", ...SIDES, onchange: () => resize() });
  const [rows, columns] = [side(), side()];
  const resize = () => canvas.replace(canvas.sketch().resized(Number(rows.value), Number(columns.value)));
  const canvas = createCanvas(host, opening, () => {
    work = works.get(canvas.sketch()) ?? work;
    works.set(canvas.sketch(), work);
    title.value = work.title;
    keepDraft();
    refresh().catch(complain);
  });

  function keepDraft() {
    const { title, opened, keeper, stored } = work;
    if (stamp(canvas.sketch(), title) === stored) void keeper.finish();
    else void keeper.keep({ text: String(canvas.sketch()), title, opened });
  }

  /** @type {(sketch: Sketch, other: Work) => void} Turns to another room, as a step that can be undone. */
  const begin = (sketch, other) => (works.set(sketch, other), canvas.begin(sketch));

  function clear() {
    const empty = canvas.sketch().cleared();
    begin(empty, { title: "", opened: null, keeper: new DraftKeeper(), stored: stamp(empty, "") });
  }

  async function chooseDraft() {
    await work.keeper.idle();
    await openDrafts(async ({ slot, draft: { text, title, opened } }) =>
      begin(await readSketch(text), { title, opened, keeper: new DraftKeeper(slot), stored: "" }),
    );
  }

  /** @type {(words: string, tone?: "good" | "bad", squares?: number[]) => void} */
  const say = (words, tone, squares = []) => {
    fill(set(status, { "data-tone": tone }), sentence(words));
    canvas.blame(squares);
  };
  /** @param {Verdict} verdict */
  const tell = ({ words, position, solution, squares }) =>
    say(words, solution ? "good" : position ? undefined : "bad", squares);
  /** @param {Error} error */
  const complain = (error) => error.name === "AbortError" || say(sentence(error), "bad");

  /**
   * @param {"judgeSketch" | "solveSketch"} question
   * @returns {Promise<Verdict | null>} Null if the sketch has changed meanwhile.
   */
  async function ask(question) {
    const sketch = canvas.sketch();
    const verdict = await call(question, String(sketch), question === "solveSketch" ? search.signal : undefined);
    return sketch === canvas.sketch() ? verdict : null;
  }

  async function refresh() {
    const sketch = canvas.sketch();
    [rows.value, columns.value] = [String(sketch.rows), String(sketch.columns)];
    solution = null;
    search.abort();
    const verdict = await ask("judgeSketch");
    if (verdict) tell(verdict);
  }

  async function check() {
    search.abort();
    search = new AbortController();
    fill(set(status, { "data-tone": null }), "The solver is at work…");
    const verdict = await ask("solveSketch");
    if (!verdict) return;
    solution = verdict.solution;
    tell(verdict);
  }

  /** @param {string} position */
  const request = (position) => ({ room: { position, title: work.title }, solution, opened: work.opened });

  /** @param {string} position */
  async function keep(position) {
    const [kept, stored] = [work, stamp(canvas.sketch(), work.title)];
    [kept.opened] = await profile("keepRoom", request(position));
    kept.stored = stored;
    keepDraft();
    say(`Kept as “${kept.opened.title}” under Rooms, in My rooms.`, "good");
  }

  const name = () => work.title.trim() || "Untitled";

  /** @param {string} position */
  async function share(position) {
    const file = await call("writeRoom", request(position));
    const save = button("Download a .sok file", () => download(`${name()}.sok`, file));
    openDialog("Share this room", [
      ...linkRows([["Link", linkTo("crates", { position, title: name() })]]),
      copyRow("Position", position),
      html("div", { class: "actions" }, save),
    ]);
  }

  /** @param {string} position */
  async function play(position) {
    const [, place] = (await profile("ownRoom", { position, title: name() })) ?? [];
    const start = { position, title: work.title.trim(), origin: /** @type {const} */ ("painted") };
    if (await (place ? host.open({ by: "room", ...place, position }) : host.start(start))) dialog.close();
  }

  /** @type {Promise<unknown>} Each action waits for the one before, as Play must for Keep. */
  let acting = Promise.resolve();
  /** @type {(label: string, use: (position: string) => Promise<unknown>, look?: string) => HTMLElement} */
  const action = (label, use, look = "") => {
    async function run() {
      const verdict = await ask("judgeSketch");
      if (verdict?.position) await use(verdict.position);
      else if (verdict) tell(verdict);
    }
    return button(label, () => (acting = acting.then(run).catch(complain)), { class: `button ${look}` });
  };
  const quiet = { class: "button quiet" };

  const panel = html(
    "div",
    { class: "crates-panel" },
    repeating(canvas.brushes),
    html(
      "div",
      { class: "crates-row" },
      repeating(iconButton("undo", "Undo", canvas.undo)),
      repeating(iconButton("redo", "Redo", canvas.redo)),
      button("Clear", clear, { ...quiet, title: "Begin a new room. This one stays kept, or among the drafts." }),
      button("Drafts…", chooseDraft, quiet),
    ),
    status,
    html(
      "div",
      { class: "crates-actions" },
      button("Check", () => check().catch(complain)),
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
  const content = html("div", { class: "crates-editor" }, canvas.element, panel);
  const dialog = openDialog("Room editor", [content], { wide: true, sticky: true });
  set(dialog, { onclose: () => (search.abort(), canvas.destroy()), onkeydown: canvas.key });
  canvas.element.focus();
  await refresh();
  if (resumed && canvas.sketch() === opening) status.prepend("This is the draft that you left. ");
}
