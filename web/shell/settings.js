// The player's settings.

import { profile } from "./backend.js";

/** @import { Field } from "./types.js" */

/** @type {Field[]} */
export const SHARED_SETTINGS = [
  { name: "sound", label: "Sound", value: true },
  { name: "clock", label: "Show the clock", value: true },
  { name: "speed", label: "Speed: time from the first move, in hundredths", value: false },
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

/** @type {Field[]} */
export const COACH_SETTINGS = [
  { name: "left", label: "Show how many moves are left", value: false },
  { name: "paused", label: "Playbacks start paused", value: false },
  { name: "stuck", label: "Warn when stuck", value: true },
];

/** @type {import("./engine.js").Settings} */
let values = {};
/** @type {Promise<unknown>} */
let writing = Promise.resolve();

/** Those that the player has changed. */
export const settings = () => values;

/** Fires `change` when a setting does. */
export const settingEvents = new EventTarget();

function applyTheme() {
  document.documentElement.dataset.theme = setting("theme");
}

export async function loadSettings() {
  values = await profile("settings", null);
  applyTheme();
  settingEvents.dispatchEvent(new Event("change"));
}

/**
 * @param {string} name
 * @param {Field[]} [fields] Further settings, for their defaults.
 * @returns {any}
 */
export function setting(name, fields = []) {
  return values[name] ?? [...SHARED_SETTINGS, ...fields].find((field) => field.name === name)?.value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setSetting(name, value) {
  values = { ...values, [name]: value };
  applyTheme();
  settingEvents.dispatchEvent(new Event("change"));
  const write = () => profile("setSetting", { name, value });
  writing = writing.then(write, write);
}

/** @returns {boolean} Whether the player asks for reduced motion. */
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
