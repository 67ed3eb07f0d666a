// Line icons, drawn in the colour of their text.

import { button, html, svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  add: "M12 5v14M5 12h14",
  presets: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  target: "M12 4a8 8 0 100 16 8 8 0 000-16M12 9a3 3 0 100 6 3 3 0 000-6",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 9a3.5 3.5 0 116 2.4C13 12.6 12 13 12 15M12 19v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  next: "M6 6v12l9-6zM18 6v12",
  previous: "M18 6v12l-9-6zM6 6v12",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  flip: "M4 11a8 8 0 0114.5-4M19 3v4.5h-4.5M20 13a8 8 0 01-14.5 4M5 21v-4.5h4.5",
  photos: "M7 4h14v12H7zM3 8v12h14M7 14l4-4 3 3 2-2 5 4",
  brush: "M20 4l-9.5 7 2.5 2.5zM9 13c-4 0-2 5-5.5 6.5C8 21 12 19 11.5 15",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @returns {SVGSVGElement}
 */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

/**
 * A button that shows its icon alone.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @returns {HTMLButtonElement}
 */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "button quiet square", "aria-label": label, title: label });

/**
 * A button of the toolbar.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @returns {HTMLButtonElement}
 */
export const toolButton = (name, label, onclick) =>
  button([icon(name), html("span", {}, label), html("kbd", { "aria-hidden": "true" })], onclick, {
    class: "button tool",
  });
