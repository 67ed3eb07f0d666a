// Photos and pictures on their way in and out.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, command, downloaded, dropFile, pageTest, press, profile, run } from "./harness.js";

const OWL = readFileSync(new URL("../../assets/pictures/owl.png", import.meta.url));

const click = (page, name) => page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
const expectToast = (page, text) => page.locator("#toast", { hasText: text }).waitFor();
const titles = async (page) => (await profile(page, "pictures")).map(({ title }) => title);

/** A BMP file of seeded noise, which any shrinking blurs and no format compresses. The width is a multiple of 4. */
function noise(width, height) {
  const file = Buffer.alloc(54 + 3 * width * height);
  file.write("BM");
  [file.length, 0, 54, 40, width, height, 1 | (24 << 16)].forEach((field, at) => file.writeUInt32LE(field, 2 + 4 * at));
  let state = 1;
  for (let at = 54; at < file.length; at++) file[at] = (state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 24;
  return file;
}

async function convert(page, name, bytes) {
  await dropFile(page, name, bytes, "image/bmp");
  await page.locator(".studio-face img[src]").waitFor();
}

pageTest("a zoomed crop is the command line's, and a page to send keeps no copy", async ({ page, open, folder }) => {
  const [photo, out] = [join(folder, "wide.bmp"), join(folder, "out.png")];
  writeFileSync(photo, noise(2048, 128));
  run("picture", "convert", photo, "--crop", "1008,48,32", "--colours", "full", "--out", out);
  await open("slide");
  await convert(page, "wide.bmp", readFileSync(photo));
  await page.getByLabel("Colours").selectOption("full");
  await page.getByLabel("Zoom").fill("67");
  const exported = await downloaded(page, folder, () => click(page, "Export PNG"));
  assert.ok(readFileSync(exported).equals(readFileSync(out)));
  await page.locator(`.studio-face img[src$="${readFileSync(out, "base64")}"]`).waitFor();
  await downloaded(page, folder, () => click(page, "Write a puzzle to send"));
  assert.deepEqual(await titles(page), []);
});

pageTest(
  "a pinch zooms the crop",
  async ({ page, open, browser }) => {
    await open("slide");
    await convert(page, "small.bmp", noise(64, 64));
    const { x, y, width } = await page.locator(".studio-photo").boundingBox();
    const fingers = await browser.newCDPSession(page);
    const touch = (type, apart) => {
      const touchPoints = apart
        ? [-1, 1].map((way) => ({ x: x + width / 2 + (way * apart) / 2, y: y + width / 2 }))
        : [];
      return fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 40);
    for (const apart of [60, 80]) await touch("touchMove", apart);
    await touch("touchEnd");
    await page.waitForFunction(() => Math.round(document.querySelector("[type=range]").valueAsNumber) === 33);
    const square = await page.locator(".studio-square").boundingBox();
    assert.ok(Math.abs(square.width - width / 2) < 4 && Math.abs(square.x - x - width / 4) < 4);
  },
  PHONE,
);

pageTest("an exported picture comes back as it was, and the noisiest one plays", async ({ page, open, folder }) => {
  const [photo, out] = [join(folder, "noise.bmp"), join(folder, "noise.png")];
  writeFileSync(photo, noise(256, 256));
  run("picture", "convert", photo, "--size", "256", "--colours", "full", "--out", out);
  await open("slide");
  await convert(page, "noise.png", readFileSync(out));
  await click(page, "Save and play");
  await page.waitForURL(/png/);
  const [{ png }] = await profile(page, "pictures");
  assert.ok(png === readFileSync(out, "base64") && png.length > 256 << 10);
});

pageTest("a picture that came with a game can be kept", async ({ page, open }) => {
  const png = OWL.toString("base64");
  await open("slide", { position: "1 2 3/4 5 6/7 0 8", look: JSON.stringify({ picture: { png } }) });
  await press(page, "f");
  await click(page, "Keep among your pictures…");
  await page.getByLabel("Name").fill("Gift");
  await press(page, "Enter");
  await page.getByRole("button", { name: "Options for Gift" }).waitFor();
  assert.equal(await page.getByText("In this game").count(), 0);
  assert.deepEqual(await profile(page, "pictures"), [{ title: "Gift", png }]);
});

pageTest("a file that is dropped on a dialog never reaches the game behind it", async ({ page, open }) => {
  const rooms = "#####\n#@$.#\n#####\n";
  await open("slide");
  const link = page.url();
  await press(page, "e");
  await page.locator(".studio-easel").waitFor();
  await dropFile(page, "bird.png", OWL, "image/png");
  await page.getByRole("button", { name: "Slot: bird" }).waitFor();
  await dropFile(page, "rooms.xsb", rooms);
  await expectToast(page, "not a PNG");
  assert.deepEqual([page.url(), await page.getByRole("dialog").count()], [link, 1]);

  await open("crates");
  await command(page, "Make your own position");
  await page.getByRole("dialog", { name: "Room editor" }).waitFor();
  await dropFile(page, "rooms.xsb", rooms);
  await expectToast(page, "“Room editor” takes no files");
  assert.equal(await page.getByRole("dialog").count(), 1);
});

pageTest("the clock stands while a dialog is open", async ({ page, open }) => {
  await page.clock.install();
  await open("slide", { position: "4 1 3/7 2 6/0 5 8", look: JSON.stringify({ face: "numbers" }) });
  await press(page, "ArrowDown e");
  await page.locator(".studio-easel").waitFor();
  await page.clock.runFor(300);
  await page.clock.fastForward("30:00");
  await press(page, "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.clock.runFor(300);
  await page.clock.fastForward("10:00");
  await page.locator('[data-stat="time"] dd', { hasText: /^10:/ }).waitFor();
});
