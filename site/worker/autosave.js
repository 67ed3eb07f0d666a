// Keeps a game after each action, and a win in the records, as `src/store/autosave.rs` does.

import { withShelves } from "./shelves.js";

/** @import { Engine } from "./engine.js" */
/** @import { Shelves } from "./shelves.js" */

/** How many games without a move stay when another game begins. */
const UNTOUCHED_KEPT = 20;

/** @returns {string} */
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/**
 * Removes the older games that have no move made, none to redo and no other round.
 * @param {Shelves} shelves
 */
async function forgetUntouched(shelves) {
  const unmoved = (await shelves.list("games")).filter(({ summary }) => summary.length === 0);
  if (unmoved.length <= UNTOUCHED_KEPT) return;
  const games = await Promise.all(unmoved.map(({ key }) => shelves.get("games", key)));
  const untouched = unmoved.filter((_, n) => games[n]?.body.rounds.length === 1 && !games[n].body.rounds[0].moves);
  for (const { key } of untouched.slice(UNTOUCHED_KEPT)) shelves.remove("games", key);
}

/**
 * Keeps the game under `id` if `revision` is the one stored there, and otherwise under a new id.
 * @param {Engine} engine
 * @param {string | null} id
 * @param {number} revision
 * @param {{game: unknown, summary: unknown, win: {category: string} | null}} reply
 * @returns {Promise<{id: string, revision: number, forked: boolean, record: unknown}>}
 */
export const autosave = (engine, id, revision, { game, summary, win }) =>
  withShelves("readwrite", async (shelves) => {
    const stored = id ? await shelves.revision("games", id) : 0;
    const key = id && stored === revision ? id : newId();
    const written = await shelves.put("games", key, summary, game);
    if (written === 1) await forgetUntouched(shelves);
    let record = null;
    if (win) {
      const before = (await shelves.get("records", win.category))?.summary ?? null;
      record = JSON.parse(engine.call("record", JSON.stringify({ before, win })));
      await shelves.put("records", win.category, record, null);
    }
    return { id: key, revision: written, forked: stored !== 0 && stored !== revision, record };
  });
