// What the parts of the picture studio share, beyond the engine's own types.

/** @import { Size, Sketch } from "../shell/engine.js" */

/** @typedef {Sketch["palette"][number]} Colour */

/**
 * The game that the studio was opened from.
 * @typedef {object} Table
 * @property {() => Size} size
 * @property {(png: string) => void} play Starts a new game with this picture.
 */

export {};
