import assert from "node:assert/strict";

import { MOVING, PHONE, command, expectAccessible, expectStat, expectWin, pageTest, press, ready } from "./harness.js";

/** Solved by `14c2 25r3`. */
const position = [
  "KCKK/KCKK/KCKK/KCKK WWWW/WWWW/BBBB/WWWW RRRR/RRRR/RRRR/RRRR",
  "CKCC/CKCC/CKCC/CKCC BBBB/BBBB/WWWW/BBBB YYYY/YYYY/YYYY/YYYY",
].join(" ");

const title = (page) => page.locator(".warp-title");
const square = (page, number) => page.locator(`[data-square="${number}"]`);
const tab = (page, number, line) => square(page, number).locator(`[data-tab="${line}"]`);
const block = (page, number, row, column) =>
  square(page, number)
    .locator(".warp-block")
    .nth(4 * (row - 1) + column - 1);

async function centre(locator) {
  const { x, y, width, height } = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
  return [x + width / 2, y + height / 2];
}

async function drag(page, first, ...stops) {
  await page.mouse.move(...(await centre(first)));
  await page.mouse.down();
  for (const stop of stops) await page.mouse.move(...(await centre(stop)), { steps: 3 });
  await page.mouse.up();
}

pageTest("Brain Warp opens with its title once, and then on request", async ({ page, open }) => {
  await open("warp");
  await page.getByText("Make each square one solid colour").waitFor();
  await press(page, "q 2 5 r 3");
  await expectStat(page, "swaps", 1);
  assert.match(await square(page, 1).getAttribute("aria-label"), /Row 1: black, blue, yellow, red/);
  await page.reload();
  await ready(page);
  assert.equal(await title(page).count(), 0);
  await command(page, "Title and directions");
  await expectAccessible(page);
  await title(page).click();
  assert.equal(await title(page).count(), 0);
});

pageTest(
  "Brain Warp is won by keys, slips and all",
  async ({ page, open }) => {
    await open("warp", { position });
    await press(page, "1 Space 4 Space c Space 2");
    await expectStat(page, "swaps", 1);
    await expectAccessible(page);
    await press(page, "3 Escape 2 2 7 6 Backspace 5 R 5 3");
    assert.match(await expectWin(page), /2 swaps/);
    await page.locator(".warp-typed", { hasText: "Brain unwarped in 2 swaps!" }).waitFor();
    await expectAccessible(page);
  },
  MOVING,
);

pageTest(
  "Brain Warp is won by dragging tabs and blocks",
  async ({ page, open }) => {
    await open("warp", { position });
    await title(page).click();
    await drag(page, tab(page, 3, "row 1"), block(page, 3, 4, 4));
    await drag(page, tab(page, 1, "column 2"), square(page, 4));
    await expectStat(page, "swaps", 1);
    await drag(page, block(page, 2, 3, 1), block(page, 2, 3, 3), square(page, 5));
    assert.match(await expectWin(page), /2 swaps/);
  },
  MOVING,
);

pageTest(
  "Brain Warp is won by touch",
  async ({ page, open }) => {
    const tap = async (locator) => page.touchscreen.tap(...(await centre(locator)));
    await open("warp", { position });
    await title(page).tap();
    await tap(block(page, 1, 1, 2));
    await tap(block(page, 1, 1, 2));
    await tap(square(page, 4));
    await expectStat(page, "swaps", 1);
    await tap(tab(page, 5, "row 3"));
    await tap(square(page, 2));
    assert.match(await expectWin(page), /2 swaps/);
  },
  { ...PHONE, colorScheme: "dark" },
);
