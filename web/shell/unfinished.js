// The home page's list of every unfinished game.

import { profile } from "./backend.js";
import { formatDate } from "./clock.js";
import { button, fill, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { counted } from "./records.js";
import { offerUndo } from "./trash.js";

/** @import { Listing, PuzzleListing, Summary } from "./engine.js" */

/** How many games are drawn at first, and with each request for more. */
const PAGE = 60;

/**
 * @param {PuzzleListing[]} catalogue
 * @param {() => Promise<unknown>} refresh Asks for the games again.
 * @param {AbortSignal} signal
 */
export function createUnfinished(catalogue, refresh, signal) {
  const [heading, list] = [html("h2"), html("ul")];
  const more = button("", () => ((shown += PAGE), refresh()));
  const element = html("section", { class: "continue" }, heading, list, more);
  let shown = PAGE;
  /** @type {Map<string, HTMLElement>} A row that has not changed stays, with its picture and the focus. */
  let rows = new Map();

  const inView = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLImageElement)) continue;
      inView.unobserve(target);
      // A game that cannot be drawn keeps its puzzle's picture.
      profile("thumbnail", target.dataset.game ?? "").then(
        (svg) => svg && (target.src = `data:image/svg+xml,${encodeURIComponent(svg)}`),
        () => {},
      );
    }
  });
  signal.addEventListener("abort", () => inView.disconnect());

  /** @param {Listing<Summary>} game */
  function row({ key, updated, summary: { puzzle, title, length } }) {
    const { title: name, unit } = catalogue.find((listing) => listing.name === puzzle) ?? {};
    const art = html("img", { src: `puzzles/${puzzle}/card.svg`, alt: "", width: 64, height: 64, "data-game": key });
    inView.observe(art);
    const lines = [title, `${counted(length, unit)} · ${formatDate(updated)}`];
    const words = html("div", {}, html("b", {}, name), ...lines.map((line) => html("span", { title: line }, line)));
    async function remove() {
      const trashed = await profile("remove", { bucket: "games", key });
      await refresh();
      offerUndo(`Removed ${name}: ${title}.`, trashed);
    }
    return html(
      "li",
      {},
      html("a", { href: `#/${puzzle}?game=${encodeURIComponent(key)}` }, art, words),
      iconButton("remove", `Remove ${name}: ${title}`, remove),
    );
  }

  return {
    element,

    /** @param {Listing<Summary>[]} games */
    show(games) {
      const stamped = games.slice(0, shown).map((game) => ({ game, stamp: JSON.stringify(game) }));
      const same = stamped.length === rows.size && [...rows.keys()].every((stamp, n) => stamp === stamped[n].stamp);
      rows = new Map(stamped.map(({ game, stamp }) => [stamp, rows.get(stamp) ?? row(game)]));
      if (!same) fill(list, [...rows.values()]);
      heading.textContent = games.length > 6 ? `Continue · ${games.length} games` : "Continue";
      more.textContent = `Show more (${games.length - rows.size} older)`;
      more.hidden = games.length === rows.size;
      element.hidden = games.length === 0;
    },
  };
}
