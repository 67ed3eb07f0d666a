// Shows the screen that the address names.

import { call } from "./shell/backend.js";
import { importFile } from "./shell/backup.js";
import { guardClicks } from "./shell/clicks.js";
import { button, fill, html } from "./shell/dom.js";
import { oneByOne, watchDrops } from "./shell/drops.js";
import { storeLeftClocks } from "./shell/game.js";
import { showHome } from "./shell/home.js";
import { readAddress } from "./shell/links.js";
import { report, sentence } from "./shell/notices.js";
import { MissingPart, loadPart } from "./shell/parts.js";
import { showGame } from "./shell/screen.js";
import { loadSettings } from "./shell/settings.js";

/** @import { Screen } from "./shell/types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const loading = /** @type {Element} */ (app.firstElementChild);
/** A screen that takes longer to open says that it is on its way. */
const PATIENCE_MILLIS = 400;

/**
 * @param {string} title
 * @param {unknown} error
 * @param {HTMLElement[]} ways Where the player can go from here.
 */
const showMishap = (title, error, ways) =>
  fill(app, html("main", { class: "mishap" }, html("h1", {}, title), html("p", {}, sentence(error)), ways));

const tryAgain = () => button("Try again", () => location.reload(), { class: "button primary" });

/** @type {import("./shell/engine.js").PuzzleListing[]} */
let catalogue = [];

/** @type {Screen | null} */
let screen = null;
let routing = Promise.resolve();

async function route() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await screen?.leave?.();
  screen = null;
  const address = readAddress();
  const listing = catalogue.find(({ name }) => name === address.puzzle);
  const scans = address.puzzle === "scan";
  document.documentElement.dataset.puzzle = listing?.name ?? "";
  const left = app.firstElementChild;
  const timer = setTimeout(() => left !== loading && left?.isConnected && fill(app, loading), PATIENCE_MILLIS);
  try {
    if (listing) screen = await showGame(app, listing, address);
    else if (scans)
      screen = await (await loadPart(() => import("./scan/screen.js"), "scan/scan.css")).showScan(app, address);
    else screen = await showHome(app, catalogue, receive);
  } catch (error) {
    const passing = error instanceof MissingPart;
    const home = html("a", { class: passing ? "button" : "button primary", href: "#/" }, "All puzzles");
    if (listing) showMishap("This game did not open", error, passing ? [tryAgain(), home] : [home]);
    else showMishap("Unscramble did not start", error, [tryAgain()]);
  }
  clearTimeout(timer);
}

/** @returns {Promise<void>} */
const reroute = () => (routing = routing.then(route));

/**
 * A file goes to the puzzle on screen, or else to the one whose kind of file it is.
 * @param {File} file
 */
async function receive(file) {
  if (/\.json$/i.test(file.name)) return importFile(file);
  await routing;
  if (await screen?.drop?.(file)) return;
  history.pushState(null, "", file.type.startsWith("image/") ? "#/slide" : "#/crates");
  await reroute();
  if (!(await screen?.drop?.(file))) throw new Error(`${file.name} is no saved game, picture or collection of rooms`);
}

async function start() {
  guardClicks();
  addEventListener("unhandledrejection", (event) => report(event.reason));
  [catalogue] = await Promise.all([call("catalogue", null), loadSettings(), storeLeftClocks().catch(() => {})]);
  watchDrops(oneByOne(receive));
  addEventListener("popstate", reroute);
  await reroute();
}

// `preflight.js` has said why not.
if (!document.documentElement.hasAttribute("data-halted")) {
  start().catch((error) => showMishap("Unscramble did not start", error, [tryAgain()]));
}
