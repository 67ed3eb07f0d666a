// Shows the screen that the address names.

import { call } from "./shell/backend.js";
import { fill, html } from "./shell/dom.js";
import { showHome } from "./shell/home.js";
import { readAddress } from "./shell/links.js";
import { report } from "./shell/notices.js";
import { importGame } from "./shell/saves.js";
import { showGame } from "./shell/screen.js";
import { loadSettings } from "./shell/settings.js";

/** @import { Listing, Screen } from "./shell/types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const [catalogue] = await Promise.all([/** @type {Promise<Listing[]>} */ (call("catalogue", {})), loadSettings()]);

/** @type {Screen | null} */
let screen = null;
let routing = Promise.resolve();

async function route() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await screen?.leave?.();
  screen = null;
  const address = readAddress();
  const listing = catalogue.find(({ name }) => name === address.puzzle);
  document.documentElement.dataset.puzzle = listing?.name ?? "";
  try {
    screen = listing ? await showGame(app, listing, address) : await showHome(app, catalogue);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const home = html("a", { class: "button primary", href: "#/" }, "All puzzles");
    fill(app, html("main", { class: "mishap" }, html("h1", {}, "This game did not open"), html("p", {}, reason), home));
  }
}

/** @returns {Promise<void>} */
const reroute = () => (routing = routing.then(route));

/**
 * A file goes to the puzzle on screen, or else to the one whose kind of file it is.
 * @param {File} file
 */
async function receive(file) {
  if (/\.json$/i.test(file.name)) return importGame(file);
  await routing;
  if (await screen?.drop?.(file)) return;
  history.pushState(null, "", file.type.startsWith("image/") ? "#/slide" : "#/crates");
  await reroute();
  if (!(await screen?.drop?.(file))) throw new Error(`${file.name} is no saved game, picture or collection of rooms`);
}

addEventListener("popstate", reroute);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  for (const file of [...(event.dataTransfer?.files ?? [])]) await receive(file).catch(report);
});
addEventListener("unhandledrejection", (event) => report(event.reason));
await reroute();
