// Improve: a shorter form of the player's solution, and each saving with both ways to watch.

import { openDialog } from "./dialog.js";
import { button, fill, html, set } from "./dom.js";
import { icon } from "./icons.js";
import { termsRows } from "./menu.js";
import { describeBest } from "./records.js";

/** @import { Command, Improvement, Saving } from "./engine.js" */

/**
 * @typedef {object} Reviewer What a dialog that looks back over a game can ask of the screen.
 * @property {string} unit
 * @property {(command: Command) => Promise<boolean>} act
 * @property {(dialog: HTMLDialogElement, stretch: {from: number, to: number, instead: string | null}) => void} preview
 *   Puts the dialog away while the moves are played back.
 */

/**
 * @param {Improvement} improvement
 * @param {string} unit
 * @param {string} counted What was to be few.
 */
function verdict({ was, now, better, optimal }, unit, counted) {
  const [own, found] = [was, now].map((best) => html("b", {}, describeBest(best, unit)));
  if (better) return ["Your ", own, " can be ", found, optimal ? `. No solution has fewer ${counted}.` : "."];
  if (optimal) return ["No solution has fewer ", counted, " than your ", own, "."];
  return ["Nothing shorter than your ", own, " was found. A longer search may find some."];
}

/**
 * Opens the dialog, and asks the coach.
 * @param {import("./types.js").Frame} frame
 * @param {Reviewer} reviewer
 * @returns {(improvement: Improvement) => void} Shows the coach's answer.
 */
export function openImprove(frame, { unit, act, preview }) {
  const terms = { pushes: false, seconds: 0 };
  const [words, list] = [html("p", { class: "improved", role: "status" }), html("ul", { class: "savings" })];
  /** @type {Improvement | null} */
  let shown = null;
  const watch = button("Watch it", () => shown && preview(dialog, { from: 0, to: 0, instead: shown.known.moves }));
  const keep = button("Keep it", () => shown && act({ do: "keepImproved", moves: shown.known.moves }), {
    class: "button primary",
  });
  const enable = () => [watch, keep].forEach((one) => set(one, { "aria-disabled": String(!shown?.better) }));

  function search() {
    shown = null;
    fill(words, html("span", { class: "soft" }, "Looking for shorter ways…"));
    fill(list);
    enable();
    void act({ do: "ask", wish: "improve", terms: { ...terms } });
  }

  /** @param {Saving} saving */
  function row({ from, to, was, now, moves, within }) {
    const place = to - from > 1 ? `Moves ${from + 1} to ${to}` : `Move ${to}`;
    const own = describeBest(was, unit);
    const gain =
      now.length > 0 ? `Your ${own} here can be ${describeBest(now, unit)}` : `Your ${own} here can be left out`;
    /** @type {(label: string, instead: string | null) => HTMLElement} */
    const play = (label, instead) =>
      button([icon("play"), label], () => preview(dialog, { from, to, instead }), {
        "aria-label": `${label}: ${place}`,
      });
    return html(
      "li",
      { "data-within": within },
      html("div", { class: "row-words" }, html("b", {}, gain), html("span", {}, place, within && ", within the above")),
      html("div", { class: "actions" }, play("Yours", null), now.length > 0 && play("Shorter", moves)),
    );
  }

  const dialog = openDialog("Improve", [
    ...termsRows(frame, terms, search),
    words,
    html("div", { class: "actions" }, watch, keep),
    list,
  ]);
  dialog.classList.add("anchored", "tall");
  dialog.addEventListener("close", () => shown || act({ do: "cancel" }));
  search();

  return (improvement) => {
    shown = improvement;
    fill(words, verdict(improvement, unit, terms.pushes ? "pushes" : unit));
    fill(list, improvement.savings.map(row));
    enable();
  };
}
