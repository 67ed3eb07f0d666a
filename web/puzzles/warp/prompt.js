// The line under the squares: the swap as far as it is chosen, or the winner's message.

import { fill, html } from "../../shell/dom.js";
import { keystroke } from "./sounds.js";

/** @import { Part, SwapReply } from "../../shell/engine.js" */

const LETTER_MS = 55;

/** @param {import("../../shell/types.js").Host} host */
export function createPrompt(host) {
  const element = html("p", { class: "warp-prompt" });
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    timer = 0;
  }

  return {
    element,
    stop,

    /** @param {Pick<SwapReply, "choice" | "next">} state */
    show({ choice, next }) {
      stop();
      const slot = (/** @type {Part} */ part, /** @type {string} */ blank) => {
        const value = choice[part];
        const state = value !== undefined ? "warp-filled" : part === next ? "warp-next" : "";
        const text = typeof value === "number" ? value + 1 : (value ?? blank);
        return html("span", { class: `warp-slot warp-slot-${part} ${state}` }, text);
      };
      fill(element, "Swap ", slot("from", "_"), " and ", slot("to", "_"), slot("axis", "R or C"), slot("line", "_"));
    },

    /**
     * @param {string} message
     * @param {boolean} slowly Whether to type it letter by letter.
     */
    say(message, slowly) {
      stop();
      const type = (/** @type {number} */ count) => {
        const [typed, rest] = [message.slice(0, count), message.slice(count)];
        const unseen = html("span", { class: "warp-untyped" }, rest);
        fill(element, html("span", { class: "warp-message" }, html("span", { class: "warp-typed" }, typed), unseen));
        if (slowly && /\S$/.test(typed)) host.sound(keystroke(count));
        if (rest) timer = window.setTimeout(type, LETTER_MS, count + 1);
      };
      type(slowly ? 0 : message.length);
    },
  };
}
