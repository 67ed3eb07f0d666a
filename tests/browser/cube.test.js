import assert from "node:assert/strict";

import { MOVING, PHONE, command, expectAccessible, expectStat, expectWin, pageTest, press } from "./harness.js";

const history = (page) => page.getByRole("list", { name: "History" }).getByRole("listitem");

/** Waits until the history lists exactly these turns. */
const expectHistory = (page, turns) =>
  page.waitForFunction(
    (turns) => [...document.querySelectorAll(".cube-turns li")].map((turn) => turn.textContent).join(" ") === turns,
    turns,
  );

/** The middle of a facelet on the 3D cube, which must be at rest. */
const middle = (page, facelet) =>
  page.evaluate((facelet) => {
    const box = document.querySelector(`.cube-scene [data-facelet="${facelet}"]`).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, facelet);

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

pageTest(
  "the Cube is won by selecting faces and pressing t and r",
  async ({ page, open }) => {
    await open("cube", { position: "R U' F" });
    await expectAccessible(page);
    await press(page, "r ArrowUp t 2 r");
    assert.match(await expectWin(page), /3 turns/);
    await expectAccessible(page);
  },
  MOVING,
);

pageTest(
  "the Cube is won by dragging faces and slices, also from behind",
  async ({ page, open }) => {
    await open("cube", { position: "B R U'" });
    const at = {};
    for (const facelet of [18, 19, 20, 25, 26]) at[facelet] = await middle(page, facelet);
    await drag(page, at[19], at[25]);
    await expectHistory(page, "B R U' M");
    await drag(page, at[25], at[19]);
    await drag(page, at[20], at[18]);
    await drag(page, at[20], at[26]);
    await expectHistory(page, "B");

    const { x, y, width } = await page.locator(".cube-scene").boundingBox();
    await drag(page, { x: x + width - 4, y: y + 4 }, { x: x + width / 2, y: y + 4 });
    await page.locator('.cube-scene [data-facelet="49"]').waitFor();
    await drag(page, await middle(page, 11), await middle(page, 17));
    await expectWin(page);
    await expectStat(page, "turns", 3);
  },
  MOVING,
);

pageTest(
  "the Cube is won by touch",
  async ({ page, open, browser }) => {
    await open("cube", { position: "L' U'" });
    const touch = await browser.newCDPSession(page);
    const [from, over, to] = [await middle(page, 20), await middle(page, 19), await middle(page, 18)];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [over, to]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    // To Chromium, a finger that lifts at speed is a fling. The next tap then only stops that, and makes no click.
    await page.waitForTimeout(100);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectHistory(page, "L'");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Left face" }).tap();
    await page.getByRole("button", { name: "Turn clockwise" }).tap();
    await expectWin(page);
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("Unscramble halts on h, returns control on r, and ends on a solved cube", async ({ page, open }) => {
  await open("cube");
  assert.equal(await history(page).count(), 7);
  await press(page, "u");
  await page.getByRole("group", { name: "Unscrambling" }).waitFor();
  await press(page, "h");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await press(page, "r");
  await page.getByRole("group", { name: "Unscrambling" }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Unscramble", exact: true }).click();
  await expectWin(page);
  await expectStat(page, "turns", 7);
});

pageTest("a setting switches the keys to cubers' letters", async ({ page, open }) => {
  await open("cube", { position: "R U'" });
  await command(page, "Settings");
  await page.getByRole("combobox", { name: "Keys" }).selectOption("letters");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await press(page, "u y Shift+F");
  await expectWin(page);
  await expectHistory(page, "R y F'");
});
