// The contract between the shell and a puzzle's view. A view is the module
// `puzzles/NAME/view.js`, which exports `about` and `createBoard`, beside its `view.css` and the
// `card.svg` that the home page shows.
// The engine's own types are in `engine.d.ts`.

/** @import { Change, Frame as AnyFrame, Game, Opening, Recipe, Show, Start } from "./engine.js" */

/**
 * What the engine says after each command. `V` is the puzzle's view and `M` its move.
 * @template [V=any], [M=any]
 * @typedef {Omit<AnyFrame, "view" | "change"> & {view: V, change: Omit<Change, "steps"> & {steps: M[]}}} Frame
 */

/**
 * One note: its pitch in hertz, its start and length in seconds.
 * @typedef {object} Note
 * @property {number} pitch
 * @property {number} [at]
 * @property {number} [length]
 * @property {OscillatorType} [wave]
 * @property {number} [volume] From 0 to 1.
 */

/**
 * What the shell does for a view. Actions join one queue, so none is dropped or reordered. Each
 * resolves to whether the engine accepted it; the shell reports a refusal.
 * @typedef {object} Host
 * @property {(gesture: unknown) => Promise<boolean>} gesture Sends the puzzle's `Gesture`.
 * @property {(work: () => Promise<{gesture?: unknown, unused?: boolean}>, key?: string) => Promise<boolean>} compose
 *   Runs `work` in its turn, and sends any gesture that it gives. If it has no use for `key`, the shell has it.
 * @property {(moves: string) => Promise<boolean>} play Plays moves in the notation, as one undo step.
 * @property {(start: Start) => Promise<boolean>} start Begins a game. A recipe gets a new seed.
 * @property {(opening: Opening) => Promise<boolean>} open Takes up another game of this puzzle.
 * @property {() => Promise<unknown>} next Goes on to the next game.
 * @property {() => Promise<unknown>} previous Goes to the room before this one.
 * @property {() => Promise<void>} snapshots Opens the list of the room's snapshots.
 * @property {(look: unknown) => Promise<boolean>} setLook Replaces the game's look.
 * @property {(moves: string, show: Show) => Promise<void>} playback Plays moves one by one, under the shell's pause,
 *   step and speed controls. If a playback of this kind is halted, it goes on instead.
 * @property {() => Promise<unknown>} follow Finds a solution, and waits for the player to step through it.
 * @property {() => Promise<Game>} game The game as it stands, for a call that takes one.
 * @property {(name: string) => any} setting A shared setting, or one from `about.settings`.
 * @property {(name: string, value: unknown) => void} setSetting
 * @property {(notes: Note[]) => void} sound Silent when muted.
 * @property {(text: string) => void} announce Speaks to a screen reader only.
 * @property {(text: string) => void} toast Shows and speaks a short message.
 * @property {() => boolean} calm Whether the player asks for reduced motion.
 */

/**
 * A puzzle on the screen. The shell draws again, with the change `none`, when a setting changes.
 * @template [V=any], [M=any]
 * @typedef {object} Board
 * @property {HTMLElement} element Fills the stage: a size container, so `cqw` and `cqh` measure it.
 * @property {(frame: Frame<V, M>) => void} draw
 * @property {(event: KeyboardEvent) => boolean} key Has first say on keys without Ctrl, Alt or
 *   Meta; true if it took the key. A button with `data-cell` is part of the board, and may hold the focus.
 * @property {(step: M | null) => void} hint Shows one move on the board, or takes it away.
 * @property {(focus: import("../learn/lights.js").Focus | null) => void} focus Lights the pieces of Learn's step, marks
 *   their destination and dims the rest. Null when Learn closes.
 * @property {(sketch: string) => SVGSVGElement} [sketch] Draws a stage's end, where a flat picture will not do.
 * @property {() => void} [refuse] Shows that the last gesture was refused, in place of a toast.
 * @property {() => Promise<void>} [celebrate] Plays the win. The result is shown meanwhile, below the board.
 * @property {(file: File) => Promise<boolean>} [drop] Takes a dropped or picked file; false if not its kind.
 * @property {(text: string) => Promise<unknown>} [collect] Takes a pasted text that holds several positions.
 * @property {{label: string, run: () => void}[]} [commands] Entries for the game's menu.
 * @property {() => boolean} [waiting] True while play has not begun, which holds the clock.
 * @property {(cells: number[]) => void} [blame] For a puzzle that can be lost: marks the cells at fault.
 * @property {(position?: string) => unknown} [paint] Lets the player make a position, from this one or the one shown.
 * @property {() => Promise<string>} [scramble] The moves that set the position up on a real puzzle.
 * @property {() => void} [destroy]
 */

/**
 * A choice among named values, a whole number in a range, or, with neither, a switch.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | number | boolean} value The default.
 * @property {[value: string, label: string][]} [options]
 * @property {[least: number, most: number]} [range]
 */

/**
 * @typedef {object} About
 * @property {string} goal One sentence, always on screen.
 * @property {string[]} rules Paragraphs for the help.
 * @property {[keys: string, action: string][] | ((host: Host) => [keys: string, action: string][])} keys
 *   Keys are separated by spaces. The first few are always on screen.
 * @property {{lights: string, move: string}} learn What the lit places mean, and how to make the move that is shown.
 * @property {string} credit The original and its author.
 * @property {Field[]} [settings] Their names begin with the puzzle's, as in `cube.keys`.
 * @property {{fields: Field[], recipe: (values: Record<string, any>) => Recipe}} [custom]
 *   The form for a game that no preset offers.
 */

/**
 * What fills the window.
 * @typedef {object} Screen
 * @property {() => Promise<void>} [leave]
 * @property {(file: File) => Promise<boolean>} [drop]
 */

export {};
