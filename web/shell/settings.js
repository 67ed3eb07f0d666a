// The player's settings. They live in the store, one document each, so that two tabs keep both their changes.

import { shelf } from "./backend.js";

/** @import { Field } from "./types.js" */

/** @type {Field[]} */
export const SHARED_SETTINGS = [
  { name: "sound", label: "Sound", value: true },
  { name: "clock", label: "Show the clock", value: true },
  { name: "marks", label: "Marks on colours", value: true },
  {
    name: "theme",
    label: "Theme",
    value: "system",
    options: [
      ["system", "As the system"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
  },
];

const store = shelf("settings");
/** @type {Map<string, unknown>} */
const values = new Map();
let writing = Promise.resolve(0);

/** Fires `change` when a setting does. */
export const settingEvents = new EventTarget();

function applyTheme() {
  document.documentElement.dataset.theme = setting("theme");
}

export async function loadSettings() {
  for (const { key, summary } of await store.list()) values.set(key, summary);
  applyTheme();
}

/**
 * @param {string} name
 * @param {Field[]} [fields] Further settings, for their defaults.
 * @returns {any}
 */
export function setting(name, fields = []) {
  return values.get(name) ?? [...SHARED_SETTINGS, ...fields].find((field) => field.name === name)?.value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setSetting(name, value) {
  values.set(name, value);
  applyTheme();
  settingEvents.dispatchEvent(new Event("change"));
  const write = () => store.put(name, value, null);
  writing = writing.then(write, write);
}

/** @returns {boolean} Whether the player asks for reduced motion. */
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
