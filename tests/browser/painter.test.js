import assert from "node:assert/strict";

import {
  command,
  expectAccessible,
  expectStat,
  expectWin,
  pageTest,
  press,
  profile,
  ready,
  run,
  storing,
} from "./harness.js";

const dialog = (page) => page.getByRole("dialog", { name: "Your own position" });
const click = (page, name) => dialog(page).getByRole("button", { name, exact: true }).click();
const cells = (page) => dialog(page).locator("button.paint-cell");
const painted = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(": ")[1]));

/** Opens the painter, and gives what its cells hold. */
async function openPainter(page) {
  await command(page, "Make your own position");
  await dialog(page).waitFor();
  return painted(page);
}

async function expectDrafts(page, count) {
  while ((await profile(page, "drafts", "position")).length !== count) await page.waitForTimeout(20);
}

pageTest("the painter points at a fault, and takes the mended position", async ({ page, open }) => {
  for (const puzzle of ["slide", "warp", "lock"]) {
    const size = puzzle === "lock" ? ["--size", "3x3"] : [];
    await open(puzzle, { position: run("new", puzzle, "--seed", "paint", ...size) });
    await command(page, "Make your own position");
    await dialog(page).getByText("This can be solved").waitFor();
    const cells = dialog(page).locator("button.paint-cell");
    const first = (await cells.first().getAttribute("aria-label")).split(": ")[1];
    const spoil = { slide: "Space ArrowRight Space", warp: first === "black" ? "2" : "1", lock: "Space" }[puzzle];
    await press(page, spoil);
    await dialog(page).locator("button.paint-cell[data-fault]").first().waitFor();
    assert.ok(await page.getByRole("button", { name: "Play it" }).isDisabled());
    await expectAccessible(page);
  }
  await press(page, "Space");
  await page.getByRole("button", { name: "Play it" }).click();
  await page.locator(".subtitle", { hasText: "Painted 3×3" }).waitFor();
});

pageTest("a real cube is painted in its own colours and followed turn by turn", async ({ page, open }) => {
  await open("cube");
  await command(page, "Make your own position");
  await page.getByRole("button", { name: "Clear" }).click();
  await dialog(page).getByText("54 left to paint").waitFor();
  const paints = { U: 6, R: 2, F: 4, D: 1, L: 5, B: 3 };
  const afterR = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
  await dialog(page).locator("button.paint-cell").first().focus();
  await press(page, "ArrowRight ArrowLeft");
  await press(page, [...afterR].map((face) => paints[face]).join(" "));
  await page.getByRole("button", { name: "Show me how" }).click();
  await page.getByText("the blue centre on top and the yellow centre facing you").waitFor();
  await page.locator(".playback", { hasText: "the right face counter-clockwise" }).waitFor();
  await page.locator(".subtitle", { hasText: "Painted" }).waitFor();
  await page.locator(".cube-arrow").first().waitFor();
  await page.getByRole("button", { name: "Step forward" }).click();
  await expectStat(page, "turns", 1);
  await press(page, "Escape");
  await expectWin(page);
});

pageTest("each painter's work outlasts a click beside it, Esc and a reload", async ({ page, open }) => {
  const strokes = { cube: "3 3 4 4", warp: "1 1 2 2", slide: "Space ArrowRight Space", lock: "Space" };
  for (const [puzzle, keys] of Object.entries(strokes)) {
    await open(puzzle, { position: run("new", puzzle, "--seed", "paint") });
    const board = await openPainter(page);
    await storing(page, "drafts", () => press(page, keys));
    const work = await painted(page);
    assert.notDeepEqual(work, board);
    await page.mouse.click(5, 5);
    assert.deepEqual(await painted(page), work);
    await press(page, "Escape");
    assert.deepEqual(await openPainter(page), work);
    await page.reload();
    await ready(page);
    assert.deepEqual(await openPainter(page), work);
    await page.locator("#toast", { hasText: "the position that you left" }).waitFor();
    await click(page, "Start afresh");
    assert.deepEqual(await painted(page), await press(page, "Escape").then(() => openPainter(page)));
    assert.notDeepEqual(await painted(page), work);
    await expectDrafts(page, 0);
  }
  assert.equal((await profile(page, "trash")).length, 4);
});

pageTest("the painter undoes and redoes every stroke, and Clear", async ({ page, open }) => {
  await open("cube");
  const board = await openPainter(page);
  await press(page, "2 3");
  const work = await painted(page);
  await click(page, "Clear");
  await dialog(page).getByText("54 left to paint").waitFor();
  await press(page, "Control+z");
  assert.deepEqual(await painted(page), work);
  await dialog(page).getByRole("button", { name: "Undo" }).dblclick();
  assert.deepEqual(await painted(page), board);
  await press(page, "y y y z");
  assert.deepEqual(await painted(page), work);
  await press(page, "z");
  await click(page, "Redo");
  await press(page, "Escape");
  assert.deepEqual(await openPainter(page), work);
  await expectStat(page, "turns", 0);
});

pageTest("a painted game is named by its size, and ends its draft", async ({ page, open }) => {
  await open("lock", { position: "HVVH/VHVH/VVHH/HHHV" });
  const board = await openPainter(page);
  await cells(page).first().dblclick();
  assert.deepEqual(await painted(page), board, "both clicks turn the key");
  await storing(page, "drafts", () => cells(page).nth(1).click());
  await click(page, "Play it");
  await page.locator(".subtitle", { hasText: "Painted 4×4" }).waitFor();
  await expectDrafts(page, 0);
});

pageTest("two tabs each keep their painting, and a faulty paste is shown as it is", async ({ page, open, browser }) => {
  const position = "1 2 3/4 5 6/7 0 8";
  const other = await browser.newPage();
  await open("slide", { position });
  await openPainter(page);
  await storing(page, "drafts", () => press(page, "Space ArrowRight Space"));
  await open("slide", { position }, other);
  await openPainter(other);
  await storing(page, "drafts", () => press(page, "Space ArrowRight Space"));
  await storing(page, "drafts", () => press(other, "Space ArrowDown Space"));
  for (const tab of [page, other]) {
    const work = await painted(tab);
    await tab.reload();
    await ready(tab);
    assert.deepEqual(await openPainter(tab), work);
  }

  await press(page, "Escape");
  await command(page, "Paste a position");
  await page.getByRole("textbox").fill("1 2 3/4 5 6/8 7 0");
  await page.getByRole("button", { name: /position/ }).click();
  await dialog(page).waitFor();
  assert.deepEqual((await painted(page)).slice(6), ["piece 8", "piece 7", "the gap"]);
});
