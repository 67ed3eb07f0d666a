// The merged history, and Unscramble, which plays it backwards.

import { button, fill, html, set } from "../../shell/dom.js";

/** @import { Frame, Host } from "../../shell/types.js" */

/**
 * @typedef {object} View
 * @property {number[]} stickers
 * @property {{name: string, dealt: boolean}[]} history The latest turns; `dealt` if of the scramble.
 * @property {number} earlier How many turns come before those.
 * @property {string} unscramble
 * @property {boolean} unscrambleSolves
 */

/** @param {Host} host */
export function createHistory(host) {
  /** @type {Frame<View> | null} */
  let shown = null;

  const list = html("ol", { class: "cube-turns", tabindex: 0, "aria-label": "History" });
  const start = button("Unscramble", unscramble, { class: "button cube-unscramble" });
  const element = html("div", { class: "cube-history" }, list);

  async function unscramble() {
    // Turns that are still in the queue belong to the history too.
    if (!(await host.play("")) || !shown) return;
    const { unscramble: moves, unscrambleSolves } = shown.view;
    if (!unscrambleSolves) host.toast("This cube came without a scramble, so its history ends at the start.");
    else if (!moves) host.toast("There are no turns in the history.");
    if (moves) await host.playback(moves, "unscramble");
  }

  return {
    element,
    button: start,
    unscramble,

    /** @param {Frame<View>} frame */
    show(frame) {
      shown = frame;
      const { history, earlier } = frame.view;
      fill(
        list,
        earlier > 0 && html("li", { class: "cube-note" }, `${earlier} earlier`),
        history.length === 0 && html("li", { class: "cube-note" }, "No turns in the history"),
        history.map(({ name, dealt }) =>
          html("li", { class: dealt && "cube-dealt", title: dealt && "From the scramble" }, name),
        ),
      );
      list.scrollTo(list.scrollWidth, list.scrollHeight);
      set(start, { disabled: history.length === 0 || frame.won });
    },
  };
}
