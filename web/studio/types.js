// What the parts of the picture studio share.

/** @typedef {[red: number, green: number, blue: number]} Colour */

/**
 * A four-colour picture as the editor holds it.
 * @typedef {object} Sketch
 * @property {Colour[]} palette The background, the border, the move count, and one more.
 * @property {string} pixels A digit from 0 to 3 for each pixel of a square, row by row.
 */

/** @typedef {"identical" | "similar" | "gap" | "tiny"} Likeness */
/** @typedef {{rows: number, columns: number}} Size */

/**
 * What the engine says of a picture on a board of some size.
 * @typedef {object} Study
 * @property {string} png The file, in base64.
 * @property {number} side
 * @property {Sketch | null} sketch Null for a picture in full colour.
 * @property {{background: Colour, border: Colour, count: Colour}} roles
 * @property {(Likeness | null)[]} likenesses For each piece, why it needs a mark of its home.
 */

/** @typedef {{title: string, png: string}} Picture */

/**
 * The game that the studio was opened from.
 * @typedef {object} Table
 * @property {() => Size} size
 * @property {(png: string) => void} play Starts a new game with this picture.
 */

export {};
