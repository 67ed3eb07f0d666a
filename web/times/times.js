// Times: each list of a puzzle's solves, with its averages and its plot.

import { onChange, profile } from "../shell/backend.js";
import { formatDate } from "../shell/clock.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { button, fill, html } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { iconButton } from "../shell/icons.js";
import { counted } from "../shell/records.js";
import { offerUndo } from "../shell/trash.js";
import { figuresList, penaltyButtons, plotOf } from "./figures.js";

export { openTimer } from "./timer.js";

/** How many more solves are listed at a time. */
const PAGE = 50;

/**
 * @param {{name: import("../shell/engine.js").Kind, unit: string}} listing
 * @param {import("../shell/types.js").Host} host
 * @param {string} [list] The key of the list to show. Otherwise that of the game in play.
 */
export async function openTimes({ name: puzzle, unit }, host, list) {
  let times = await (list ? profile("times", { puzzle, list }) : profile("timesBeside", await host.game()));
  let listed = PAGE;
  const body = html("div", { class: "times" });

  /** @param {string} [list] */
  async function refresh(list = times.key) {
    const latest = await profile("times", { puzzle, list });
    if (JSON.stringify(latest) === JSON.stringify(times)) return;
    times = latest;
    draw();
  }

  /** @type {(solve: import("../shell/engine.js").ListedSolve, index: number) => HTMLElement} */
  function row(entry, index) {
    const { key, solve, time } = entry;
    const { length, millis, title } = solve;
    const facts = [
      `No. ${index + 1}`,
      !times.title.includes(title) && title,
      length !== null && counted(length, unit),
      length !== null && millis > 0 && `${((1000 * length) / millis).toFixed(2)}/s`,
      solve.assisted && "with help",
      formatDate(solve.date),
    ];
    const replay = async () => {
      if (await host.open({ by: "solve", key })) for (const open of document.querySelectorAll("dialog")) open.close();
    };
    async function remove() {
      const trashed = await profile("remove", { bucket: "solves", key });
      await refresh();
      offerUndo(`Deleted the solve of ${time.text}.`, trashed);
    }
    const words = [html("b", {}, time.text), html("span", {}, facts.filter(Boolean).join(" · "))];
    return html(
      "li",
      {},
      button(words, replay, { class: "button choice", title: length === null ? "Open its scramble" : "Replay it" }),
      length === null && penaltyButtons(entry, () => refresh()),
      iconButton("remove", `Delete solve ${index + 1}`, remove),
    );
  }

  function draw() {
    const { key, title, lists, solves, figures } = times;
    if (solves.length === 0) return fill(body, html("p", {}, "Win a game, and its time will be here."));
    const focused = [...body.querySelectorAll("button, select")].findIndex((it) => it === document.activeElement);
    const options = lists.map(([value, text]) => html("option", { value, selected: value === key }, text));
    const choice = html("select", { "aria-label": "List" }, options);
    choice.addEventListener("change", () => refresh(choice.value));
    const save = async () => download(`${title} times.csv`, await profile("exportTimes", { puzzle, list: key }));
    const first = Math.max(0, solves.length - listed);
    const rows = solves.slice(first).map((solve, offset) => row(solve, first + offset));
    fill(
      body,
      html("div", { class: "actions" }, choice, button("Export CSV", save)),
      figures.length > 0 && [figuresList(figures), plotOf(solves)],
      html("p", { class: "soft aside" }, "Choose a solve to replay it. Those with help count in no average."),
      html("ul", { class: "rows" }, rows.reverse()),
      first > 0 && button("Earlier solves", () => ((listed += PAGE), draw())),
    );
    /** @type {HTMLElement | undefined} */ (body.querySelectorAll("button, select")[focused])?.focus();
  }

  draw();
  const dialog = openDialog("Times", [body]);
  dialog.classList.add("anchored", "tall");
  onChange(() => refresh(), whileOpen(dialog));
  return dialog;
}
