import assert from "node:assert/strict";

import { SIZES, expectAccessible, expectLegible, expectStat, pageTest, press } from "./harness.js";

/** It lacks one Sune. */
const SUNE = "R U2 R' U' R U' R'";

const panel = (page) => page.getByRole("complementary", { name: "Learn" });
const expectWords = (page, hasText) => panel(page).filter({ hasText }).waitFor();
const expectMove = (page, move) => page.locator(".learn-moves [aria-current]", { hasText: move }).waitFor();
const choose = (page, name) => page.getByRole("button", { name }).click();

/** Drags across the 3D cube, from one facelet to another. */
async function drag(page, ...facelets) {
  const boxes = facelets.map((at) => page.locator(`.cube-scene [data-facelet="${at}"]`).boundingBox());
  const [from, to] = (await Promise.all(boxes)).map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

pageTest(
  "the Cube's first lesson is taken from the home page by dragging along the arrows",
  async ({ page, server }) => {
    await page.goto(server.url);
    await page.getByRole("link", { name: "Learn The Cube" }).click();
    for (const heading of ["Centres", "Edges", "Corners"]) {
      await page.getByRole("heading", { name: heading }).waitFor();
      await choose(page, "Next");
    }
    for (const [move, from, to] of [
      ["R", 26, 20],
      ["U'", 2, 0],
      ["y", 26, 24],
      ["F2", 9, 15],
      ["F", 9, 15],
    ]) {
      await expectMove(page, new RegExp(`^${move}$`));
      await drag(page, from, to);
    }
    await choose(page, "Deal me one");
    await expectWords(page, "White cross");
    await expectLegible(page);
  },
  SIZES["320×568"],
);

pageTest("help comes in three presses, broken work leads back, and a reload loses nothing", async ({ page, open }) => {
  await open("cube", { position: SUNE });
  await choose(page, "Learn");
  await page.locator('.learn-stages [aria-current="step"]', { hasText: "Top face" }).waitFor();
  assert.equal(await page.locator('.cube-net [data-light="lit"]').count(), 12);
  await choose(page, "What to aim for");
  await expectWords(page, "Make the whole top white.");
  await choose(page, "How to do it");
  await expectWords(page, "Sune");
  assert.equal(await page.locator(".cube-arrow").count(), 0);
  await choose(page, "Show the moves");
  await expectMove(page, "R");
  await expectAccessible(page);
  await press(page, "t");
  await expectMove(page, "U");
  await press(page, "3 t");
  await page.locator(".learn-remark.warning").waitFor();
  await page.reload();
  await choose(page, "Go back");
  await expectMove(page, "U");
  await page.locator(".cube-scene .cube-arrow").first().waitFor();
  await press(page, "Escape");
  await panel(page).waitFor({ state: "hidden" });
  assert.equal(await page.locator("[data-light], .cube-arrow").count(), 0);
});

pageTest("a case of CFOP is practised, and the list shows that it was managed alone", async ({ page, open }) => {
  await open("cube", { position: SUNE, learn: 1 });
  await choose(page, "Practice");
  await page.getByRole("radio", { name: "CFOP" }).check();
  await page.getByText("0 of 21").click();
  await expectAccessible(page);
  await choose(page, /^H perm/);
  await page.getByRole("heading", { name: "PLL" }).waitFor();
  // The help is read in one round, and the moves are made from memory in the next.
  await press(page, ". . .");
  await expectMove(page, /./);
  const moves = await page.locator(".learn-moves li").allTextContents();
  await page.evaluate(async () => (await import("./shell/settings.js")).setSetting("cube.keys", "letters"));
  await press(page, "Home");
  for (const [letter, amount] of moves) await press(page, `${letter.toLowerCase()} ${amount ?? "Shift"}`);
  await expectWords(page, "all alone!");
  await press(page, "o");
  await page.getByText("1 of 21 managed alone").waitFor();
});

pageTest("a newcomer to Brain Warp is offered the lesson, which leads back to the board", async ({ page, open }) => {
  await open("warp");
  await choose(page, "First lesson");
  await page.locator(".warp-arrow").waitFor();
  await press(page, "1 3 r 3");
  await page.locator(".learn-remark.warning").waitFor();
  await press(page, "Backspace");
  await expectMove(page, "12R1");
  await choose(page, "Skip");
  await page.locator(".subtitle", { hasText: "1983" }).waitFor();
  await page.locator(".warp-destination").first().waitFor();
});

pageTest("a hint in Crates walks to the next push, and Learn explains the journey", async ({ page, open }) => {
  await open("crates", { position: "######|#--$.#|#@---#|######" });
  await press(page, "h");
  await page.locator(".notice.hint", { hasText: "Push right" }).waitFor();
  await expectStat(page, "steps", 2);
  await press(page, "F2");
  await expectWords(page, "Fill a target");
  await press(page, ". . .");
  await expectMove(page, /./);
  await press(page, ",");
  await expectWords(page, "Solved");
});

for (const [size, options] of Object.entries(SIZES)) {
  pageTest(
    `Learn is legible at ${size}`,
    async ({ page, open }) => {
      for (const [puzzle, position, lit] of [
        ["slide", "4 1 2/0 5 3/7 8 6", ".slide-destination"],
        ["lock", "VHVV/VHVV/HHHH/VHVV", "[data-destination]"],
      ]) {
        await open(puzzle, { position, learn: 1 });
        await page.locator(lit).first().waitFor();
        await expectLegible(page);
        await press(page, ". . .");
        await expectMove(page, /./);
        await expectLegible(page);
      }
    },
    options,
  );
}
