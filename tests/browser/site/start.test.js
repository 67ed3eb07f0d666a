// How the static site starts, or says why it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { SITE, expectAccessible, pageTest, ready } from "../harness.js";

const ENGINE = readFileSync(join(SITE, "site", "engine.wasm"));
const ONLINE = { serviceWorkers: "block" };

pageTest(
  "the site says that it is loading, and takes an engine of any declared type",
  async ({ page, server }) => {
    const asked = new Promise((resolve) => page.route("**/engine.wasm", resolve));
    await page.goto(server.url, { waitUntil: "domcontentloaded" });
    await page.getByRole("status").getByText("Loading").waitFor();
    await expectAccessible(page);
    await (await asked).fulfill({ body: ENGINE, contentType: "application/octet-stream" });
    await ready(page);
  },
  ONLINE,
);

pageTest(
  "an engine that is missing, cut short or without its worker is named",
  async ({ page, browser, server, errors }) => {
    for (const [file, answer, words] of [
      ["engine.wasm", { status: 404 }, "The engine could not be downloaded"],
      ["engine.wasm", { body: ENGINE.subarray(0, 9000) }, "The engine arrived damaged"],
      ["worker/main.js", { status: 404 }, "The engine has stopped"],
    ]) {
      await browser.route(`**/${file}`, (route) => route.fulfill(answer));
      await page.goto(server.url);
      await page.locator(".mishap", { hasText: words }).waitFor();
      await browser.unrouteAll();
    }
    await page.getByRole("button", { name: "Try again" }).click();
    await ready(page);
    assert.ok(errors.splice(0).every((text) => text.includes("404")));
  },
  ONLINE,
);

pageTest("a file on disk and an old browser are told what they need", async ({ page, server, errors }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await page.getByText("will not run this page from a file").waitFor();
  errors.length = 0;
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto(server.url);
  await page.getByText("This browser is too old").waitFor();
});

pageTest("the manifest's icons are as large as it says, and it starts at the site", async ({ page, open, server }) => {
  await open("");
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const { start_url, display, icons } = await (await page.request.get(address)).json();
  assert.deepEqual([new URL(start_url, address).href, display], [server.url, "standalone"]);
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [apple, ...icons.filter(({ type }) => type === "image/png")]) {
    const png = await (await page.request.get(new URL(src, address).href)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
