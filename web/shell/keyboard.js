// Routes keys: to a dialog or a focused control, then to the board, then to the shell.

/** @typedef {[keys: string, action: string]} KeyLine Its keys are separated by spaces. */

/** @type {Record<string, KeyLine>} By the control that they run. A puzzle may take a letter for itself. */
export const SHORTCUTS = {
  undo: ["Z Ctrl+Z", "undo"],
  redo: ["Y Ctrl+Y", "redo"],
  restart: ["R Home", "restart"],
  hint: ["H", "hint"],
  learn: ["L F2", "learn a method"],
  review: ["V", "review your moves"],
  next: ["N", "next game"],
  presets: ["P", "choose a game"],
  copy: ["Ctrl+C", "copy the position"],
  menu: ["M F10", "menu"],
  leave: ["Q", "leave"],
  help: ["?", "this help"],
};

/** @type {Record<string, string | undefined>} */
const PUNCTUATION = { Comma: ",", Period: "." };

/**
 * The key that an event means, in lower case. The row of digits gives digits, also where they need Shift. A letter is
 * the one that it types or, in another alphabet, the Latin one on the same key.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function keyOf({ key, code, shiftKey }) {
  const [, kind, symbol] = code.match(/^(Digit|Key)(.)$/) ?? [];
  if (kind === "Digit" && !shiftKey) return symbol;
  const foreign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return ((foreign && (kind === "Key" ? symbol : PUNCTUATION[code])) || key).toLowerCase();
}

/**
 * @param {string} key As `keyOf` gives it, perhaps after "ctrl+".
 * @returns {string | undefined} The name of the control that it runs.
 */
export const controlFor = (key) =>
  Object.keys(SHORTCUTS).find((name) => SHORTCUTS[name][0].toLowerCase().split(" ").includes(key));

/**
 * @param {string} control
 * @param {KeyLine[]} own The puzzle's keys.
 * @returns {string[]} The keys that run the control beside those.
 */
export function keysFor(control, own) {
  const taken = own.flatMap(([line]) => line.split(" "));
  return SHORTCUTS[control][0].split(" ").filter((key) => !taken.includes(key));
}

/**
 * @param {Event} event
 * @returns {boolean} Whether the event is for a dialog or a text field.
 */
export function isElsewhere({ target }) {
  const typing = target instanceof Element && target.matches("input, textarea, select");
  return typing || document.querySelector("dialog[open]") !== null;
}

/** Gives the keys to the board, if one is on the screen. A cell of it may keep them. */
export function focusBoard() {
  const stage = document.querySelector(".stage");
  if (stage instanceof HTMLElement && !document.activeElement?.closest(".stage [data-cell]")) stage.focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {(event: KeyboardEvent) => boolean} first Has first say on plain keys.
 * @param {Record<string, () => unknown>} controls
 */
export function routeKey(event, first, controls) {
  if (event.defaultPrevented || event.altKey || isElsewhere(event)) return;
  const [key, { target }] = [keyOf(event), event];
  const onControl = target instanceof Element && target.matches(":is(button, a):not([data-cell])");
  if (onControl && (key === " " || key === "enter")) return;

  let name;
  if (event.ctrlKey || event.metaKey) {
    name = key === "z" && event.shiftKey ? "redo" : controlFor(`ctrl+${key}`);
    if (name === "copy" && (event.shiftKey || String(getSelection()))) return;
  } else if (first(event)) {
    if (onControl && !isElsewhere(event)) focusBoard();
    return event.preventDefault();
  } else {
    name = controlFor(key);
  }
  if (!name) return;
  event.preventDefault();
  if (!event.repeat || name === "undo" || name === "redo") controls[name]();
}
