// The controls that narrow a collection down: a search, which also goes to a number, and a filter.

import { html } from "../../shell/dom.js";

/** @import { RoomCard } from "../../shell/engine.js" */

/** @type {Record<string, [label: string, keeps: (card: RoomCard) => boolean]>} */
const FILTERS = {
  all: ["All", () => true],
  unsolved: ["Unsolved", ({ best, room }) => !best && !room.fault],
  begun: ["Half played", ({ begun }) => begun !== null],
};

/** @type {(text: string) => string} Without case or accents. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {() => void} changed
 * @param {() => void} enter The player takes the first room that is found.
 */
export function createFinder(changed, enter) {
  const search = html("input", {
    type: "search",
    placeholder: "Number or title",
    "aria-label": "Find a room by its number, title or author",
    oninput: changed,
    onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), enter()),
  });
  const options = Object.entries(FILTERS).map(([value, [label]]) => html("option", { value }, label));
  const filter = html("select", { "aria-label": "Which rooms", onchange: changed }, options);

  return {
    elements: [search, filter],
    clear: () => void (search.value = ""),

    /**
     * @param {RoomCard[]} cards
     * @returns {number[]} The indices of those that are found. A room whose number was typed comes first.
     */
    find(cards) {
      const words = plain(search.value).split(/\s+/).filter(Boolean);
      const numbered = Number(search.value.match(/^\s*(?:room\s*|#)?(\d+)\s*$/i)?.[1]) - 1;
      const isFound = (/** @type {RoomCard} */ card) => {
        const text = words.length > 0 ? plain(`${card.room.title ?? ""} ${card.room.author ?? ""}`) : "";
        return FILTERS[filter.value][1](card) && words.every((word) => text.includes(word));
      };
      const found = cards.flatMap((card, index) => (index !== numbered && isFound(card) ? index : []));
      return cards[numbered] ? [numbered, ...found] : found;
    },
  };
}
