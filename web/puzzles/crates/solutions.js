// The player's own solutions: for each room, the one with fewest steps and the one with fewest pushes.

import { counted } from "../../shell/records.js";

/** @import { Frame, Host } from "../../shell/types.js" */
/** @import { Collections, Solution } from "./collections.js" */

/** @typedef {{moves: string, assisted: boolean}} Win */

/** @param {string} moves LURD. */
const pushesIn = (moves) => moves.replace(/[lurd]/g, "").length;

/**
 * @param {string} steps LURD.
 * @param {string} whose
 * @returns {Solution}
 */
export const solutionOf = (steps, whose) => ({
  label: `Solution (${counted(steps.length, "steps")}, ${counted(pushesIn(steps), "pushes")}, ${whose})`,
  steps,
});

/**
 * Keeps a win if it is among the best. As in the records, one with help never displaces one without.
 * @param {Host} host
 * @param {Collections} collections
 * @param {Frame} frame
 */
export async function keepWin(host, collections, { start, moves, assisted }) {
  const shelf = host.shelf("solutions");
  const category = (await collections.read(start)).rooms[0].category ?? "";
  /** @type {Win[]} */
  const wins = [...((await shelf.get(category))?.summary ?? []), { moves, assisted }];
  const steps = (/** @type {Win} */ win) => win.moves.length;
  const pushes = (/** @type {Win} */ win) => pushesIn(win.moves);
  /** @type {(first: typeof steps, second: typeof steps) => Win} */
  const best = (first, second) =>
    wins.toSorted((a, b) => Number(a.assisted) - Number(b.assisted) || first(a) - first(b) || second(a) - second(b))[0];
  await shelf.put(category, [...new Set([best(steps, pushes), best(pushes, steps)])], {});
}

/**
 * @param {Host} host
 * @returns {Promise<Record<string, Solution[]>>} By the room's category.
 */
export async function ownSolutions(host) {
  const labelled = (/** @type {Win} */ win) => solutionOf(win.moves, win.assisted ? "mine, with help" : "mine");
  const kept = await host.shelf("solutions").list();
  return Object.fromEntries(kept.map(({ key, summary }) => [key, summary.map(labelled)]));
}

/**
 * A room's solutions, then those of the player's that are not among them.
 * @param {import("./collections.js").Room} room
 * @param {Record<string, Solution[]>} own
 */
export function solutionsOf({ solutions, category }, own) {
  const isNew = (/** @type {Solution} */ mine) => solutions.every(({ steps }) => steps !== mine.steps);
  return [...solutions, ...(own[category ?? ""] ?? []).filter(isNew)];
}
