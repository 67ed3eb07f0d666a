// Addresses. `#/PUZZLE?position=…` carries a position; the tab's history entry remembers the game.

/** @import { Frame, Opening, Start } from "./engine.js" */

/**
 * @typedef {object} Address
 * @property {string} puzzle Empty for the home page.
 * @property {Opening} opening
 */

/** @returns {Address} */
export function readAddress() {
  const [, puzzle = "", query = ""] = location.hash.match(/^#\/(\w*)\??(.*)$/s) ?? [];
  const fields = new URLSearchParams(query);
  /** @param {string} name */
  const json = (name) => {
    try {
      return JSON.parse(fields.get(name) ?? "null");
    } catch {
      // A link that was cut short still has its position, which comes first.
      return null;
    }
  };
  const position = fields.get("position");
  const title = fields.get("title") ?? undefined;
  const learn = fields.has("learn");
  const start = position === null ? null : { position, title, recipe: json("recipe"), look: json("look"), learn };
  const game = history.state?.game ?? fields.get("game");
  if (learn && !game && !start) return { puzzle, opening: { by: "learn" } };
  return { puzzle, opening: { by: "link", game: game || null, start, daily: fields.get("daily") || null } };
}

/**
 * The link that begins a game.
 * @param {string} puzzle
 * @param {Start} start
 * @returns {string}
 */
export function linkTo(puzzle, { position, title, recipe, look }) {
  const fields = new URLSearchParams({ position: position ?? "" });
  if (title) fields.set("title", title);
  if (recipe) fields.set("recipe", JSON.stringify(recipe, dropEmpty));
  const worn = JSON.stringify(look ?? {}, dropPrivate);
  if (worn !== "{}") fields.set("look", worn);
  return new URL(`#/${puzzle}?${String(fields).replaceAll("%2F", "/")}`, location.href).href;
}

/**
 * @param {string} key
 * @param {any} value
 */
function dropEmpty(key, value) {
  const empty = value === null || (key === "index" && value === 0) || (key === "with" && !Object.keys(value).length);
  return empty ? undefined : value;
}

/**
 * Whoever follows a link has yet to memorise its picture.
 * @param {string} key
 * @param {unknown} value
 */
const dropPrivate = (key, value) => (key === "shuffled" || value === null ? undefined : value);

/**
 * @param {Frame} frame
 * @returns {string}
 */
export const linkToPosition = ({ puzzle, position, look, appearance }) =>
  linkTo(puzzle, { position, look: { ...look, ...appearance } });

/**
 * Follows one of our links, here and not at the site that it was made on.
 * @param {string} text
 * @returns {boolean} Whether the text is such a link.
 */
export function followLink(text) {
  const [, address] = text.match(/^\s*<?(?:\w+:\/\/[^\s#]*)?(#\/\w+(?:\?[^\s>]*)?)>?\s*$/) ?? [];
  if (!address) return false;
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  return true;
}

/**
 * The link to the start of the round that a frame shows.
 * @param {Frame} frame
 * @returns {string}
 */
export function linkToStart({ puzzle, start, ownTitle, recipe, look }) {
  return linkTo(puzzle, { position: start, title: ownTitle, recipe, look });
}

/**
 * Goes to an autosaved game.
 * @param {string} puzzle
 * @param {string} game
 */
export function goToGame(puzzle, game) {
  history.pushState({ game }, "", `#/${puzzle}`);
  dispatchEvent(new PopStateEvent("popstate"));
}
