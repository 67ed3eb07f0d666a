// Routes keys: to a dialog or a focused control, then to the board, then to the shell.

/** @type {Record<string, string>} */
const PLAIN = {
  z: "undo",
  y: "redo",
  r: "restart",
  home: "restart",
  n: "next",
  p: "presets",
  h: "hint",
  v: "review",
  m: "menu",
  f10: "menu",
  q: "leave",
  "?": "help",
};

/** @type {(key: string) => string | undefined} The name of the control that a plain key, in lower case, runs. */
export const controlFor = (key) => (Object.hasOwn(PLAIN, key) ? PLAIN[key] : undefined);

/**
 * @param {Event} event
 * @returns {boolean} Whether the event is for a dialog or a text field.
 */
export function isElsewhere({ target }) {
  const typing = target instanceof Element && target.matches("input, textarea, select");
  return typing || document.querySelector("dialog[open]") !== null;
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} stage
 * @param {(event: KeyboardEvent) => boolean} first Has first say on plain keys.
 * @param {Record<string, () => unknown>} controls
 */
export function routeKey(event, stage, first, controls) {
  if (event.defaultPrevented || event.altKey || isElsewhere(event)) return;
  const key = event.key.toLowerCase();
  const { target } = event;
  const onControl = target instanceof Element && target.matches("button, a") && !stage.contains(target);
  if (onControl && (key === " " || key === "enter")) return;

  let name;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" || key === "y") name = key === "z" && !event.shiftKey ? "undo" : "redo";
  } else if (first(event)) {
    return event.preventDefault();
  } else {
    name = controlFor(key);
  }
  if (!name) return;
  event.preventDefault();
  if (!event.repeat || name === "undo" || name === "redo") controls[name]();
}
