// Square waves, as the VIC-20 made them.

/** @import { Note } from "../../shell/types.js" */

/**
 * A note of the pentatonic scale on A, in which any two sound well together.
 * @param {number} degree
 * @param {number} at
 * @param {number} length
 * @returns {Note}
 */
function note(degree, at, length) {
  const semitones = 12 * Math.floor(degree / 5) + [0, 2, 4, 7, 9][degree % 5];
  return { pitch: 220 * 2 ** (semitones / 12), at, length, wave: "square", volume: 0.25 };
}

/**
 * Two voices, one for each square, that trade their notes.
 * @param {import("./types.js").Swap} swap
 */
export function trade({ squares: [one, other] }) {
  return [note(one, 0, 0.07), note(other + 5, 0, 0.07), note(other, 0.08, 0.09), note(one + 5, 0.08, 0.09)];
}

/** @param {number} count How many letters have been typed. */
export function keystroke(count) {
  return [note(10 + ((count * 3) % 5), 0, 0.025)];
}

/** One voice climbs while the other falls. */
export const OVERTURE = [...Array(12).keys()]
  .flatMap((step) => [note(step + 3, step * 0.07, 0.06), note(11 - step, step * 0.07, 0.06)])
  .concat(note(15, 0.86, 0.35), note(3, 0.86, 0.35));

export const RUMBLE = [...Array(8).keys()].map((step) => note((step % 2) * 3 + (step >> 1), step * 0.06, 0.05));
