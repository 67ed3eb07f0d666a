// Form controls for settings and custom games.

import { html } from "./dom.js";

/**
 * @param {import("./types.js").Field} field
 * @param {any} value
 * @param {(value: string | number | boolean) => void} onchange
 * @returns {HTMLElement}
 */
export function fieldRow({ label, options, range }, value, onchange) {
  /** @type {HTMLInputElement | HTMLSelectElement} */
  let control;
  if (options) {
    const choices = options.map(([name, text]) => html("option", { value: name, selected: name === value }, text));
    control = html("select", { onchange: () => onchange(control.value) }, choices);
  } else if (range) {
    const [min, max] = range;
    const oninput = () => onchange(Number(control.value));
    control = html("input", { type: "number", min, max, value, required: true, oninput });
  } else {
    const box = html("input", { type: "checkbox", role: "switch", checked: Boolean(value) });
    box.addEventListener("change", () => onchange(box.checked));
    control = box;
  }
  return html("label", { class: "field" }, html("span", {}, label), control);
}
