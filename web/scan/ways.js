// The three ways to tell the page what a real cube looks like.

import { button, html } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { frame } from "./parts.js";
import { addPhoto } from "./photos.js";
import { paintFromNothing } from "./result.js";

/** @type {(name: import("../shell/icons.js").IconName, title: string, about: string) => Element[]} */
const label = (name, title, about) => [icon(name), html("b", {}, title), html("span", {}, about)];

/** The ways that need no camera. */
export const otherWays = () => [
  html(
    "a",
    { class: "button scan-way", href: "#/scan?by=photos" },
    label("photos", "Use six photos", "One of each face, in any order"),
  ),
  button(label("brush", "Paint it", "Copy the stickers yourself"), paintFromNothing, { class: "button scan-way" }),
];

/**
 * @param {boolean} lost Whether the player has come from a solution that their cube no longer matches.
 * @returns {import("./screen.js").Page}
 */
export function showWays(lost) {
  const words = lost
    ? "No harm done. Show your cube as it is now, for a new way from there."
    : "Show the cube in your hand, then follow the arrows.";
  const element = frame(
    "scan-ways",
    { title: "Solve my cube", back: "#/", corner: lost && button("Resume", () => history.back()) },
    html("img", { src: "puzzles/cube/card.svg", alt: "", width: 400, height: 300 }),
    html(
      "div",
      {},
      html("p", {}, words),
      html(
        "a",
        { class: "button primary scan-way", href: "#/scan?by=camera" },
        label("camera", "Use the camera", "The quickest: show it each face"),
      ),
      otherWays(),
      html("p", { class: "soft aside" }, "No picture leaves this device."),
    ),
  );
  return {
    element,
    async drop(file) {
      if (!file.type.startsWith("image/")) return false;
      await addPhoto(file);
      location.hash = "#/scan?by=photos";
      return true;
    },
  };
}
