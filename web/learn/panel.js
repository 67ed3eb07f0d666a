// Learn's panel beside the board: the stages, the step in words and moves, and the buttons that the engine offers.

import { button, fill, html, set } from "../shell/dom.js";
import { icon, iconButton } from "../shell/icons.js";
import { keyOf } from "../shell/keyboard.js";
import { announce } from "../shell/notices.js";
import { drawSketch } from "./sketch.js";

/** @import { Guidance, Offer, Request } from "../shell/engine.js" */
/** @import { About, Board } from "../shell/types.js" */

/** @type {Partial<Record<Request, [key: string, cap: string]>>} */
const KEYS = { help: [".", "."], move: [",", ","], hold: [",", ","], back: ["backspace", "⌫"] };
const PRESSES = { none: 0, aim: 1, how: 2, moves: 3 };

/**
 * @param {Board} board
 * @param {About} about
 * @param {{teach: (request: Request) => unknown, practise: () => unknown}} controls
 */
export function createPanel(board, about, { teach, practise }) {
  const title = html("h2");
  const stages = html("ol", { class: "learn-stages", "aria-label": "Stages" });
  const news = html("div", { class: "learn-news" });
  const text = html("div", { class: "learn-text" });
  const body = html("div", { class: "learn-body", tabindex: 0, role: "group", "aria-label": "The step" }, news, text);
  const slots = [createSlot(false, teach), createSlot(true, teach)];
  const element = html(
    "aside",
    { class: "learn", "aria-label": "Learn", hidden: true },
    html(
      "div",
      { class: "learn-head" },
      title,
      button([icon("target"), "Practice"], practise, { class: "button quiet", "aria-keyshortcuts": "O" }),
      iconButton("close", "Close Learn", () => teach("close")),
    ),
    stages,
    body,
    html(
      "div",
      { class: "learn-actions" },
      slots.map((slot) => slot.element),
    ),
  );
  /** @type {Guidance | null} */
  let shown = null;

  /** @param {Guidance} guidance */
  function draw(guidance) {
    const { remark, sketch, words, hold, how, next, help } = guidance;
    fill(title, guidance.title);
    fill(stages, listStages(guidance));
    const picture = sketch && (board.sketch ?? drawSketch)(sketch);
    const figure = picture && html("figure", {}, picture, html("figcaption", {}, "Stage’s end"));
    const isExplained = help === "none" && !remark && guidance.stage === 0 && guidance.destinations.length > 0;
    const aim = [html("span", { class: "learn-aim" }, words), hold && !how && ` ${hold}`];
    const lights = isExplained && html("span", { class: "soft" }, ` ${about.learn.lights}`);
    // A lesson's words say what its moves are, which leaves how to make them.
    const move = next && html("p", {}, guidance.lesson ? about.learn.move : next.spoken);
    fill(
      text,
      remark && html("p", { class: `learn-remark ${remark[0]}` }, remark[1]),
      move && html("div", { class: "learn-next" }, listMoves(guidance), move),
      html("div", { class: "learn-words" }, figure, html("p", {}, aim, lights)),
      how && html("p", { class: "learn-how" }, hold && `${hold} `, withSequences(how)),
    );
    set(element, { "data-help": help, "data-lesson": guidance.lesson });
    slots[0].show(guidance.aside, null);
    slots[1].show(guidance.main, guidance.lesson ? null : PRESSES[help]);

    body.scrollTop = 0;
    const row = text.querySelector(".learn-moves");
    const due = row?.querySelector("[aria-current]");
    if (row && due instanceof HTMLElement) row.scrollLeft = due.offsetLeft - (row.clientWidth - due.offsetWidth) / 2;
  }

  return {
    element,

    /** @param {Guidance | null} guidance */
    show(guidance) {
      element.hidden = !guidance;
      if (JSON.stringify(guidance) === JSON.stringify(shown)) return;
      const before = shown ? sentencesOf(shown) : [];
      shown = guidance;
      board.focus(guidance);
      if (!guidance) return;
      draw(guidance);
      const fresh = sentencesOf(guidance).filter((line) => line && !before.includes(line));
      announce([...fresh, guidance.next?.spoken].join(" ").trim());
    },

    /** @param {HTMLElement | null} content What the coach has to say meanwhile, such as a hint. */
    showNews(content) {
      if (news.firstChild !== content) fill(news, content);
    },

    /**
     * @param {KeyboardEvent} event
     * @returns {boolean} Whether it took the key.
     */
    key(event) {
      if (!shown) return false;
      const key = keyOf(event);
      const offer = [shown.main, shown.aside].find((offer) => offer && KEYS[offer.request]?.[0] === key);
      const run = offer
        ? () => teach(offer.request)
        : key === "o"
          ? practise
          : key === "escape" && (() => teach("close"));
      if (run && !event.repeat) run();
      return Boolean(run);
    },
  };
}

/** @type {(guidance: Guidance) => (string | null | undefined)[]} What a screen reader hears, where it has changed. */
const sentencesOf = ({ remark, title, words, hold, how }) => [remark?.[1], `${title}.`, words, hold, how];

/**
 * A button that stays the same element, so that it keeps the focus from one press to the next.
 * @param {boolean} isMain
 * @param {(request: Request) => unknown} teach
 */
function createSlot(isMain, teach) {
  /** @type {Offer | null} */
  let held = null;
  const element = button("", () => held && teach(held.request));
  return {
    element,
    /**
     * @param {Offer | null} offer
     * @param {number | null} presses How many presses of help the step has had, where those are counted.
     */
    show(offer, presses) {
      held = offer;
      const [key, cap] = (offer && KEYS[offer.request]) ?? [];
      const counts = offer?.request === "help" && presses !== null;
      const dots = [1, 2, 3].map((press) => html("i", { class: press <= (presses ?? 0) && "pressed" }));
      fill(
        set(element, {
          class: isMain && offer?.request !== "move" ? "button primary" : "button",
          "data-request": offer?.request,
          "data-repeat": counts || offer?.request === "move",
          "aria-keyshortcuts": key,
        }),
        counts && html("span", { class: "learn-presses" }, dots),
        offer?.label,
        cap && html("kbd", { "aria-hidden": "true" }, cap),
      );
    },
  };
}

/** @param {string} words A sequence stands in brackets, and is set apart so that it can be read while turning. */
const withSequences = (words) =>
  words.split(/\(((?:[A-Za-z]w?['2]? )*[A-Za-z]w?['2]?)\)/).map((part, at) => (at % 2 ? html("code", {}, part) : part));

/** @param {Guidance} guidance */
const listStages = ({ stages, stage }) =>
  stages.map((name, index) =>
    html("li", { class: index < stage && "done", "aria-current": index === stage && "step" }, html("span", {}, name)),
  );

/** @param {Guidance} guidance */
const listMoves = ({ moves, made }) =>
  html(
    "ol",
    { class: "learn-moves", "aria-label": "The moves" },
    moves.map((move, index) =>
      html("li", { class: index < made && "done", "aria-current": index === made && "step" }, move),
    ),
  );
