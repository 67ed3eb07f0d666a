// The editor's four colours: their buttons, and the dialogs that change one or swap two.

import { openDialog } from "../shell/dialog.js";
import { button, html, set } from "../shell/dom.js";
import { ask } from "./dialogs.js";
import { css } from "./library.js";

/** @import { Colour } from "./types.js" */

const ROLES = ["Background", "Border", "Move count", "Spare"];

/** @type {(palette: Colour[], ink: number, onclick: () => void) => HTMLButtonElement} */
export function inkButton(palette, ink, onclick) {
  const swatch = html("span", { class: "studio-swatch", "--colour": css(palette[ink]) }, html("kbd", {}, ink + 1));
  return button([swatch, ROLES[ink]], onclick, { class: "button studio-ink" });
}

/**
 * Asks which colour should trade roles with this one.
 * @type {(palette: Colour[], ink: number, swap: (other: number) => void) => void}
 */
export function openSwap(palette, ink, swap) {
  const choices = palette.map((_, other) =>
    set(
      inkButton(palette, other, () => (dialog.close(), swap(other))),
      { disabled: other === ink },
    ),
  );
  const dialog = openDialog("Swap roles", [
    html("p", {}, `Which colour trades places with colour ${ink + 1}? The image stays as it looks.`),
    html("div", { class: "studio-inks" }, choices),
  ]);
  dialog.addEventListener("keydown", ({ key }) => choices[Number(key) - 1]?.click());
}

/** @type {(colour: Colour) => number[]} Hue in degrees, then saturation and lightness in per cent. */
function toHsl(colour) {
  const [red, green, blue] = colour.map((channel) => channel / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const range = most - least;
  const turn = most === red ? green - blue : most === green ? blue - red + 2 * range : red - green + 4 * range;
  const saturation = range && range / (1 - Math.abs(most + least - 1));
  return [range && ((turn / range) * 60 + 360) % 360, saturation * 100, (most + least) * 50];
}

/** @type {(hsl: number[]) => Colour} */
function fromHsl([hue, saturation, lightness]) {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (/** @type {number} */ offset) => {
    const twelfth = (offset + hue / 30) % 12;
    return Math.round(2.55 * (lightness - reach * Math.max(-1, Math.min(twelfth - 3, 9 - twelfth, 1))));
  };
  return [channel(0), channel(8), channel(4)];
}

/**
 * Lets the player change a colour, and gives the new one unless they cancel. As with the original's
 * joystick, left and right change the hue, and up and down the brightness.
 * @param {Colour} colour
 * @param {(colour: Colour) => void} preview
 * @returns {Promise<Colour | null>}
 */
export async function askColour(colour, preview) {
  const labels = ["Hue", "Saturation", "Brightness"];
  const sliders = labels.map((_, index) => html("input", { type: "range", max: index ? 100 : 359, oninput: slide }));
  const well = html("input", { type: "color", oninput: pick });
  const place = () => toHsl(colour).forEach((value, index) => (sliders[index].valueAsNumber = value));
  const hex = () => `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

  function slide() {
    colour = fromHsl(sliders.map((slider) => slider.valueAsNumber));
    well.value = hex();
    preview(colour);
  }
  function pick() {
    colour = /** @type {Colour} */ ([1, 3, 5].map((at) => parseInt(well.value.slice(at, at + 2), 16)));
    place();
    preview(colour);
  }
  sliders[0].addEventListener("keydown", (event) => {
    const [hue, , brightness] = sliders;
    const turn = { ArrowLeft: 345, ArrowRight: 15 }[event.key];
    const lift = { ArrowDown: -5, ArrowUp: 5 }[event.key];
    if (turn) hue.valueAsNumber = (hue.valueAsNumber + turn) % 360;
    else if (lift) brightness.valueAsNumber += lift;
    else return;
    event.preventDefault();
    slide();
  });
  place();
  well.value = hex();

  const rows = sliders.map((slider, index) => html("label", { class: "field" }, labels[index], slider));
  const help = html("p", { class: "soft studio-mixer" }, "← → change the hue, ↑ ↓ the brightness, and Enter keeps it.");
  const exact = html("label", { class: "field" }, "Exact colour", well);
  return (await ask("Change the colour", [...rows, exact, help], "Keep")) ? colour : null;
}
