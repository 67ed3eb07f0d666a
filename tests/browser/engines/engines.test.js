// The static site in Firefox and in WebKit, which is Safari's engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { By, Key } from "selenium-webdriver";

import { SITE, host } from "../harness.js";
import { ENGINES } from "./drivers.js";

assert.ok(SITE, "set UNSCRAMBLE_SITE to the folder that site/build.js made");

/** For each puzzle: a position, the keys of one move that does not solve it, and what it counts. */
const GAMES = {
  warp: [
    "KCKK/KCKK/KCKK/KCKK WWWW/WWWW/BBBB/WWWW RRRR/RRRR/RRRR/RRRR CKCC/CKCC/CKCC/CKCC BBBB/BBBB/WWWW/BBBB YYYY/YYYY/YYYY/YYYY",
    "25r3",
    "swaps",
  ],
  slide: ["4 1 3/7 2 6/0 5 8", ` ${Key.ARROW_DOWN}`, "moves"],
  cube: ["R U", "ft", "turns"],
  crates: ["########|#------#|#--#.--#|#--#---#|#--$---#|#-@----#|#------#|########", Key.ARROW_UP, "steps"],
  lock: ["VHVV/VHVV/HHHH/VHVV", " ", "turns"],
};

for (const [name, start] of Object.entries(ENGINES)) {
  describe(name, () => {
    let server, browser, driver;
    before(async () => {
      [server, browser] = [await host(), await start()];
      driver = browser.driver;
      await driver.manage().window().setRect({ width: 1100, height: 800 });
    });
    after(() => Promise.all([browser?.stop(), server?.stop()]));

    /** Waits for an element that shows, and whose text matches. */
    function find(selector, text = /^/) {
      const match = (selector, source) =>
        [...document.querySelectorAll(selector)].find(
          (element) => element.getClientRects().length > 0 && new RegExp(source).test(element.textContent),
        );
      return driver.wait(() => driver.executeScript(match, selector, text.source), 60_000, `${selector} ${text}`, 50);
    }
    const click = async (selector, text) => (await find(selector, text)).click();
    const type = (keys) => driver.actions().sendKeys(keys).perform();
    const gone = (selector) => driver.wait(async () => !(await driver.findElements(By.css(selector))).length, 60_000);

    async function command(entry) {
      await click("button[aria-label=Menu]");
      await click("dialog .entry", entry);
    }

    async function open(puzzle, fields) {
      await driver.get("about:blank");
      await driver.get(`${server.url}#/${puzzle}?${new URLSearchParams(fields)}`);
      await find(".cabinet[data-ready]");
    }

    for (const [puzzle, [position, keys, unit]] of Object.entries(GAMES)) {
      test(`${puzzle} is played, saved, reloaded, hinted and solved`, async () => {
        await open(puzzle, { position });
        // Brain Warp's title takes the first key.
        if (puzzle === "warp") await find(".warp-title").then(() => type(Key.ENTER));
        await type(keys);
        await find(`[data-stat="${unit}"] dd`, /^1$/);
        await command(/Saved games/);
        await click("dialog form button", /Save/);
        await find("dialog li", new RegExp(`1 ${unit.slice(0, -1)}`));

        await driver.navigate().refresh();
        await find(".cabinet[data-ready]");
        await find(`[data-stat="${unit}"] dd`, /^1$/);
        await click("button", /Hint/);
        await find(".notice.hint");
        await command(/Saved games/);
        await find("dialog li", new RegExp(`1 ${unit.slice(0, -1)}`));
        await type(Key.ESCAPE);
        await gone("dialog");
        await command(/Solve…/);
        await click("dialog button", /Play it/);
        await find(".result", /Solved/);
      });
    }

    test("a key of the Lock is clicked, and a board's text cannot be selected", async () => {
      await open("lock", { position: "HV/VV" });
      await click("button", /Hint/);
      await click(".hinted");
      await find('[data-stat="turns"] dd', /^1$/);
      await open("slide", { position: GAMES.slide[0] });
      const selectable = (board) => getComputedStyle(board).getPropertyValue("-webkit-user-select");
      assert.equal(await driver.executeScript(selectable, await find(".slide")), "none");
    });

    test("a picture is converted, edited and played", async () => {
      await open("slide", { position: GAMES.slide[0] });
      const drop = (base64) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], "inks.jpg", { type: "image/jpeg" }));
        document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
      };
      await driver.executeScript(drop, readFileSync(new URL("../../samples/cmyk.jpg", import.meta.url), "base64"));
      await find(".studio-face img[src]");
      await click("dialog button", /Edit the pixels/);
      await click(".studio-easel");
      await click("dialog button", /Save$/);
      await find("#toast", /Saved as “inks”/);
      await click("dialog button", /Play$/);
      await find('.slide-tray[style*="data:image/png"]');
    });
  });
}
