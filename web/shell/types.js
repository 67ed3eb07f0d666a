// The contract between the shell and a puzzle's view. A view is the module
// `puzzles/NAME/view.js`, which exports `about` and `createBoard`, beside its `view.css` and the
// `card.svg` that the home page shows.

/**
 * What the engine says after each action. `V` is the puzzle's view and `M` its move.
 * @template [V=any], [M=any]
 * @typedef {object} Frame
 * @property {string} puzzle
 * @property {V} view
 * @property {string} position The position now, in the notation.
 * @property {string} start The position at the start of this round.
 * @property {string} moves The moves made, without those undone.
 * @property {number} length What they count for.
 * @property {Record<string, number>} tallies Other counts, such as pushes.
 * @property {boolean} solved Whether the position is solved. A fresh cube is, and has not been won.
 * @property {boolean} won Whether it was solved from a start that was not.
 * @property {boolean} assisted
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number} ahead How many moves lie ahead of the cursor, to be redone or played back.
 * @property {number} millis Time played in this round.
 * @property {string} title
 * @property {string} ownTitle Empty where `title` is only the name of a preset.
 * @property {Recipe | null} recipe What the round was dealt from.
 * @property {any} look What the view keeps with the round, such as its picture. May be null.
 * @property {Known | null} par The best solution known from the start.
 * @property {Known | null} plan The best solution known from the position.
 * @property {Step<M> | null} hint The plan's first move.
 * @property {Step<M> | null} upcoming The first move ahead of the cursor.
 * @property {Loss | null} lost Set where it takes no search to prove that there is no solution.
 * @property {Change<M>} change
 */

/** @typedef {{moves: string, length: number, lowerBound: number}} Known */
/** @typedef {{reason: string, cells: number[]}} Loss */

/**
 * @template [M=any]
 * @typedef {{step: M, spoken: string}} Step
 */

/**
 * What the action did. `jump` means that the position was replaced, as by a new game or a reload.
 * For `undo`, `steps` are the moves as they were first played, in their first order.
 * @template [M=any]
 * @typedef {object} Change
 * @property {"play" | "undo" | "jump" | "none"} kind
 * @property {M[]} steps
 * @property {string} spoken
 */

/**
 * @typedef {object} Recipe
 * @property {string} [seed] Random if left out.
 * @property {string | null} [preset]
 * @property {{rows: number, columns: number} | null} [size]
 * @property {number | string | null} [scramble]
 * @property {Record<string, string>} [with]
 */

/**
 * How a round begins: from a recipe, or from a position's text.
 * @typedef {object} Start
 * @property {Recipe} [recipe]
 * @property {string} [position]
 * @property {string} [title]
 * @property {any} [look] Small JSON. It travels in links, so a view must not trust it.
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
 * A running playback. Any move by the player stops it.
 * @typedef {object} Playback
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => void} stop Hands control back, at the position reached.
 * @property {() => boolean} isPaused
 * @property {Promise<void>} done Settles when it ends or is stopped.
 */

/**
 * Stored documents of one kind, by key.
 * @typedef {object} Shelf
 * @property {() => Promise<{key: string, revision: number, updated: number, summary: any}[]>} list Newest first.
 * @property {(key: string) => Promise<{revision: number, summary: any, body: any} | null>} get
 * @property {(key: string, summary: any, body: any, revision?: number) => Promise<number>} put
 *   Gives the new revision. With a `revision` (0 for a new key), fails if the document has another.
 * @property {(key: string) => Promise<void>} remove
 */

/**
 * What the shell does for a view. Actions join one queue, so none is dropped or reordered. Each
 * resolves to whether the engine accepted it; the shell reports a refusal.
 * @typedef {object} Host
 * @property {(gesture: unknown) => Promise<boolean>} gesture Sends the puzzle's `Gesture`.
 * @property {(moves: string) => Promise<boolean>} play Plays moves in the notation, as one undo step.
 * @property {(start: Start) => Promise<boolean>} start Begins a new round, which can be undone.
 * @property {(look: unknown) => Promise<boolean>} setLook Replaces the round's look.
 * @property {(moves: string, label: string) => Playback} playback Plays moves one by one, under the
 *   shell's pause, step and speed controls. A win so reached counts as assisted.
 * @property {() => Promise<void>} follow Finds a solution, and waits for the player to step through it.
 * @property {(name: string, request: unknown, signal?: AbortSignal) => Promise<any>} call Any other engine call.
 * @property {(name: string) => Shelf} shelf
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
 *   Meta; true if it took the key.
 * @property {(step: M | null) => void} hint Shows one move on the board, or takes it away.
 * @property {() => void} [refuse] Shows that the last gesture was refused, in place of a toast.
 * @property {() => Promise<void>} [celebrate] Plays the win. The result is shown meanwhile, below the board.
 * @property {(start: Start) => Start} [dress] Adds to a start that the shell makes, such as a look.
 * @property {() => Promise<Start | null>} [next] The game after this one; null for another of its kind.
 * @property {(file: File) => Promise<boolean>} [drop] Takes a dropped or picked file; false if not its kind.
 * @property {{label: string, run: () => void}[]} [commands] Entries for the game's menu.
 * @property {() => boolean} [waiting] True while play has not begun, which holds the clock.
 * @property {(cells: number[]) => void} [blame] For a puzzle that can be lost: marks the cells at fault.
 * @property {(position?: string) => unknown} [paint] Lets the player make a position, from this one or the one shown.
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
 * @property {string} credit The original and its author.
 * @property {string} [unit] What a move is called, in the plural; "moves" if left out.
 * @property {Field[]} [settings] Their names begin with the puzzle's, as in `cube.keys`.
 * @property {{fields: Field[], recipe: (values: Record<string, any>) => Recipe}} [custom]
 *   The form for a game that no preset offers.
 */

/**
 * A puzzle in the engine's catalogue.
 * @typedef {object} Listing
 * @property {string} name
 * @property {string} title
 * @property {{name: string, label: string, about: string}[]} presets
 * @property {string} first The preset of a first game.
 * @property {string} daily The preset of the daily puzzle.
 */

/**
 * What fills the window.
 * @typedef {object} Screen
 * @property {() => Promise<void>} [leave]
 * @property {(file: File) => Promise<boolean>} [drop]
 */

export {};
