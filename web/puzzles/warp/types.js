// What the engine says of Brain Warp, and the names that the view's modules share.

/** @typedef {"black" | "white" | "red" | "cyan" | "blue" | "yellow"} Colour */
/** @typedef {import("../../shell/engine.js").Axis} Axis */
/** @typedef {{side: number, squares: {blocks: Colour[], solid: boolean}[]}} View */
/** @typedef {import("../../shell/engine.js").Swap} Swap All count from 0. */
/** @typedef {{square: number, axis: Axis, line: number}} Strip One row or column of one square. */
/** @typedef {{x: number, y: number}} Point In blocks. */

export {};
