// Real keys, clicks and the real clipboard, used as a newcomer would.

import assert from "node:assert/strict";

import { command, expectStat, expectWin, pageTest, press, ready } from "./harness.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const toast = (page, text) => page.locator("#toast", { hasText: text }).waitFor();
const centres = (page) =>
  page.evaluate(() => [4, 22].map((at) => document.querySelector(`.cube-net [data-facelet="${at}"]`).dataset.colour));

async function paste(page, text, action = "Start from the position") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control+v");
  assert.equal(await page.getByRole("textbox").inputValue(), text);
  await click(page, action);
}

/** Presses keys of another layout, each given as what it types and where it lies. */
async function type(page, keys, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const [key, code] of keys.split(" ").map((both) => both.split(":"))) {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
}

pageTest(
  "a paste is taken whole or refused, and a copy or a link comes back as it was",
  async ({ page, open }) => {
    await open("cube", { position: "x2 R U" });
    assert.deepEqual(await centres(page), ["3", "5"]);
    await paste(page, "R U F2 D\nL2 Q B U");
    await page.getByRole("alert").getByText("line 2").waitFor();
    await press(page, "Escape t");
    await expectStat(page, "turns", 1);
    await command(page, "Share and copy");
    await page.getByText("opens only on this computer").waitFor();
    await click(page, "Copy: Link to the position now");
    const link = await clipboard(page);

    await open("crates");
    await paste(page, link.replace(/\/\/[^/]*/, "//example.org"));
    await page.locator(".cube-net").waitFor();
    await ready(page);
    assert.deepEqual(await centres(page), ["3", "5"]);

    await open("crates", { position: "########|#@--$-.#|########" });
    await press(page, "d d Control+c");
    await toast(page, "copied");
    assert.equal(await clipboard(page), "########\n#  @$ .#\n########\n");
    await paste(
      page,
      ["#@$.#", "#.$@#", "#@$ .#"]
        .map((row) => `${"#".repeat(row.length)}\n${row}\n${"#".repeat(row.length)}\n`)
        .join("\n"),
    );
    await page.getByRole("dialog", { name: "Rooms" }).getByText("3 rooms").waitFor();
  },
  CLIPBOARD,
);

pageTest(
  "Copy needs no secure page, and a link leaves the picture to be memorised",
  async ({ page, open, browser }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await open("slide");
    await press(page, "Space");
    await page.getByRole("button", { name: "Peek" }).waitFor();
    await command(page, "Share and copy");
    await click(page, "Copy: Link to the start of this game");
    const friend = await browser.newPage();
    await open("", {}, friend);
    await friend.goto(await clipboard(friend));
    await friend.getByText("Memorise it").waitFor();
  },
  CLIPBOARD,
);

pageTest("keys go to the board after a dialog or a click, on any layout", async ({ page, open }) => {
  await open("warp");
  await press(page, "Escape");
  for (const name of ["Choose", "Menu"]) {
    await click(page, name);
    await click(page, "Close");
  }
  await press(page, "2 Space 5 Space r Space 3");
  await expectStat(page, "swaps", 1);
  assert.equal(await page.locator("dialog[open]").count(), 0);
  await type(page, 'é:Digit2 (:Digit5 r:KeyR ":Digit3');
  await expectStat(page, "swaps", 2);
  await type(page, "я:KeyZ");
  await expectStat(page, "swaps", 1);
  await type(page, "я:KeyZ", 2);
  await expectStat(page, "swaps", 0);
  await type(page, "y:KeyZ");
  await expectStat(page, "swaps", 1);

  await open("crates", { position: "###|#.#|#$#|#@#|###" });
  await type(page, "ц:KeyW");
  await expectWin(page);
});

pageTest("Esc drops what is being dragged", async ({ page, open }) => {
  for (const [puzzle, unit, from, to] of [
    ["warp", "swaps", [0.2, 0.25], [0.5, 0.25]],
    ["cube", "turns", [0.2, 0.45], [0.4, 0.5]],
  ]) {
    await open(puzzle);
    await press(page, "Escape");
    const box = await page.locator(".stage").boundingBox();
    const at = ([x, y]) => [box.x + x * box.width, box.y + y * box.height];
    for (const dropped of [true, false]) {
      await page.mouse.move(...at(from));
      await page.mouse.down();
      await page.mouse.move(...at(to), { steps: 4 });
      if (dropped) await press(page, "Escape");
      await page.mouse.up();
    }
    await press(page, "z z");
    await toast(page, "nothing to undo");
    await press(page, "y y");
    await toast(page, "nothing to redo");
    await expectStat(page, unit, puzzle === "cube" ? "[12]" : 1);
    await press(page, "z");
    await expectStat(page, unit, 0);
  }
});

pageTest("quarter turns merge, and the toolbar names the keys that work", async ({ page, open }) => {
  await open("cube", { position: "U R2 F2" });
  await press(page, "d");
  await command(page, "Settings");
  await page.getByRole("combobox", { name: "Keys" }).selectOption("letters");
  await press(page, "Escape");
  await page.locator(".tool", { hasText: "UndoCtrl+Z" }).waitFor();
  await press(page, "r 2 u '");
  assert.match(await expectWin(page), /3 turns/);
  await press(page, "0");
  await toast(page, "solved");
});

pageTest(
  "a playback holds still under the mouse, steps back on undo, and outlasts a reload",
  async ({ page, open }) => {
    await open("cube", { position: "L B' R U F" });
    await paste(page, "F' U' // two\nR' B L' // done", "Step through");
    const list = page.getByRole("list", { name: "All the moves" });
    assert.equal((await list.getByRole("listitem").allInnerTexts()).join(" "), "F' U' two R' B L' done");
    const { x, y } = await page.getByRole("button", { name: "Step forward" }).boundingBox();
    for (let clicks = 1; clicks <= 6; clicks++) {
      await page.mouse.click(x + 20, y + 20);
      await expectStat(page, "turns", Math.min(clicks, 5));
    }
    assert.match(await expectWin(page), /Solved/i);
    await press(page, "z z");
    await expectStat(page, "turns", 3);
    await page.reload();
    await list.locator("[aria-current]", { hasText: "B" }).waitFor();
    await list.getByText("L'").click();
    await expectStat(page, "turns", 4);
    await click(page, "Take over");
    await list.waitFor({ state: "detached" });

    await click(page, "Unscramble");
    await list.waitFor();
    await press(page, "Space");
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    await click(page, "Unscramble");
    await page.locator(".playback").getByText("Solved!").waitFor();
  },
  CLIPBOARD,
);

pageTest(
  "in the painter, a number after a click only chooses a paint, and arrows follow the net",
  async ({ page, open }) => {
    await open("cube", { position: "R R'" });
    await command(page, "Make your own position");
    await page.getByText("nothing to play").waitFor();
    assert.ok(await page.getByRole("button", { name: "Play it" }).isDisabled());
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await page.getByRole("button", { name: "Front row 1, column 3" }).click();
    await press(page, "6");
    assert.equal(await focused(), "Front row 1, column 3: white");
    await press(page, "ArrowRight Space");
    assert.equal(await focused(), "Right row 1, column 1: blue");
    await press(page, "ArrowLeft ArrowUp");
    assert.equal(await focused(), "Top row 3, column 3: white");
  },
);
