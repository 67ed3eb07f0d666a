// What is there for people who play to get better: Improve, times, and large collections.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  SIZES,
  command,
  downloaded,
  dropFile,
  expectAccessible,
  expectLegible,
  expectStat,
  expectWin,
  pageTest,
  press,
  profile,
} from "./harness.js";

const HALL = "########|#------#|#@-$--.#|########";
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function set(page, settings) {
  for (const [name, value] of Object.entries(settings)) await profile(page, "setSetting", { name, value });
}

pageTest(
  "a win is improved, each saving is watched both ways, and the result is kept",
  async ({ page, open }) => {
    await open("crates", { position: HALL });
    await press(page, "w d s d w s d d");
    await expectWin(page);
    await expectLegible(page);
    await click(page, "Improve");
    await see(page, "can be 4 steps · 3 pushes. No solution has fewer steps.");
    await expectLegible(page);
    await expectAccessible(page);
    await click(page, "Shorter: Moves 1 to 3");
    await see(page, "1\u00a0/\u00a01");
    await click(page, "Back");
    await click(page, "Yours: Moves 1 to 3");
    await expectStat(page, "steps", 3);
    await press(page, "Escape");
    await page.getByRole("button", { name: "Keep it" }).dblclick();
    await see(page, "Kept under Saved games");
    await page.reload();
    assert.match(await expectWin(page), /8 steps/);
    assert.equal((await profile(page, "saves", "crates")).length, 1);
  },
  SIZES["320×568"],
);

pageTest(
  "with Speed, a solve is timed from its first move, split, listed and replayed",
  async ({ page, open, folder }) => {
    await open("");
    await set(page, { speed: true, "cube.keys": "letters" });
    await open("cube", { position: "R U2 R' U' R U' R'", title: "=Sune" });
    await page.locator('[data-stat="time"]', { hasText: /inspect1\d/ }).waitFor();
    await press(page, "r u Shift+R u r u u Shift+R");
    assert.match(await expectWin(page), /7 turns · \d+\.\d\d · [\d.]+ turns\/s/);
    await press(page, "v");
    await page.getByRole("button", { name: "Watch CFOP's 7 turns for OLL" }).click();
    await click(page, "Back");
    await page.getByRole("dialog", { name: "Review" }).waitFor();
    await press(page, "Escape");
    await command(page, "Times");
    const file = await downloaded(page, folder, () => click(page, "Export CSV"));
    assert.match(readFileSync(file, "utf8"), /"'=Sune"/);
    await page.getByRole("button", { name: /No\. 1 / }).click();
    await page.getByRole("group", { name: "Replay" }).waitFor();
  },
);

pageTest(
  "Space times a real cube, and each solve brings the next scramble",
  async ({ page, open }) => {
    await open("cube");
    await press(page, "Space");
    const scrambles = new Set();
    for (let solves = 0; solves < 5; solves++) {
      await see(page, "Scramble your cube");
      scrambles.add(await page.locator(".timer-scramble").innerText());
      await press(page, "Space");
      await see(page, "stops the clock");
      await press(page, "x");
      await page.locator('dialog:not([data-state="running"])').waitFor();
    }
    await see(page, "Scramble your cube");
    await press(page, "Space Escape");
    await click(page, "DNF");
    await page.locator(".timer-pad strong", { hasText: "DNF" }).waitFor();
    await expectLegible(page);
    await expectAccessible(page);
    await click(page, "Times");
    await page.locator(".times-plot").waitFor();
    await expectLegible(page);
    await expectAccessible(page);
    assert.deepEqual([scrambles.size, await page.locator(".times .rows li").count()], [5, 5]);
  },
  SIZES["320×568"],
);

pageTest("pieces move by hovering, and take the colours of their rows", async ({ page, open }) => {
  await open("");
  await set(page, { "slide.hover": true, "slide.colours": "rows" });
  await open("slide", { position: "1 2 3/4 5 6/0 7 8", look: '{"face":"numbers"}' });
  const piece = (number) => page.locator(`[data-piece="${number}"]`);
  const colour = (number) => piece(number).evaluate((it) => getComputedStyle(it).backgroundColor);
  assert.equal(await colour(1), await colour(3));
  assert.notEqual(await colour(1), await colour(4));
  await piece(3).hover();
  await piece(8).hover();
  assert.match(await expectWin(page), /2 moves/);
});

pageTest(
  "a room is found among 3,000, marked as half played, and keeps its snapshots",
  async ({ page, open, folder }) => {
    const room = (_, at) => {
      const [left, right] = ["-".repeat(1 + (at % 60)), "-".repeat(Math.floor(at / 60))];
      const wall = "#".repeat(left.length + right.length + 5);
      return `${at === 2500 ? "Café" : `Hall ${at}`}\n\n${wall}\n#@${left}$.${right}#\n${wall}\n\nNear\nr*\n\n`;
    };
    await open("crates");
    await dropFile(page, "Halls.sok", Array.from({ length: 3000 }, room).join(""));
    const find = page.getByRole("searchbox");
    const inRoom = (hasText) => page.locator("body:not(:has(dialog)) .subtitle", { hasText }).waitFor();
    await find.fill("2222");
    await press(page, "Enter");
    await inRoom("Room 2222 · Hall 2221");
    await press(page, "d");
    await expectStat(page, "steps", 1);
    await press(page, "[");
    await inRoom("Room 2221 · Hall 2220");
    await press(page, "c");
    await page.getByLabel("Which rooms").selectOption("Half played");
    assert.match(await page.locator(".crates-rooms").innerText(), /^Room 2222\n[^]*Half played, 1 step$/);
    await page.getByLabel("Which rooms").selectOption("Unsolved");
    await find.fill("cafe");
    await press(page, "Enter");
    await inRoom("Room 2501");
    await press(page, "d d");
    await command(page, "Snapshots");
    await page.getByLabel("Name").fill("Two along");
    await press(page, "Enter");
    await page.getByRole("button", { name: /^Near/ }).click();
    await expectStat(page, "steps", 1);
    await command(page, "Snapshots");
    await page.getByRole("button", { name: /^Two along/ }).click();
    await expectStat(page, "steps", 2);
    assert.match(
      await downloaded(page, folder, () => command(page, "Export this room")),
      /Halls - Room 2501 - Café\.sok$/,
    );
  },
);
