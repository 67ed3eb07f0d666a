import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  PHONE,
  command,
  dropFile,
  expectAccessible,
  expectStat,
  expectWin,
  pageTest,
  press,
  ready,
  storing,
} from "./harness.js";

const position = "VHVV/VHVV/HHHH/VHVV";
const subtitle = (page, text) => page.locator(".subtitle", { hasText: text }).waitFor();

async function copied(page, label) {
  await command(page, "Share and copy");
  const text = await page.getByRole("textbox", { name: label, exact: true }).inputValue();
  await press(page, "Escape");
  return text;
}

async function paste(page, text, action) {
  await command(page, "Paste");
  await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: action }).click();
}

pageTest("undo passes through a restart, and stays inside its game", async ({ page, open }) => {
  await open("lock", { position });
  await press(page, "Space ArrowRight Space r n");
  await subtitle(page, "Classic");
  await press(page, "z");
  await page.locator("#toast", { hasText: "nothing to undo" }).waitFor();
  await press(page, "q");
  await page.locator(".continue a").click();
  await subtitle(page, "Position 4×4");
  await ready(page);
  await press(page, "z");
  await expectStat(page, "turns", 2);
  await press(page, "Control+z");
  await expectStat(page, "turns", 1);
  assert.equal(await copied(page, "Your moves"), "r1c1");
  assert.match(await page.getByRole("log").textContent(), /Undone: Turn row 1, column 2/);
});

pageTest("reload, Back and the home page keep the game; its link gives the start", async ({ page, open, browser }) => {
  await open("lock", { position });
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  await page.reload();
  await expectStat(page, "turns", 1);
  await ready(page);
  await press(page, "q");
  await page.locator(".continue a").waitFor();
  await expectAccessible(page);
  await page.goBack();
  await expectStat(page, "turns", 1);
  await page.goForward();
  await page.locator(".continue a").click();
  await expectStat(page, "turns", 1);

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expectStat(friend, "turns", 0);
  assert.equal(await copied(friend, "Position now"), position);
});

pageTest("two tabs on one game keep both lines of play", async ({ page, open, browser }) => {
  await open("lock", { position });
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  const other = await browser.newPage();
  await open("lock", {}, other);
  await press(other, "ArrowDown Space ArrowDown Space");
  await expectStat(other, "turns", 3);
  await press(page, "ArrowRight Space");
  await page.locator("#toast", { hasText: "copy" }).waitFor();
  await Promise.all([page.reload(), other.reload()]);
  await expectStat(page, "turns", 2);
  await expectStat(other, "turns", 3);
});

pageTest("a named save is exported and imported with its history", async ({ page, open }) => {
  await open("lock", { position });
  await press(page, "Space ArrowRight Space z");
  await command(page, "Saved games");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>half</b> way");
  await press(page, "Enter");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export <b>half</b> way" }).click();
  const file = readFileSync(await (await saving).path());
  await expectAccessible(page);

  await open("");
  await dropFile(page, "kept.unscramble.json", Buffer.concat([Buffer.from("\ufeff"), file]));
  await expectStat(page, "turns", 1);
  await ready(page);
  await press(page, "y");
  await expectStat(page, "turns", 2);
  await dropFile(page, "other.json", "{}");
  await page.locator("#toast", { hasText: "is not a saved game" }).waitFor();
});

pageTest("pasted text is played, watched or refused with its reason", async ({ page, open }) => {
  await open("lock");
  await paste(page, "HVV\nVVV\nVVV", "Start from the position");
  await page.getByRole("alert").getByText("never open together").waitFor();
  await press(page, "Escape");
  await paste(page, position, "Start from the position");
  await subtitle(page, "Pasted 4×4");
  await paste(page, "r1c1 r1c1", "Play the moves");
  await expectStat(page, "turns", 2);
  await paste(page, "r2c2 r3c2 r2c2", "Watch the moves");
  assert.match(await expectWin(page), /5 turns.*Watched, so not recorded/);
  await press(page, "r");
  await paste(page, "r3c2", "Play the moves");
  assert.match(await expectWin(page), /1 turn.*With help/);
  await command(page, "Best results");
  await page.getByRole("row", { name: /Pasted 4×4 1 – 1 turn/ }).waitFor();
});

pageTest("the daily puzzle follows the date, and settings last", async ({ page, open }) => {
  await open("lock", { daily: "2030-01-01" });
  const first = await copied(page, "Position now");
  await command(page, "Settings");
  await storing(page, "settings", () => page.getByRole("switch", { name: "Show the clock" }).uncheck());
  await open("lock", { daily: "2030-01-02" });
  assert.notEqual(await copied(page, "Position now"), first);
  assert.equal(await page.locator('[data-stat="time"]').count(), 0);
  await open("lock", { daily: "2030-01-01" });
  assert.equal(await copied(page, "Position now"), first);
});

pageTest(
  "every puzzle and its dialogs fit a phone",
  async ({ page, open }) => {
    for (const puzzle of ["", "warp", "slide", "cube", "crates", "lock"]) {
      await open(puzzle);
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.equal(size[0], PHONE.viewport.width, puzzle);
      if (puzzle) assert.equal(size[1], PHONE.viewport.height, puzzle);
      await expectAccessible(page);
    }
    for (const name of ["Rules and keys", "Choose", "Menu"]) {
      await page.getByRole("button", { name }).tap();
      await expectAccessible(page);
      await page.getByRole("button", { name: "Close" }).tap();
    }
  },
  { ...PHONE, colorScheme: "dark" },
);
