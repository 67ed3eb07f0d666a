// A room being painted: XSB symbols on a grid. Only the engine says whether it is a room.

/** @typedef {"wall" | "floor" | "target" | "crate" | "player"} Brush */

export const SIDES = { min: 3, max: 255 };

/**
 * What each brush makes of the symbols `# - . $ * @ +`. A target stays under a crate or the player.
 * @type {Record<Brush, string>}
 */
const PAINTED = { wall: "#######", floor: "-------", target: "...**++", crate: "$$*$*$*", player: "@@+@+@+" };
/** @type {Record<Brush, string>} The same, for taking a brush's own thing away. */
const ERASED = { wall: "--.$*@+", floor: "-------", target: "#--$$@@", crate: "#-.-.@+", player: "#-.$*-." };
const SYMBOLS = "#-.$*@+";
const NAMES = ["wall", "floor", "target", "crate", "crate on a target", "player", "player on a target"];

/** @param {number} side */
const within = (side) => Math.max(SIDES.min, Math.min(Math.round(side) || 0, SIDES.max));

/** A value: each change gives a new one. */
export class Sketch {
  /**
   * @param {number} columns
   * @param {string} symbols Row by row.
   */
  constructor(columns, symbols) {
    this.columns = columns;
    this.rows = symbols.length / columns;
    this.symbols = symbols;
  }

  /** @returns {string[]} */
  get lines() {
    return Array.from({ length: this.rows }, (_, y) => this.symbols.slice(y * this.columns, (y + 1) * this.columns));
  }

  toString() {
    return this.lines.join("|");
  }

  /** @returns {import("./scene.js").View} */
  get view() {
    const { rows, columns, symbols } = this;
    const ground = symbols.replace(/[$@]/g, "-").replace(/[*+]/g, ".");
    const crates = Array.from(symbols.matchAll(/[$*]/g), ({ index }) => index);
    return { rows, columns, ground, crates, player: symbols.search(/[@+]/), astray: 1 };
  }

  /** @param {number} square */
  nameAt(square) {
    return NAMES[SYMBOLS.indexOf(this.symbols[square])];
  }

  /**
   * @param {number} square
   * @param {Brush} brush
   * @param {boolean} [erase]
   */
  painted(square, brush, erase = false) {
    const { symbols } = this;
    const rest = brush === "player" ? symbols.replaceAll("@", "-").replaceAll("+", ".") : symbols;
    const symbol = (erase ? ERASED : PAINTED)[brush][SYMBOLS.indexOf(symbols[square])];
    return new Sketch(this.columns, rest.slice(0, square) + symbol + rest.slice(square + 1));
  }

  /**
   * Whether a square holds the brush's thing already, so that a stroke from it erases.
   * @param {number} square
   * @param {Brush} brush
   */
  holds(square, brush) {
    return ERASED[brush][SYMBOLS.indexOf(this.symbols[square])] !== this.symbols[square];
  }

  /**
   * Grows or is cut at the right and the bottom.
   * @param {number} rows
   * @param {number} columns
   */
  resized(rows, columns) {
    const [lines, width] = [this.lines, within(columns)];
    const row = (/** @type {number} */ y) => (lines[y] ?? "").padEnd(width, "-").slice(0, width);
    return new Sketch(width, Array.from({ length: within(rows) }, (_, y) => row(y)).join(""));
  }

  /** An empty room of the same size. */
  cleared() {
    const [edge, inner] = ["#".repeat(this.columns), `#${"-".repeat(this.columns - 2)}#`];
    return new Sketch(this.columns, edge + inner.repeat(this.rows - 2) + edge);
  }
}
