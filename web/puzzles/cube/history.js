// The merged history, and Unscramble, which plays it backwards.

import { button, fill, html, set } from "../../shell/dom.js";

/** @import { Frame, Host, Playback } from "../../shell/types.js" */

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
  /** @type {Playback | null} */
  let playback = null;

  const list = html("ol", { class: "cube-turns", tabindex: 0, "aria-label": "History" });
  const start = button("Unscramble", unscramble, { class: "button cube-unscramble" });
  const element = html("div", { class: "cube-history" }, list);

  async function unscramble() {
    if (!shown || shown.won || playback) return;
    // Turns that are still in the queue belong to the history too.
    if (!(await host.play("")) || playback) return;
    const { unscramble: moves, unscrambleSolves } = shown.view;
    if (!unscrambleSolves) host.toast("This cube came without a scramble, so its history ends at the start.");
    if (!moves) return;
    const keys = matchMedia("(width > 700px) and (hover: hover)").matches ? " (H halts, R returns control)" : "";
    const started = (playback = await host.playback(moves, `Unscrambling${keys}`));
    await started?.done;
    if (playback === started) playback = null;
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

    /** Takes the original's two keys while Unscramble runs. @param {string} key In lower case. */
    key(key) {
      if (!playback || (key !== "h" && key !== "r")) return false;
      if (key === "r") playback.stop();
      else if (playback.isPaused()) playback.resume();
      else playback.pause();
      return true;
    },
  };
}
