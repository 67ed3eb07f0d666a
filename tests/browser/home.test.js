// Finding games again, their clocks, deletion, and backups.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  PROGRAM,
  command,
  dropFile,
  expectAccessible,
  expectStat,
  expectWin,
  pageTest,
  press,
  profile,
  ready,
  stored,
} from "./harness.js";

const position = "VHVV/VHVV/HHHH/VHVV";
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const expectGames = async (page, count) => {
  await page.locator(".continue li").nth(count).waitFor({ state: "detached" });
  await page
    .locator(".continue li")
    .nth(count - 1)
    .waitFor();
};

pageTest("Continue has every game with its picture, and a removal can be undone", async ({ page, open }) => {
  await open("lock", { position });
  for (let game = 0; game < 8; game++) {
    await press(page, "Space");
    await expectStat(page, "turns", 1);
    await press(page, "n");
    await expectStat(page, "turns", 0);
  }
  await press(page, "q");
  await expectGames(page, 8);
  await page.locator('.continue img[src^="data:image/svg"]').first().waitFor();
  await page.getByRole("button", { name: "Remove The Lock: Classic" }).first().dblclick();
  await expectGames(page, 7);
  await expectAccessible(page);
  await click(page, "Undo");
  await expectGames(page, 8);

  await click(page, "Remove The Lock: Position 4×4");
  await expectGames(page, 7);
  await page.reload();
  await click(page, "Recently deleted");
  await click(page, "Bring back The Lock: Position 4×4");
  await expectGames(page, 8);
});

pageTest("the daily resumes after another game, and a wrong date makes none", async ({ page, open, server }) => {
  await open("lock", { daily: "2030-01-01" });
  await press(page, "Space ArrowRight Space p");
  await page.getByRole("button", { name: /^Large/ }).click();
  await expectStat(page, "turns", 0);
  await open("lock", { daily: "2030-01-01" });
  await expectStat(page, "turns", 2);
  await page.goto(`${server.url}#/lock?daily=banana`);
  await page.getByText("“banana” is not the date of a daily puzzle").waitFor();
  assert.equal((await stored(page, "games")).length, 2);
});

pageTest("a home page that is left open past midnight offers the new dailies", async ({ page, open }) => {
  await page.clock.install({ time: new Date(2030, 4, 31, 23, 50) });
  await open("");
  await page.locator('a[href="#/lock?daily=2030-05-31"]').waitFor();
  await page.clock.fastForward("11:00");
  await page.locator('a[href="#/lock?daily=2030-06-01"]').waitFor();
});

pageTest("time without a move outlives a reload and the home page", async ({ page, open }) => {
  await page.clock.install();
  await open("lock", { position });
  // Less than the time between two writes of a clock that runs.
  for (const leave of [
    () => page.reload(),
    () => press(page, "q").then(() => page.locator(".card-play").last().click()),
  ]) {
    const before = (await stored(page, "games"))[0].summary.millis;
    await page.clock.fastForward(3000);
    await leave();
    await page.locator(".cabinet[data-ready]").waitFor();
    assert.ok((await stored(page, "games"))[0].summary.millis >= before + 3000);
  }
  await press(page, "ArrowDown ArrowDown ArrowRight Space");
  await expectWin(page);
  assert.ok((await profile(page, "results"))[0].unaided.millis >= 6000);
});

pageTest("a double click saves once and deletes once, and that can be undone", async ({ page, open }) => {
  await open("lock", { position });
  await command(page, "Saved games");
  for (const name of ["One", "Two"]) {
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    await page.getByRole("button", { name: "Save", exact: true }).dblclick();
    await page.getByRole("button", { name: `Delete ${name}` }).waitFor();
  }
  await page.getByRole("button", { name: "Delete Two" }).dblclick({ delay: 80 });
  await page.getByText("Deleted “Two”.", { exact: true }).waitFor();
  assert.deepEqual(
    (await stored(page, "saves")).map(({ key }) => key),
    ["lock/One"],
  );
  // The offer outlives the dialog.
  await press(page, "Escape");
  await page.locator(".undo button").click();
  await command(page, "Saved games");
  await page.getByRole("button", { name: "Delete Two" }).waitFor();
});

pageTest("a backup of the page is the program's too, and restoring merges", async ({ page, open, folder }) => {
  await open("lock", { position });
  await press(page, "ArrowDown ArrowDown ArrowRight Space n");
  await expectStat(page, "turns", 0);
  await press(page, "Space q");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Back up")]);
  const env = { ...process.env, UNSCRAMBLE_DATA_DIR: join(folder, "elsewhere") };
  const file = join(folder, "backup.json");
  execFileSync(PROGRAM, ["restore", await download.path()], { env, stdio: "pipe" });
  execFileSync(PROGRAM, ["backup", file], { env, stdio: "pipe" });

  await click(page, "Remove The Lock: Classic");
  await page.locator(".continue").waitFor({ state: "hidden" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Restore…")]);
  await chooser.setFiles(file);
  await page.locator("#toast", { hasText: "Restored 1 item, beside 3 already here." }).waitFor();
  await expectGames(page, 1);
  await dropFile(page, "backup.json", readFileSync(file));
  await page.locator("#toast", { hasText: "is here already" }).waitFor();
  await click(page, "Best results");
  await page.getByRole("row", { name: /Position 4×4 1 1 turn/ }).waitFor();
});

pageTest("Import on the home page takes a saved game", async ({ page, open }) => {
  await open("");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Import…")]);
  await chooser.setFiles(new URL("../fixtures/0.1.0/lock.json", import.meta.url).pathname);
  await expectStat(page, "turns", 1);
  await ready(page);
});
