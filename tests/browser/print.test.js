import assert from "node:assert/strict";

import { command, expectAccessible, pageTest } from "./harness.js";

const pages = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

pageTest(
  "Print makes a worksheet of the board or of new puzzles, with the key on its own page",
  async ({ page, open }) => {
    await open("lock", { position: "VHVV/VHVV/HHHH/VHVV" });
    await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
    async function print(count) {
      await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
      await page.waitForFunction((count) => window.prints === count, count);
    }
    await command(page, "Print…");
    await page.getByLabel("Answers").check();
    await expectAccessible(page);
    await print(1);
    const sheet = page.locator(".worksheet");
    assert.equal(await sheet.locator("code").textContent(), "r3c2");
    assert.ok(await sheet.isHidden());

    await page.getByRole("combobox", { name: "Puzzles" }).selectOption("easy");
    await page.getByLabel("How many").fill("6");
    await print(2);
    assert.equal(await sheet.locator("section").count(), 6);
    assert.deepEqual([await pages(page, "A4"), await pages(page, "Letter")], [2, 2]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await sheet.isVisible(), await page.locator("#app").isVisible()], [true, false]);
    await page.emulateMedia({ media: "screen" });

    await page.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  },
  { colorScheme: "dark" },
);
