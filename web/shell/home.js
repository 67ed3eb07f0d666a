// The home page: the five puzzles, their daily games, and games to continue.

import { onChange, profile } from "./backend.js";
import { downloadBackup, importFile } from "./backup.js";
import { localMillis } from "./clock.js";
import { button, fill, html, set } from "./dom.js";
import { pickFiles } from "./files.js";
import { icon, iconButton } from "./icons.js";
import { isElsewhere, keyOf } from "./keyboard.js";
import { followLink } from "./links.js";
import { openSettings } from "./menu.js";
import { toast } from "./notices.js";
import { openRecords } from "./records.js";
import { openTrash } from "./trash.js";
import { createUnfinished } from "./unfinished.js";

/** @import { Home, PuzzleListing } from "./engine.js" */

/**
 * @param {PuzzleListing} listing
 * @param {number} index
 */
function createCard({ name, title, blurb }, index) {
  const words = html("div", {}, html("h2", {}, title), html("p", {}, blurb));
  const art = html("img", { src: `puzzles/${name}/card.svg`, alt: "", width: 400, height: 300 });
  const play = html("a", { class: "card-play", href: `#/${name}`, "aria-keyshortcuts": index + 1 }, art, words);
  const daily = html("a");
  const learn = html("a", { class: "card-learn", href: `#/${name}?learn`, "aria-label": `Learn ${title}` }, "Learn");
  return {
    element: html("li", { class: "card" }, play, html("div", { class: "card-links" }, daily, learn)),
    /** @param {Home} home */
    show({ today, dailiesWon }) {
      const won = dailiesWon.includes(name);
      set(daily, { class: won ? "card-daily won" : "card-daily", href: `#/${name}?daily=${today}` });
      fill(daily, won ? "✓ Daily solved" : "Daily puzzle", html("span", { class: "unseen" }, ` of ${title}`));
    },
  };
}

/**
 * @param {HTMLElement} app
 * @param {PuzzleListing[]} catalogue
 * @param {(file: File) => Promise<void>} receive Takes a file of any kind that the page reads.
 * @returns {Promise<import("./types.js").Screen>}
 */
export async function showHome(app, catalogue, receive) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const cards = catalogue.map(createCard);
  const unfinished = createUnfinished(catalogue, refresh, signal);
  let tomorrow = Infinity;
  async function refresh() {
    const now = localMillis();
    tomorrow = Infinity;
    const home = await profile("home", now);
    tomorrow = now + home.todayLasts;
    for (const card of cards) card.show(home);
    unfinished.show(home.unfinished);
  }
  await refresh();
  onChange(refresh, signal);
  // A timer set for midnight would be late after the computer has slept.
  const timer = setInterval(() => localMillis() >= tomorrow && refresh(), 1000);
  signal.addEventListener("abort", () => clearInterval(timer));

  /** @type {(accept: string, take: (file: File) => Promise<void>) => () => Promise<void>} */
  const picking = (accept, take) => async () => {
    for (const file of await pickFiles(accept)) await take(file);
  };
  /** @type {[label: string, about: string, run: () => unknown][]} */
  const tools = [
    ["Best results", "Your fewest moves and shortest times", () => openRecords(catalogue)],
    ["Import…", "A saved game, a collection of rooms or a photo", picking("", receive)],
    ["Back up", "Everything that you have here, as one file", downloadBackup],
    ["Restore…", "Merge a backup with what is here", picking(".json", importFile)],
    ["Recently deleted", "Bring back what you deleted", openTrash],
  ];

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
      html("a", { class: "button home-scan", href: "#/scan" }, icon("camera"), "Solve my cube"),
      html(
        "ul",
        { class: "cards" },
        cards.map((card) => card.element),
      ),
      html(
        "nav",
        { class: "home-tools", "aria-label": "Your things" },
        tools.map(([label, title, run]) => button(label, run, { class: "button quiet", title })),
      ),
      unfinished.element,
    ),
  );

  /** @param {KeyboardEvent} event */
  const choose = (event) => {
    const listing = catalogue[Number(keyOf(event)) - 1];
    const plain = !event.ctrlKey && !event.altKey && !event.metaKey;
    if (listing && plain && !document.querySelector("dialog[open]")) location.hash = `#/${listing.name}`;
  };
  addEventListener("keydown", choose, { signal });
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    if (!isElsewhere(event) && !followLink(event.clipboardData?.getData("text") ?? ""))
      toast("That is no link to a game. To paste a position, open its puzzle first.");
  };
  addEventListener("paste", paste, { signal });
  return { leave: async () => leaving.abort() };
}
