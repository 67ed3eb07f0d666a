import assert from "node:assert/strict";

import { PHONE, dropFile, expectAccessible, expectStat, expectWin, pageTest, press, ready } from "./harness.js";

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
`;

/** The middle of a square of the lesson's room. */
async function square(page, row, column) {
  const { x, y, width } = await page.locator(".crates-room canvas").boundingBox();
  return [x + ((column - 0.5) * width) / 8, y + ((row - 0.5) * width) / 8];
}

pageTest("the lesson's room is won by its keys, and N leads to room 2", async ({ page, open }) => {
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
});

pageTest("a click walks, or pushes a crate that is next to the player", async ({ page, open }) => {
  await open("crates");
  for (const [row, column] of [
    [5, 3],
    [5, 4],
    [6, 5],
    [5, 5],
    [4, 5],
  ]) {
    await page.mouse.click(...(await square(page, row, column)));
  }
  assert.match(await expectWin(page), /6 steps/);
});

pageTest(
  "swipes win on a phone",
  async ({ page, open, browser }) => {
    await open("crates");
    const touch = await browser.newCDPSession(page);
    const [x, y] = await square(page, 4, 4);
    const ways = { u: [0, -60], r: [60, 0], d: [0, 60] };
    for (const [dx, dy] of [..."urdruu"].map((letter) => ways[letter])) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + dx, y: y + dy }] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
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
});

pageTest("a room of 200×200 fits the screen and plays", async ({ page, open }) => {
  await open("crates", { position: "200#|#@$.195-#|197(#198-#|)200#" });
  const { y, height } = await page.locator(".crates-room canvas").boundingBox();
  assert.ok(height >= 400 && y + height <= page.viewportSize().height);
  await press(page, "k i l");
  assert.match(await expectWin(page), /3 steps/);
});
