// Solve my cube: the camera, photos and the painter, and following the solution.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { facesOf, photo, video } from "./footage.js";
import { SIZES, expectAccessible, expectLegible, flags, pageTest, press, ready, run } from "./harness.js";

const CUBE = run("new", "cube", "--preset", "random", "--seed", "scan");
const [U, R, F, D, L, B] = facesOf(CUBE);
const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
const inColours = (facelets) => [...facelets].map((face) => COLOURS[face]);
const turned = (face) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((at) => face[at]).join("");

const folder = mkdtempSync(join(tmpdir(), "unscramble-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "cube.y4m"), video([F, R, B, L, turned(U), turned(turned(D))]));
flags.push("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream");
flags.push(`--use-file-for-fake-video-capture=${join(folder, "cube.y4m")}`);

const tap = (page, name) => page.getByRole("button", { name }).or(page.getByRole("link", { name })).last().click();
const cells = (page) => page.locator("button.paint-cell");
async function painted(page) {
  await cells(page).first().waitFor({ state: "attached" });
  return cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(": ")[1]));
}
async function choose(page, name, photos) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, name)]);
  await chooser.setFiles(photos);
}

pageTest(
  "the camera takes six faces unasked, and the solution is followed to its end",
  async ({ page, server }) => {
    await page.addInitScript(() => {
      const { request } = WakeLock.prototype;
      WakeLock.prototype.request = function (kind) {
        window.wakeLocks = [...(window.wakeLocks ?? []), location.hash];
        return request.call(this, kind);
      };
    });
    await page.goto(server.url);
    await tap(page, "Solve my cube");
    await tap(page, "Use the camera");
    await page.getByRole("button", { name: "Face 1: taken" }).waitFor();
    await expectLegible(page);
    await page.getByRole("dialog", { name: "Check your cube" }).waitFor({ timeout: 120_000 });
    assert.deepEqual(await painted(page), inColours(CUBE));
    assert.equal(await page.locator("video").evaluate((it) => it.srcObject), null, "the camera is off");

    await tap(page, "Shortest way");
    await page.locator(".scan[data-ready]").waitFor();
    assert.match(await page.locator(".follow-hold").innerText(), /white on top, green towards you/);
    assert.match((await page.evaluate(() => window.wakeLocks)).at(-1), /position=/);
    await expectLegible(page);
    await expectAccessible(page);
    const total = Number(await page.locator("progress").getAttribute("max"));
    const moves = [];
    for (let turn = 1; turn <= total; turn++) {
      await page.locator(".follow-move").getByText(`Turn ${turn} of`).waitFor();
      if (turn === 3) await page.reload();
      moves.push(await page.locator(".follow-move strong").innerText());
      await (turn === 1 ? tap(page, "Next") : turn === 2 ? page.locator(".follow-cube").tap() : press(page, "Space"));
    }
    await page.locator(".follow-solved").waitFor();
    assert.match(run("check", "cube", CUBE, moves.join(" ")), /solved/);
    await tap(page, "I am lost");
    await tap(page, "Resume");
    await page.locator(".follow-solved").waitFor();
    await tap(page, "I am lost");
    await tap(page, "Use six photos");
    await page.getByRole("button", { name: "Add photo 1" }).waitFor();
  },
  SIZES["320×568"],
);

pageTest(
  "a refused camera leads to the painter, which mends a slip",
  async ({ page, server }) => {
    await page.addInitScript(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await page.goto(`${server.url}#/scan?by=camera`);
    await page.getByText("may not use the camera").waitFor();
    await expectLegible(page);
    await tap(page, "Paint it");
    await page.getByText("48 left to paint").waitFor();
    const keys = (facelets) => [...facelets].map((face) => "URFDLB".indexOf(face) + 1).join(" ");
    await press(page, keys([U, R, F, D, L, turned(turned(B))].join("")));
    await page.getByText("The back face seems to be copied upside down").waitFor();
    await press(page, keys("B"));
    await press(page, "Control+z");
    await tap(page, "Mend it");
    await page.getByText("This can be solved").waitFor();
    await tap(page, "blue");
    await cells(page).first().click();
    await page.getByText("Only one sticker is wrong: the top-left one of the top face should be yellow").waitFor();
    await expectLegible(page);
    await tap(page, "Mend it");
    assert.deepEqual(await painted(page), inColours(CUBE));
    await tap(page, "Learn");
    await ready(page);
    await page.getByRole("link", { name: "I am lost" }).waitFor();
  },
  SIZES["740×340"],
);

pageTest("a grid is dragged onto a photo's face, and a hidden sticker is marked", async ({ page, server }) => {
  await page.goto(`${server.url}#/scan?by=photos`);
  const small = { x: 240, y: 70, side: 80, tilt: 0.5 };
  await choose(page, "Choose photos", [
    photo(D, small),
    photo(turned(B)),
    photo(`?${F.slice(1)}`),
    photo(L),
    photo(U),
    photo(""),
  ]);
  await page.getByText("No face found").waitFor();
  await page.reload();
  await tap(page, "Place the grid");
  await choose(page, "Replace", [photo(R, { tilt: 0 })]);
  const right = inColours(CUBE);
  assert.deepEqual(await painted(page), right);
  await page.getByText("Check the marked sticker").waitFor();
  const marked = await cells(page).evaluateAll((all) => all.flatMap((it, cell) => ("fault" in it.dataset ? cell : [])));
  assert.deepEqual(marked, [18]);
  await cells(page).nth(18).click();
  const mended = await painted(page);
  await press(page, "Escape");

  async function dragCorner(name, x, y) {
    const box = await page.locator("dialog .scan-photo").boundingBox();
    await page.getByRole("button", { name }).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + (x / 320) * box.width, box.y + (y / 240) * box.height);
    await page.mouse.up();
  }
  await tap(page, "Photo 6");
  await expectAccessible(page);
  await dragCorner("Top left", 300, 230);
  await page.getByText("The grid is folded").waitFor();
  await dragCorner("Top left", 85, 45);
  await page.getByText("Drag the four corners").waitFor();
  await tap(page, "Done");
  await tap(page, "Read my cube");
  assert.notDeepEqual(mended, right);
  assert.deepEqual(await painted(page), mended);
  await tap(page, "Start afresh");
  assert.deepEqual(await painted(page), right);
});

pageTest("the page asks about a face taken twice, mirrored photos, and several cubes", async ({ page, server }) => {
  await page.goto(`${server.url}#/scan?by=photos`);
  const mirrored = (face) => photo([2, 1, 0, 5, 4, 3, 8, 7, 6].map((at) => face[at]).join(""));
  await choose(page, "Choose photos", [U, R, F, D, L, R].map(mirrored));
  await page.getByText("Pictures 2 and 6 seem to show the same face").waitFor();
  await tap(page, "Back to the faces");
  await tap(page, "Photo 6");
  await choose(page, "Replace", [mirrored(B)]);
  await tap(page, "Yes, flip them");
  assert.deepEqual(await painted(page), inColours(CUBE));
  await press(page, "Escape");

  await tap(page, "Start again");
  const faces = facesOf("DUUDUUDUULLLRRRRRRFBBFFBFFBDDUDDUDDURRRLLLLLLFFBFBBFBB"); // After R2 U2.
  await choose(
    page,
    "Choose photos",
    faces.map((face) => photo(face)),
  );
  await page.getByRole("dialog", { name: "Which is yours?" }).waitFor();
  assert.ok((await page.locator(".scan-candidate").count()) > 1);
  await page.locator(".scan-candidate").first().click();
  await page.getByText("This can be solved").waitFor();
});
