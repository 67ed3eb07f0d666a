import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  MOVING,
  PHONE,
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
  storing,
} from "./harness.js";

const COLLECTION = `; Shed

; 1
#####
#@$.#
#####

; 2
#####
# $.#
#####

; 3
#####
#$@.#
#####

; 4 Loft
######
#.$ @#
######
Solution by Ann: lL
`;

/** The middle of a square, in the topmost room if that is so many columns wide. */
async function square(page, row, column, columns = 8) {
  const { x, y, width } = await page.locator(".crates-field canvas").last().boundingBox();
  return [x + ((column - 0.5) * width) / columns, y + ((row - 0.5) * width) / columns];
}

async function drag(page, from, to, beforeRelease) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await beforeRelease?.();
  await page.mouse.up();
}

/** Puts fingers down, moves them and lifts them. Each is given as its first and last point. */
async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (end) => fingers.map((finger, id) => ({ id, x: finger[end][0], y: finger[end][1] }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const click = (page, name) => page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

async function downloaded(page, ask) {
  const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFileSync(await file.path(), "utf8");
}

pageTest(
  "the lesson's room is won by its keys, and N leads to room 2",
  async ({ page, open }) => {
    await open("crates");
    await expectAccessible(page);
    await press(page, "i L i");
    await expectStat(page, "steps", 2);
    await page.getByRole("img", { name: "You: row 5, column 4. Crates: row 5, column 5." }).waitFor();
    await press(page, "R w d ArrowDown l I ArrowUp");
    assert.match(await expectWin(page), /6 steps · 3 pushes/);
    await expectAccessible(page);
    await press(page, "n");
    await page.getByText(/^Room 2/).waitFor();
  },
  MOVING,
);

pageTest("a crate goes to a square by a drag, by two clicks or by keys", async ({ page, open }) => {
  await open("crates");
  const [crate, target] = [await square(page, 5, 4), await square(page, 3, 5)];
  await drag(page, crate, await square(page, 3, 4), () => page.getByText("can reach 33 squares").waitFor());
  await page.getByText("The crate cannot be pushed there.").waitFor();
  await page.mouse.click(...(await square(page, 5, 3)));
  await expectStat(page, "steps", 1);
  for (const send of [
    () => drag(page, crate, target),
    () => page.mouse.click(...crate).then(() => page.mouse.click(...target)),
    () => press(page, "g ArrowDown Escape g ArrowUp ArrowUp ArrowRight Enter"),
  ]) {
    await send();
    await expectStat(page, "steps", 6);
    assert.match(await expectWin(page), /6 steps · 3 pushes/);
    await press(page, "z");
    await expectStat(page, "steps", 1);
  }
});

pageTest(
  "a swipe steps and a finger drags a crate on a phone",
  async ({ page, open }) => {
    await open("crates");
    await touch(page, [await square(page, 4, 2), await square(page, 2, 2)]);
    await expectStat(page, "steps", 1);
    await touch(page, [await square(page, 5, 4), await square(page, 3, 5)]);
    assert.match(await expectWin(page), /6 steps/);
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("a dropped collection is played past its faulty and lost rooms, and kept", async ({ page, open }) => {
  await open("crates");
  await dropFile(page, "shed.txt", COLLECTION);
  await page.getByText("4 rooms · 0 solved · 2 faulty").waitFor();
  await page.getByText("line 9: “2” is faulty: the room has no player").waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Room 1" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "l");
  await expectWin(page);
  await press(page, "n");
  await page.getByText("Room 4 · Loft · Shed").waitFor();
  await page.reload();
  await ready(page);
  await press(page, "c");
  await page.getByText("4 rooms · 1 solved").waitFor();
  await page.getByText("✓ 1 step, 1 push").waitFor();
  const file = await downloaded(page, () => click(page, "Export"));
  assert.match(file, /Title: 1\n\nSolution \(1 step, 1 push, mine\)\nR\n/);
  assert.match(file, /Title: 4 Loft\n\nSolution by Ann\nlL\n/);
  await click(page, "Watch a solution of number 4");
  await closed(page);
  await expectStat(page, "steps", 2);
  assert.match(await expectWin(page), /Watched/);
  assert.match(await downloaded(page, () => command(page, "Export this room")), /Loft\n\nSolution by Ann\nlL\n$/);
});

pageTest("a room of 200×200 fits the screen and plays", async ({ page, open }) => {
  await open("crates", { position: "200#|#@$.195-#|197(#198-#|)200#" });
  const { y, height } = await page.locator(".crates-field canvas").boundingBox();
  assert.ok(height >= 400 && y + height <= page.viewportSize().height);
  await press(page, "k i l");
  assert.match(await expectWin(page), /3 steps/);
});

/** Taps the middle of the room, and gives the row and column that the player then walks to. */
async function walkToMiddle(page) {
  const canvas = page.locator(".crates-field canvas");
  const before = await canvas.getAttribute("aria-label");
  await canvas.click();
  await page.getByRole("img", { name: before }).waitFor({ state: "detached" });
  return (await canvas.getAttribute("aria-label"))
    .match(/You: row (\d+), column (\d+)/)
    .slice(1)
    .map(Number);
}

pageTest(
  "a zoomed room follows the player, pans, and fits again by a pinch",
  async ({ page, open }) => {
    await open("crates", { position: "201#|#@$.196-#|198(#199-#|)201#" });
    for (let times = 0; times < 6; times++) await page.getByRole("button", { name: "Zoom in" }).tap();
    const first = await walkToMiddle(page);
    assert.ok(first.every((along) => along < 8));
    await press(page, Array(30).fill("k").join(" "));
    await page.getByRole("img", { name: `You: row ${first[0] + 30},` }).waitFor();
    await touch(page, [
      [300, 300],
      [44, 300],
    ]);
    const [row, column] = await walkToMiddle(page);
    assert.ok(row > 28 && column > 5 && column < 12, `${row}, ${column}`);
    for (let times = 0; times < 2; times++)
      await touch(
        page,
        [
          [40, 300],
          [170, 300],
        ],
        [
          [320, 300],
          [190, 300],
        ],
      );
    assert.deepEqual(await walkToMiddle(page), [101, 101]);
  },
  PHONE,
);

pageTest("a room is painted, checked, shared, kept and played", async ({ page, open }) => {
  await open("crates");
  await command(page, "Make your own position");
  const status = (text) => page.locator(".crates-status", { hasText: text }).waitFor();
  await status("A room with 1 crate");
  await expectAccessible(page);
  await click(page, "Clear");
  await status("The room has no player");
  await drag(page, await square(page, 3, 2), await square(page, 3, 7));
  await click(page, "Player");
  await page.mouse.click(...(await square(page, 2, 3)));
  await page.mouse.move(0, 0);
  await page.mouse.move(...(await square(page, 2, 3)));
  await press(page, "4 ArrowRight Space");
  await status("1 crate but 0 targets");
  await press(page, "3 ArrowLeft ArrowLeft Space");
  await status("can never reach a target");
  await press(page, "z l l l l Space");
  await status("not yet checked");
  await click(page, "Check");
  await status("Solvable in 2 steps. No solution has fewer steps.");
  await page.getByLabel("Title").fill("Shelf <b>");
  await click(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const file = await downloaded(page, () => click(page, "Download a .sok file"));
  assert.match(file, /# @\$ \. #\n########\n[^]*Title: Shelf <b>\n\nSolution .*\nRR\n$/);
  await click(page, "Close");
  for (let times = 0; times < 2; times++) await click(page, "Keep").then(() => status("Kept as"));
  await click(page, "Play");
  await closed(page);
  await press(page, "l l");
  await expectWin(page);

  await page.goto("about:blank");
  await page.goto(link);
  await page.getByText("Shelf <b>").waitFor();
  await ready(page);
  await press(page, "c");
  await click(page, "My rooms");
  await page.getByText("1 room · 1 solved").waitFor();
  await click(page, "Remove Shelf <b>");
  await page.getByText("60 rooms").waitFor();
  await click(page, "Undo");
  await page.getByText("1 room · 1 solved").waitFor();
});

/** Makes the open editor's empty room a sound one, whose crate lies so many squares from its target. */
async function paintRoom(page, pushes, columns = 9) {
  const things = { Player: 2, Crate: 3, Target: 3 + pushes };
  for (const [brush, column] of Object.entries(things)) {
    await click(page, brush);
    await page.mouse.click(...(await square(page, 3, column, columns)));
  }
  await editorSays(page, "not yet checked");
}

const editorSays = (page, text) => page.locator(".crates-status", { hasText: text }).waitFor();
const keep = (page) => click(page, "Keep").then(() => editorSays(page, "Kept as"));
const myTitles = async (page) => (await stored(page, "collections"))[0].body.rooms.map(({ title }) => title);

async function newRoom(page) {
  await press(page, "c");
  await click(page, "Paint a room");
  await page.locator(".crates-status:not(:empty)").waitFor();
}

pageTest("Keep after Clear adds a room, and an edit after Keep and Play is of that room", async ({ page, open }) => {
  await open("crates");
  await newRoom(page);
  await paintRoom(page, 1);
  await keep(page);
  await click(page, "Clear");
  await paintRoom(page, 2);
  await page.getByLabel("Title").fill("Hall");
  await keep(page);
  await click(page, "Play");
  await page.getByText("Room 2 · Hall · My rooms").waitFor();
  await command(page, "Make your own position");
  await editorSays(page, "not yet checked");
  assert.equal(await page.getByLabel("Title").inputValue(), "Hall");
  await page.mouse.click(...(await square(page, 6, 6, 9)));
  await keep(page);
  assert.deepEqual(await myTitles(page), ["Untitled", "Hall"]);
  while ((await stored(page, "drafts")).length > 0) await page.waitForTimeout(20);
});

pageTest("a draft has the title typed last, and no other room writes over it", async ({ page, open }) => {
  await open("crates");
  await newRoom(page);
  await paintRoom(page, 1);
  await page.getByLabel("Title").fill("Typed last");
  while ((await stored(page, "drafts"))[0]?.body.title !== "Typed last") await page.waitForTimeout(20);
  await page.reload();
  await ready(page);
  await command(page, "Make your own position");
  await editorSays(page, "not yet checked");
  await storing(page, "drafts", async () => page.mouse.click(...(await square(page, 2, 2))));
  await click(page, "Drafts…");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Typed last/ }).click();
  await page.getByRole("img", { name: "A sketch of 8 by 9" }).waitFor();
  await keep(page);
  assert.deepEqual(await myTitles(page), ["Typed last"]);
});

pageTest("a second tab lists and exports My rooms as they are now", async ({ page, open, browser }) => {
  const keepRoom = (title, position) => profile(page, "keepRoom", { room: { title, position } });
  await open("crates");
  await keepRoom("One", "#####|#@$.#|#####");
  const other = await browser.newPage();
  await open("crates", {}, other);
  await press(other, "c");
  await click(other, "My rooms");
  await other.getByText("1 room ·").waitFor();
  await keepRoom("Two", "######|#@-$.#|######");
  assert.match(await downloaded(other, () => click(other, "Export")), /Title: Two/);
  await other.evaluate(() => dispatchEvent(new Event("focus")));
  await other.getByText("2 rooms ·").waitFor();
  await other.getByRole("button", { name: "Remove", exact: true }).dblclick();
  await click(other, "Undo");
  await other.getByText("2 rooms ·").waitFor();
});

pageTest("a room resumes after another, and a double click on Next game skips none", async ({ page, open }) => {
  await open("crates");
  await press(page, "i l k c");
  await page.getByRole("button", { name: /^Room 5\b/ }).click();
  await closed(page);
  await press(page, "c");
  await page.getByRole("button", { name: /^Room 1\b/ }).click();
  await closed(page);
  await expectStat(page, "steps", 3);
  await press(page, "l i i");
  await page.getByRole("button", { name: "Next game" }).dblclick();
  await page.getByText(/^Room 2/).waitFor();
  await press(page, "c");
  await page.locator(".crates-rooms [aria-current]", { hasText: "Room 2" }).waitFor();
});
