import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { MOVING, PHONE, command, expectAccessible, expectStat, expectWin, pageTest, press } from "./harness.js";

// Piece 1 is missing, and DDRR solves it.
const position = "2 3 6/4 5 9/7 8 0";
const piece = (page, number) => page.locator(`.slide-piece[data-piece="${number}"]`);
const recipeOf = (page) => JSON.parse(new URLSearchParams(page.url().split("?")[1]).get("recipe"));

/** The middle of a cell of the 3×3 board, counted from 1. */
async function middle(page, row, column) {
  const { x, y, width, height } = await page.locator(".slide-tray").boundingBox();
  return [x + ((column - 0.5) * width) / 3, y + ((row - 0.5) * height) / 3];
}

pageTest(
  "the picture waits whole, and is then won by keys",
  async ({ page, open }) => {
    await open("slide", { position });
    await page.getByRole("img", { name: "The whole picture" }).waitFor();
    await expectAccessible(page);
    await press(page, "Space");
    await piece(page, 1).waitFor({ state: "hidden" });
    await press(page, "ArrowUp ArrowDown");
    await expectStat(page, "moves", 1);
    await page.reload();
    await page.getByRole("img", { name: "Row 2: 4, 5, gap." }).waitFor();
    await expectAccessible(page);
    await press(page, "s ArrowRight ArrowRight");
    assert.match(await expectWin(page), /4 moves/);
    await piece(page, 1).waitFor();
    await expectAccessible(page);
  },
  MOVING,
);

pageTest("a swipe and a click each slide a whole line", async ({ page, open }) => {
  await open("slide", { position });
  await page.getByRole("button", { name: "Shuffle" }).click();
  await page.mouse.move(...(await middle(page, 1, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, 2, 3)), { steps: 4 });
  await page.mouse.up();
  await expectStat(page, "moves", 2);
  await page.mouse.click(...(await middle(page, 1, 1)));
  assert.match(await expectWin(page), /4 moves/);
});

pageTest(
  "it is won by touch, and the largest board fits a phone",
  async ({ page, open }) => {
    await open("slide", { position });
    await page.touchscreen.tap(...(await middle(page, 2, 2)));
    await page.touchscreen.tap(...(await middle(page, 1, 3)));
    await page.touchscreen.tap(...(await middle(page, 1, 1)));
    assert.match(await expectWin(page), /4 moves/);
    await open("slide", { position: Array.from({ length: 2500 }, (_, cell) => (cell + 1) % 2500).join(" ") });
    const box = await page.locator(".slide-cabinet").boundingBox();
    assert.equal(await page.locator(".slide-piece").count(), 2500);
    assert.ok(box.x >= 0 && box.x + box.width <= PHONE.viewport.width && box.y + box.height <= PHONE.viewport.height);
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("the next game keeps the face, and follows the setting for the last piece", async ({ page, open }) => {
  await open("slide", { position });
  await command(page, "Choose a picture");
  await page.getByRole("button", { name: "Owl", exact: true }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Letters" }).click();
  for (const missing of ["last", undefined]) {
    await command(page, "Settings");
    await page.getByLabel("leave out the last piece").click();
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    const before = page.url();
    await press(page, "n");
    await page.waitForURL((url) => url.href !== before);
    assert.equal(recipeOf(page).with?.missing, missing);
    assert.equal(await piece(page, 16).textContent(), "P");
  }
});

pageTest("a link's own picture is shown, and a broken one gives way to numbers", async ({ page, open }) => {
  const png = readFileSync(new URL("../../assets/pictures/owl.png", import.meta.url), "base64");
  await open("slide", { position, look: JSON.stringify({ picture: { png } }) });
  await page.locator('.slide[style*="--border: rgb(217,128,58)"] .slide-tray[style*="image/png"]').waitFor();
  for (const picture of [{ png: "no picture" }, { png: png.slice(0, 40) }, "unknown"]) {
    await open("slide", { position, look: JSON.stringify({ picture }) });
    await page.locator('.slide-tray[data-face="numbers"]').waitFor();
  }
});
