// What the engine says of Brain Warp, and the names that the view's modules share.

/** @typedef {"black" | "white" | "red" | "cyan" | "blue" | "yellow"} Colour */
/** @typedef {"row" | "column"} Axis */
/** @typedef {{side: number, squares: {blocks: Colour[], solid: boolean}[]}} View */
/** @typedef {{squares: number[], axis: Axis, line: number}} Swap All count from 0. */
/** @typedef {{square: number, axis: Axis, line: number}} Strip One row or column of one square. */
/** @typedef {{x: number, y: number}} Point In blocks. */

/**
 * A swap that the player has begun, by key or by pointer.
 * @typedef {{from?: number, to?: number, axis?: Axis, line?: number}} Choice
 */

export {};
