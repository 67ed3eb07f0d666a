// What goes wrong is told in a player's words.

import assert from "node:assert/strict";

import { dropFile, pageTest, ready } from "./harness.js";

const expectToast = (page, text) => page.locator("#toast", { hasText: text }).waitFor();

pageTest(
  "a part of the page that does not arrive is named, and Try again fetches it",
  async ({ page, server, errors }) => {
    for (const [part, words] of [
      ["puzzles/lock/paint.js", /could not be fetched/],
      ["puzzles/lock/view.css", /could not be fetched/],
      ["shell/clock.js", /could not be fetched.*reload/],
    ]) {
      await page.route(`**/${part}`, (route) => route.abort());
      await page.goto("about:blank");
      await page.goto(`${server.url}#/lock`);
      await page.getByText(words).waitFor();
      await page.unrouteAll();
      await (part.startsWith("shell") ? page.reload() : page.getByRole("button", { name: "Try again" }).click());
      await ready(page);
    }
    assert.ok(errors.splice(0).every((text) => text.includes("net::ERR_")));
  },
  { serviceWorkers: "block" },
);

pageTest("damaged files and the browser's own errors are put plainly", async ({ page, open, errors }) => {
  await open("");
  await dropFile(page, "game.json", '{"unscramble": 1, "puzzle": "lock"}');
  await expectToast(page, /^The saved game is damaged: a part of it is missing or wrong/);
  await dropFile(page, "game.json", '{"unscramble": 1, "puzzle": "lo');
  await expectToast(page, /^The saved game is damaged: it is cut short/);

  await page.evaluate(async () => {
    const [{ profile }, { report }] = await Promise.all([import("./shell/backend.js"), import("./shell/notices.js")]);
    await profile("open", { puzzle: "lock" }).catch(report);
  });
  await expectToast(page, /^The link or file is damaged/);
  await page.evaluate(async () => (await import("./shell/notices.js")).report(new TypeError("x is not a function")));
  await expectToast(page, /^Something went wrong in the page/);
  assert.match(errors.pop(), /x is not a function/);
});
