// What each place of a board is to Learn's step.

/**
 * @typedef {Pick<import("../shell/engine.js").Guidance, "pieces" | "destinations" | "numbered">} Focus
 * @typedef {"lit" | "dim" | null} Light Null while nothing is in question.
 */

/**
 * @param {Focus | null} focus
 * @param {number} place
 * @returns {Light}
 */
export function lightOf(focus, place) {
  if (!focus || focus.pieces.length + focus.destinations.length === 0) return null;
  return focus.pieces.includes(place) ? "lit" : "dim";
}
