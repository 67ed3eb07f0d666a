// Decides which game an address means, and takes it up.

import { shelf } from "./backend.js";
import { startAction } from "./game.js";
import { dailyTitle } from "./links.js";

/** @import { Listing, Start } from "./types.js" */

/**
 * The game that the tab was playing; else the link's position or daily puzzle; else the last game
 * of this puzzle; else a first game.
 * @param {import("./game.js").Game} game
 * @param {Listing} listing
 * @param {import("./links.js").Address} address
 * @param {(start: Start) => Start} dress
 * @returns {Promise<void>}
 */
export async function openGame(game, listing, address, dress) {
  const games = shelf("games");
  /** @param {string | null | undefined} id */
  const resume = async (id) => {
    const stored = id && (await games.get(id));
    if (!id || !stored || stored.summary.puzzle !== listing.name) return false;
    await game.resume(id, stored);
    return true;
  };

  if (await resume(address.game)) return;
  if (address.start) return game.act(startAction(address.start));

  const title = address.daily && dailyTitle(address.daily);
  const own = (await games.list()).filter(({ summary }) => summary.puzzle === listing.name);
  if (await resume(own.find(({ summary }) => !title || summary.title === title)?.key)) return;
  // The daily puzzle is the same for everyone, so no setting may dress it.
  if (title) return game.act(startAction({ title, recipe: { preset: listing.daily, seed: `daily-${address.daily}` } }));
  return game.act(startAction(dress({ recipe: { preset: listing.first } })));
}
