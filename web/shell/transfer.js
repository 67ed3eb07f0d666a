// Positions, moves and links, in and out as text.

import { copyText } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { followLink, linkToPosition, linkToStart } from "./links.js";
import { report, sentence } from "./notices.js";

/** Many chat and mail programs cut a link of more characters. */
const LONG_LINK = 2000;

/**
 * @param {string} label
 * @param {string} text
 * @returns {HTMLElement}
 */
export function copyRow(label, text) {
  const field = html("input", { type: "text", class: "mono", readonly: true, value: text });
  field.addEventListener("focus", () => field.select());
  const copyButton = button("Copy", () => copyText(text), { disabled: text === "", "aria-label": `Copy: ${label}` });
  return html("div", { class: "inline-form" }, html("label", {}, label, field), copyButton);
}

/**
 * Links to copy, and what may keep them from working for someone else.
 * @param {[label: string, link: string][]} links
 * @returns {import("./dom.js").Child[]}
 */
export function linkRows(links) {
  const longest = Math.max(...links.map(([, link]) => link.length));
  const local = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const warnings = [
    local &&
      `A link to ${location.hostname} opens only on this computer. A friend can paste it into their own Unscramble.`,
    longest > LONG_LINK &&
      `At ${Math.round(longest / 1000)} KB, this link will be cut by many chat and mail programs. Send it in a file.`,
  ];
  return [
    ...links.map(([label, link]) => copyRow(label, link)),
    ...warnings.map((words) => words && html("p", { class: "soft aside" }, words)),
  ];
}

/**
 * @param {import("./types.js").Frame} frame
 * @param {Promise<string>} [scramble] It may take a search.
 */
export function openCopy(frame, scramble) {
  const { position, start, moves } = frame;
  /** @type {[string, string][]} */
  const links = [["Link to the start of this game", linkToStart(frame)]];
  if (moves) links.push(["Link to the position now", linkToPosition(frame)]);
  const label = "Scramble that sets it up on a real cube";
  const late = scramble && copyRow(label, "");
  scramble?.then((moves) => late?.replaceWith(copyRow(label, moves)), report);
  openDialog("Share and copy", [
    ...linkRows(links),
    copyRow("Position now", position),
    position !== start && copyRow("Starting position", start),
    copyRow("Your moves", moves),
    late,
  ]);
}

/**
 * Each function fails with the engine's reason if it refuses the text.
 * @typedef {object} Taker
 * @property {(text: string) => Promise<unknown>} position
 * @property {(text: string) => Promise<unknown>} moves
 * @property {(text: string, paused: boolean) => unknown} watch
 */

/**
 * @param {Taker} take
 * @param {string} example A position.
 * @param {string} [text]
 */
export function openPaste(take, example, text = "") {
  const field = html(
    "textarea",
    { class: "mono", rows: innerHeight < 480 ? 2 : 6, placeholder: example, autofocus: true },
    text,
  );
  field.spellcheck = false;
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {(text: string) => unknown} use */
  const attempt = (use) => async () => {
    try {
      if (!followLink(field.value)) await use(field.value);
      dialog.close();
    } catch (error) {
      problem.textContent = sentence(error);
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  const dialog = openDialog(
    "Paste",
    [
      html("label", { class: "stacked" }, "A position, a link, or moves to play from here", field),
      html(
        "div",
        { class: "actions paired" },
        button(
          "Step through",
          attempt((text) => take.watch(text, true)),
        ),
        button(
          "Watch the moves",
          attempt((text) => take.watch(text, false)),
        ),
        button("Play the moves", attempt(take.moves)),
        button("Start from the position", attempt(take.position), { class: "button primary" }),
      ),
      problem,
    ],
    { sticky: true },
  );
  dialog.classList.add("anchored");
}
