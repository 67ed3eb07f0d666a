// The home page: the five puzzles, their daily games, and games to continue.

import { shelf } from "./backend.js";
import { fill, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { dailyTitle, today } from "./links.js";
import { openSettings } from "./menu.js";
import { counted } from "./records.js";

/** @import { Listing, Screen } from "./types.js" */

const MOST_TO_CONTINUE = 6;

/** @type {Record<string, string>} */
const BLURBS = {
  warp: "Trade rows and columns until every square is one colour.",
  slide: "Remember the picture, then slide it back together.",
  cube: "Turn the layers until each face is one colour.",
  crates: "Push every crate onto a target. You can never pull.",
  lock: "One key turns its row and column. Stand them all upright.",
};

/**
 * @param {Listing} listing
 * @param {number} index
 * @param {boolean} dailyWon
 * @returns {HTMLElement}
 */
function card({ name, title }, index, dailyWon) {
  const words = html("div", {}, html("h2", {}, title), html("p", {}, BLURBS[name]));
  const art = html("img", { src: `puzzles/${name}/card.svg`, alt: "", width: 400, height: 300 });
  return html(
    "li",
    { class: "card" },
    html("a", { class: "card-play", href: `#/${name}`, "aria-keyshortcuts": index + 1 }, art, words),
    html(
      "a",
      { class: dailyWon ? "card-daily won" : "card-daily", href: `#/${name}?daily=${today()}` },
      dailyWon ? "✓ Daily solved" : "Daily puzzle",
      html("span", { class: "unseen" }, ` of ${title}`),
    ),
  );
}

/**
 * @param {HTMLElement} app
 * @param {Listing[]} catalogue
 * @returns {Promise<Screen>}
 */
export async function showHome(app, catalogue) {
  const [games, records] = await Promise.all([shelf("games").list(), shelf("records").list()]);
  /** @param {string} name */
  const dailyWon = (name) =>
    records.some(({ summary }) => summary.puzzle === name && summary.title === dailyTitle(today()));
  const unfinished = games
    .filter(({ summary }) => !summary.won && summary.length > 0)
    .slice(0, MOST_TO_CONTINUE)
    .map(({ key, summary: { puzzle, title, length } }) => {
      const name = html("b", {}, catalogue.find((listing) => listing.name === puzzle)?.title);
      const words = html("div", {}, name, html("span", {}, `${title} · ${counted(length)}`));
      const art = html("img", { src: `puzzles/${puzzle}/card.svg`, alt: "", width: 56, height: 42 });
      return html("li", {}, html("a", { href: `#/${puzzle}?game=${encodeURIComponent(key)}` }, art, words));
    });

  const letters = [..."UNSCRAMBLE"].map((letter) => html("span", { "aria-hidden": "true" }, letter));
  document.title = "Unscramble";
  fill(
    app,
    html(
      "main",
      { class: "home" },
      html(
        "div",
        { class: "home-corner" },
        iconButton("menu", "Settings", () => openSettings()),
      ),
      html("h1", { class: "logo", "aria-label": "Unscramble" }, letters),
      html("p", { class: "tagline" }, "Five classic puzzles. Put things back in order."),
      html(
        "ul",
        { class: "cards" },
        catalogue.map((listing, index) => card(listing, index, dailyWon(listing.name))),
      ),
      unfinished.length > 0 &&
        html("section", { class: "continue" }, html("h2", {}, "Continue"), html("ul", {}, unfinished)),
    ),
  );

  /** @param {KeyboardEvent} event */
  const choose = (event) => {
    const listing = catalogue[Number(event.key) - 1];
    const plain = !event.ctrlKey && !event.altKey && !event.metaKey;
    if (listing && plain && !document.querySelector("dialog[open]")) location.hash = `#/${listing.name}`;
  };
  addEventListener("keydown", choose);
  return { leave: async () => removeEventListener("keydown", choose) };
}
