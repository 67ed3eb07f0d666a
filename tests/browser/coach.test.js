import assert from "node:assert/strict";

import { command, expectAccessible, expectStat, expectWin, pageTest, press, run } from "./harness.js";

/** Three turns from open: r1c1, r2c2 and r3c3. */
const position = "HVVH/VHVH/VVHH/HHHV";
const lesson = "########|#------#|#--#.--#|#--#---#|#--$---#|#-@----#|#------#|########";
const dialog = (page) => page.getByRole("dialog");

pageTest("hints lead to the end, and the moves left fall with each", async ({ page, open }) => {
  await open("lock", { position });
  await expectStat(page, "par", 3);
  await press(page, "ArrowRight Space");
  for (const left of [4, 3, 2, 1]) {
    await press(page, "h");
    await page.locator(".notice.hint", { hasText: new RegExp(`\\. ${left} turns? left`) }).waitFor();
    await page.locator(".hinted").click();
  }
  assert.match(await expectWin(page), /5 turns.*With help/);
});

pageTest("every puzzle has a par and a hint, and an unproven par says so", async ({ page, open }) => {
  for (const puzzle of ["slide", "cube", "crates", "warp"]) {
    await open(puzzle, { position: run("new", puzzle, "--seed", "hint") });
    await expectStat(page, "par", "(at most )?\\d+");
    await page.getByRole("button", { name: "Hint" }).click();
    await page.locator(".notice.hint").waitFor();
    await expectAccessible(page);
  }
  await page.getByRole("button", { name: /^at most/ }).click();
  await page.locator("#toast", { hasText: "None has fewer than" }).waitFor();
});

pageTest("a solution is stepped through, taken over and undone", async ({ page, open }) => {
  await open("lock", { position });
  await command(page, "Settings");
  await page.getByRole("switch", { name: "moves are left" }).check();
  await press(page, "Escape");
  await command(page, "Solve");
  await page.getByRole("button", { name: "Step by step" }).click();
  await page.locator(".hinted").waitFor();
  await press(page, ". . ,");
  await page.locator(".playback", { hasText: /row 2, column 2.*1\s\/\s3/ }).waitFor();
  await expectStat(page, "left", 2);
  await page.getByRole("button", { name: "Take over" }).click();
  await command(page, "Solve");
  await page.getByRole("button", { name: "Play it" }).click();
  assert.match(await expectWin(page), /3 turns.*Watched/);
  await press(page, "z");
  await expectStat(page, "turns", 2);
  await press(page, "Escape z");
  await expectStat(page, "turns", 1);
});

pageTest("the review leads back to a mistake and shows the better move", async ({ page, open }) => {
  await open("lock", { position: "VHVV/VHVV/HHHH/VHVV" });
  await press(page, "Space Space ArrowDown ArrowDown ArrowRight Space");
  await page.getByRole("button", { name: "Review" }).click();
  await dialog(page).locator(".plot").waitFor();
  await expectAccessible(page);
  assert.equal(await dialog(page).locator(".choice").count(), 1);
  await page.getByRole("button", { name: "Move 1 cost 2 turns Better was: Turn row 3, column 2" }).click();
  assert.match(await page.locator(".hinted").getAttribute("aria-label"), /Row 3, column 2/);
  await expectStat(page, "turns", 0);
});

pageTest("a lost room says so, and leads back to where it could be won", async ({ page, open }) => {
  await open("crates", { position: lesson });
  await press(page, "i l l l k");
  await expectStat(page, "steps", 5);
  await page.locator(".notice.stuck").waitFor();
  await expectAccessible(page);
  await press(page, "b");
  await expectStat(page, "steps", 3);
  assert.equal(await page.locator(".notice.stuck").count(), 0);
});
