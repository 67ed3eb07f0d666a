import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import {
  PHONE,
  PROGRAM,
  command,
  downloaded,
  dropFile,
  expectAccessible,
  expectStat,
  pageTest,
  press,
  profile,
  ready,
  run,
  storing,
} from "./harness.js";

const OWL = readFileSync(new URL("../../assets/pictures/owl.png", import.meta.url));
const [NIGHT, CORAL, CREAM, MINT] = ["29,26,58", "255,123,92", "255,240,194", "95,212,196"];

const click = (page, name) => page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
const expectToast = (page, text) => page.locator("#toast", { hasText: text }).waitFor();
const expectClosed = (page, name) => page.locator(`dialog[aria-label="${name}"]`).waitFor({ state: "detached" });

/** The colour of one pixel of a canvas or an image. */
const pixel = (locator, x, y) =>
  locator.evaluate(
    async (source, [x, y]) => {
      await source.decode?.();
      const context = new OffscreenCanvas(256, 256).getContext("2d");
      context.drawImage(source, 0, 0);
      return context.getImageData(x, y, 1, 1).data.slice(0, 3).join();
    },
    [x, y],
  );

async function openEditor(page) {
  await press(page, "e");
  await page.locator(".studio-easel").waitFor();
}

/** Waits until the editor shows this colour at its cursor's first place. */
async function expectDot(page, colour) {
  const deadline = Date.now() + 10_000;
  const dot = () => pixel(page.locator(".studio-easel"), 16, 16);
  while ((await dot()) !== colour && Date.now() < deadline) await page.waitForTimeout(20);
  assert.equal(await dot(), colour);
}

const save = (page) => storing(page, "pictures", () => press(page, "s"));

/** The ink at that place in each saved picture, counted from 1 as the keys are. */
const savedDots = (page) =>
  page.evaluate(async () => {
    const { ownPictures, study } = await import("./studio/library.js");
    const dots = {};
    for (const { title, png } of await ownPictures()) {
      dots[title] = 1 + Number((await study({ png }, { rows: 4, columns: 4 })).sketch.pixels[16 * 32 + 16]);
    }
    return dots;
  });

/** Opens a picture of the gallery in the editor. */
async function edit(page, title) {
  await page.getByRole("button", { name: "Picture", exact: true }).click();
  await page.getByRole("button", { name: `Options for ${title}`, exact: true }).click();
  await click(page, "Edit");
  await page.getByRole("button", { name: `Slot: ${title}` }).waitFor();
}

const draftRows = (page) => page.locator(".studio-drafts li:has(canvas)");

/** A JPEG that is stored with red left of blue, and tagged to be turned clockwise: red above blue. */
async function sidewaysJpeg(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(1500, 900);
    const context = canvas.getContext("2d");
    context.fillStyle = context.createLinearGradient(600, 0, 900, 0);
    ["red", "blue"].forEach((colour, stop) => context.fillStyle.addColorStop(stop, colour));
    context.fillRect(0, 0, 1500, 900);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
  });
  const exif = "ffe10022 457869660000 49492a0008000000 0100 1201 0300 01000000 06000000 00000000";
  return Buffer.from([0xff, 0xd8, ...Buffer.from(exif.replaceAll(" ", ""), "hex"), ...bytes.slice(2)]);
}

/** An exported page's board, in the notation. */
async function positionOf(page) {
  const label = await page.locator("#tray").getAttribute("aria-label");
  const rows = [...label.matchAll(/: (.*?)\./g)].map(([, row]) => row.replace("gap", "0").replaceAll(",", ""));
  return rows.join("/");
}

/** Solves a 3×3 board by breadth-first search. */
function solve(position) {
  const paths = new Map([[position.replace(/\D/g, ""), ""]]);
  for (const [tiles, path] of paths) {
    if ([...tiles].every((tile, cell) => tile === "0" || +tile === cell + 1)) return path;
    const gap = tiles.indexOf("0");
    const movers = { U: gap + 3, D: gap - 3, L: gap % 3 < 2 ? gap + 1 : -1, R: gap % 3 > 0 ? gap - 1 : -1 };
    for (const [way, cell] of Object.entries(movers).filter(([, cell]) => tiles[cell])) {
      const next = [...tiles].with(gap, tiles[cell]).with(cell, "0").join("");
      if (!paths.has(next)) paths.set(next, path + way);
    }
  }
  assert.fail(`${position} has no solution`);
}

pageTest("a rotated JPEG dropped on the home page is cropped and played", async ({ page, open }) => {
  await open("");
  await dropFile(page, "phone.heic", "\0\0\0\x18ftypheic", "image/heic");
  assert.match(await page.getByRole("alert").innerText(), /HEIC files are not supported/);
  await dropFile(page, "holiday.jpg", await sidewaysJpeg(page), "image/jpeg");
  const preview = page.locator(".studio-face img[src]");
  const hue = async (x, y) => ((await pixel(preview, x, y)).split(",")[0] > 128 ? "red" : "blue");
  assert.deepEqual([await hue(29, 2), await hue(2, 29)], ["red", "blue"]);
  await page.getByText("pieces are identical").waitFor();
  await expectAccessible(page);

  await page.getByLabel("Zoom").fill("60");
  const { x, y, width } = await page.locator(".studio-photo").boundingBox();
  await page.mouse.click(x + width / 2, y + 5);
  await page.getByLabel("Colours").selectOption("full");
  await page.getByText("16 pieces are identical").waitFor();
  await click(page, "Save and play");
  await page.waitForURL(/png/);
  await page.locator(".slide-twin").nth(15).waitFor({ state: "attached" });
  await press(page, "f");
  assert.match(await pixel(page.getByRole("button", { name: "holiday", exact: true }).locator("img"), 2, 29), /^25/);
});

pageTest("playing a photo leaves the game in progress to be continued", async ({ page, open }) => {
  await open("slide", { position: "4 1 3/7 2 6/0 5 8" });
  await press(page, "Space ArrowDown");
  await expectStat(page, "moves", 1);
  await dropFile(page, "holiday.jpg", await sidewaysJpeg(page), "image/jpeg");
  await page.locator(".studio-face img[src]").waitFor();
  await click(page, "Save and play");
  await page.waitForURL(/png/);
  const { unfinished } = await profile(page, "home", Date.now());
  assert.ok(unfinished.some(({ summary }) => summary.title === "Position 3×3" && summary.length === 1));
});

pageTest("every key of the editor does its work, and a reload loses none", async ({ page, open, folder }) => {
  await open("slide");
  await openEditor(page);
  const canvas = page.locator(".studio-easel");
  const row = (y, ...xs) => Promise.all(xs.map((x) => pixel(canvas, x, y)));
  await page.getByText("16 pieces are identical").waitFor();
  await expectAccessible(page);

  await press(page, "2 Space Shift+ArrowRight 3 Space Shift+ArrowRight 4 Space Shift+ArrowRight Space 1 Space");
  assert.deepEqual(await row(16, 16, 17, 18, 19), [CORAL, CREAM, MINT, NIGHT]);
  await press(page, "ArrowLeft ArrowLeft ArrowRight ArrowUp ArrowUp ArrowDown");
  assert.deepEqual(await row(15, 15, 16, 17), [CORAL, CREAM, MINT]);
  await press(page, "4 f");
  assert.deepEqual(await row(15, 0, 15), [MINT, CORAL]);
  await press(page, "u");
  assert.deepEqual(await row(15, 0, 15), [NIGHT, CORAL]);
  await press(page, "r");
  assert.deepEqual(await row(15, 0, 15), [MINT, CORAL]);

  await press(page, "i 1");
  await page.locator(`.studio-proof[style*="--background: rgb(${MINT})"]`).waitFor();
  assert.deepEqual(await row(15, 0, 15, 16), [MINT, CORAL, CREAM]);
  await press(page, "2 c ArrowRight ArrowDown");
  await expectAccessible(page);
  await press(page, "Enter");
  await expectClosed(page, "Change the colour");
  const [changed] = await row(15, 15);
  assert.equal(changed, "255,148,66", "hsl(11 100% 68%) becomes hsl(26 100% 63%)");
  await press(page, "c ArrowUp Escape");
  await expectClosed(page, "Change the colour");

  await press(page, "n 7 Enter");
  await page.getByRole("button", { name: "Slot: 7" }).waitFor();
  await press(page, "s");
  await expectToast(page, "Saved as “7”");
  await press(page, "d");
  await page.reload();
  assert.deepEqual(await row(15, 15, 16), [MINT, MINT]);
  await press(page, "l");
  await page.getByText("14 pieces are identical").waitFor();
  assert.deepEqual(await row(15, 15, 16), [changed, CREAM]);

  const png = readFileSync(await downloaded(page, folder, () => press(page, "e")), "base64");
  const written = await downloaded(page, folder, () => press(page, "w"));
  assert.ok(written.endsWith("7.html") && readFileSync(written, "utf8").includes(png));
  await press(page, "p");
  await page.locator(`.slide-tray[style*="${png}"]`).waitFor();
});

pageTest(
  "on a phone a picture is drawn, saved, renamed, deleted and brought back",
  async ({ page, open }) => {
    await open("slide");
    await command(page, "Picture editor");
    const canvas = page.locator(".studio-easel");
    await canvas.tap({ position: { x: 3, y: 3 } });
    await click(page, "2 Border");
    await click(page, "Fill");
    await canvas.tap();
    assert.deepEqual([await pixel(canvas, 0, 0), await pixel(canvas, 31, 31)], [CREAM, CORAL]);
    await click(page, "Save");
    await expectToast(page, "Saved as “0”");
    await click(page, "Close");
    await page.getByRole("button", { name: "Picture", exact: true }).tap();
    await click(page, "Options for 0");
    await click(page, "Rename");
    await page.getByLabel("New name").fill("../<b>é");
    await click(page, "Rename");
    await click(page, "Options for ../<b>é");
    await click(page, "Delete");
    await page.getByText("Your pictures", { exact: true }).waitFor({ state: "hidden" });
    await click(page, "Undo");
    await page.getByRole("button", { name: "../<b>é", exact: true }).waitFor();
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("Save replaces only the picture that was opened, and that can be undone", async ({ page, open }) => {
  await open("slide");
  await openEditor(page);
  await press(page, "2 Space");
  await save(page);
  await press(page, "d 3 Space");
  await save(page);
  assert.deepEqual(await savedDots(page), { 0: 2, "0 2": 3 });

  await click(page, "New picture");
  await expectDot(page, NIGHT);
  await press(page, "4 Space");
  await page.getByRole("button", { name: "Save", exact: true }).dblclick();
  await expectToast(page, "Saved as “1”");
  await press(page, "Escape");
  await edit(page, "0");
  await press(page, "u s");
  await expectToast(page, "Saved as “0”");
  assert.deepEqual(await savedDots(page), { 0: 2, "0 2": 3, 1: 4 });
  assert.deepEqual(await profile(page, "trash"), []);

  await storing(page, "drafts", () => press(page, "4 Space d"));
  await page.reload();
  await expectDot(page, NIGHT);
  await press(page, "u");
  await save(page);
  assert.deepEqual(await savedDots(page), { 0: 4, "0 2": 3, 1: 4 });
  await storing(page, "pictures", () => page.locator(".toast.undo button").click());
  assert.deepEqual(await savedDots(page), { 0: 2, "0 2": 3, 1: 4 });
  assert.deepEqual(await profile(page, "drafts", "picture"), []);
  await press(page, "3 Space");
  await expectDot(page, CREAM);
});

pageTest("an unsaved drawing outlasts a large photo, Delete all and its own deletion", async ({ page, open }) => {
  await open("slide");
  await openEditor(page);
  await press(page, "2 Space d 3 Space");
  await save(page);
  await press(page, "4 Space Escape");
  await dropFile(page, "holiday.jpg", await sidewaysJpeg(page), "image/jpeg");
  await page.getByLabel("Pixels").selectOption("256");
  await page.mouse.click(5, 5);
  await click(page, "Edit the pixels");
  await page.getByRole("button", { name: "Slot: holiday" }).waitFor();
  await press(page, "ArrowUp ArrowUp ArrowUp ArrowUp");
  await page.reload();
  await page.getByRole("button", { name: "Slot: holiday" }).waitFor();

  await press(page, "o");
  await draftRows(page).first().waitFor();
  await expectAccessible(page);
  const unsaved = draftRows(page).filter({ hasNotText: "holiday" });
  assert.deepEqual(await Promise.all([0, 1].map((row) => pixel(unsaved.nth(row).locator("canvas"), 16, 16))), [
    MINT,
    CORAL,
  ]);
  await unsaved.first().getByRole("button", { name: "Delete" }).dblclick();
  await page.locator(".toast.undo").waitFor();
  assert.equal(await unsaved.count(), 1);
  await page.locator(".toast.undo button").click();
  await unsaved.nth(1).waitFor();
  await unsaved.first().locator("canvas").click();
  await expectDot(page, MINT);
  await save(page);
  assert.deepEqual(await savedDots(page), { 0: 4 });
});

pageTest("each tab returns to its own drawing, and lists the other's pictures", async ({ page, open, browser }) => {
  await open("slide");
  await openEditor(page);
  await storing(page, "drafts", () => press(page, "2 Space"));
  const other = await browser.newPage();
  await open("slide", {}, other);
  await openEditor(other);
  await expectDot(other, CORAL);
  await storing(other, "drafts", () => press(other, "4 Space"));
  for (const tab of [page, other]) await tab.reload();
  await expectDot(page, CORAL);
  await expectDot(other, MINT);
  await press(page, "o");
  await draftRows(page).nth(1).waitFor();
  assert.equal(await draftRows(page).count(), 2);

  await press(page, "Escape");
  await expectClosed(page, "Drafts");
  await press(page, "Escape f");
  await page.getByText("Gallery", { exact: true }).waitFor();
  await save(other);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.getByRole("button", { name: "Options for 0" }).waitFor();
});

pageTest("the first release's draft opens with its undo", async ({ page, open }) => {
  await open("slide");
  const palette = [NIGHT, CORAL, CREAM, MINT].map((colour) => colour.split(",").map(Number));
  const states = [..."12"].map((ink) => ({ palette, pixels: ink.repeat(32 * 32) }));
  const body = { states, at: 1, slot: "5", origin: null };
  const backup = JSON.parse(await profile(page, "backup"));
  backup.documents = [{ shelf: "drafts", key: "editor", updated: 1, summary: {}, body }];
  await profile(page, "import", { name: "backup.json", file: btoa(JSON.stringify(backup)) });
  await openEditor(page);
  await expectDot(page, CREAM);
  await press(page, "u");
  await save(page);
  assert.deepEqual(await savedDots(page), { 5: 2 });
});

pageTest("a menu's photos, title and choices outlast a click beside it, Esc and a reload", async ({ page, open }) => {
  await open("slide");
  await command(page, "Make a menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Add photos…").click()]);
  await storing(page, "drafts", () => chooser.setFiles({ name: "bird.png", mimeType: "image/png", buffer: OWL }));
  await storing(page, "drafts", () => page.getByLabel("Title").fill("Birds"));
  await storing(page, "drafts", () => click(page, "Remove Fox"));
  async function expectMenu() {
    await page.getByRole("button", { name: "Remove bird" }).waitFor();
    await page.getByRole("button", { name: "Put back Fox" }).waitFor();
    await page.getByText("24 pictures.").waitFor();
    assert.equal(await page.getByLabel("Title").inputValue(), "Birds");
  }
  await page.mouse.click(5, 5);
  await expectMenu();
  await press(page, "Escape");
  await page.reload();
  await ready(page);
  await command(page, "Make a menu");
  await expectToast(page, "the menu that you left");
  await expectMenu();
  await click(page, "Start afresh");
  await page.getByRole("button", { name: "Remove bird" }).waitFor({ state: "detached" });
  await click(page, "Undo");
  await expectMenu();
});

pageTest("an exported page follows the engine's rules, and is won from disk", async ({ page, folder }) => {
  const path = join(folder, "owl.html");
  run("picture", "export", "owl", "--out", path);
  await page.goto(pathToFileURL(path).href);
  await expectAccessible(page);
  await page.getByLabel("Board").selectOption("3");
  await page.getByRole("button", { name: "Shuffle" }).click();
  const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  const start = await positionOf(page);
  const engine = (moves) => run("show", "slide", start, "--moves", moves).replace(".", "0").replaceAll("\n", "/");

  // These run into all four walls, where the engine must refuse what the page ignores.
  let moves = "";
  for (const way of "UUULLLDDDRRR") {
    const before = await positionOf(page);
    await press(page, KEYS[way]);
    const after = await positionOf(page);
    if (after === before) assert.equal(spawnSync(PROGRAM, ["show", "slide", start, "--moves", moves + way]).status, 1);
    else assert.equal(after, engine((moves += way)));
  }
  await page.locator("#tray").click({ position: { x: 40, y: 450 } });
  assert.equal(await positionOf(page), engine((moves += "UU")));

  for (const way of solve(await positionOf(page))) {
    await press(page, KEYS[way]);
    moves += way;
  }
  assert.equal(await page.getByRole("status").innerText(), `Solved in ${moves.length} moves!`);
  assert.equal(JSON.parse(run("check", "slide", start, moves, "--json")).status, "solved");
});

pageTest(
  "the menu maker writes what it lists, names what it skips, and its titles stay text",
  async ({ page, open, folder }) => {
    const photos = join(folder, "photos");
    const title = "<img src=x onerror=alert(1)> & co";
    mkdirSync(join(photos, "private"), { recursive: true });
    writeFileSync(join(photos, "private", "secret.png"), OWL);
    writeFileSync(join(photos, "blurred.png"), OWL);
    writeFileSync(join(photos, `${title}.png`), OWL);
    writeFileSync(join(photos, "notes.txt"), "Dear diary");
    await open("slide");
    await command(page, "Make a menu");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Add a folder…")]);
    await chooser.setFiles(photos);
    await page.getByText("Skipped notes.txt. The file is not a PNG").waitFor();
    await page.getByText("Skipped 1 file in the folders inside it.").waitFor();
    await click(page, "Remove blurred");
    await click(page, "Remove Fox");
    await expectAccessible(page);
    const listed = await page.locator(".studio-contents li:not([data-removed]) span").allTextContents();
    await page.goto(pathToFileURL(await downloaded(page, folder, () => click(page, "Write the menu"))).href);
    const written = JSON.parse(await page.locator("#pictures").textContent()).map(({ title }) => title);
    assert.deepEqual([written, written.length], [listed, 24]);
    await page.getByRole("button", { name: "Lighthouse" }).click();
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: title }).click();
    await page.getByRole("heading", { name: title }).waitFor();
  },
);
