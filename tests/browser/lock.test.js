import assert from "node:assert/strict";

import { MOVING, PHONE, expectAccessible, expectStat, expectWin, pageTest, press } from "./harness.js";

const position = "VHVV/VHVV/HHHH/VHVV";
const key = (page, row, column) => page.getByRole("button", { name: `Row ${row}, column ${column},` });

pageTest(
  "the Lock is won by keys",
  async ({ page, open }) => {
    await open("lock", { position });
    await expectAccessible(page);
    await press(page, "Space Enter ArrowDown ArrowDown ArrowRight Space");
    assert.match(await expectWin(page), /3 turns/);
    await expectAccessible(page);
  },
  MOVING,
);

pageTest("fast clicks all count, also on keys that are turning", async ({ page, open }) => {
  await open("lock", { position });
  const box = await key(page, 1, 1).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { clickCount: 20 });
  await key(page, 3, 2).click();
  await expectWin(page);
  await expectStat(page, "turns", 21);
});

pageTest(
  "the Lock is won by touch, and its largest size fits a phone",
  async ({ page, open }) => {
    await open("lock", { position });
    await key(page, 3, 2).tap();
    await expectWin(page);
    await page.getByRole("button", { name: "Choose" }).tap();
    await page.getByRole("button", { name: "Vault" }).tap();
    const last = await key(page, 20, 20).boundingBox();
    assert.ok(last.x + last.width <= PHONE.viewport.width && last.y + last.height <= PHONE.viewport.height);
  },
  { ...PHONE, colorScheme: "dark" },
);
