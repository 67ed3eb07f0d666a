import assert from "node:assert/strict";

import { SIZES, command, expectLegible, pageTest, press } from "./harness.js";

const LARGE_ROOM = [
  "#".repeat(30),
  `#@-$${"-".repeat(24)}.#`,
  ...Array(12).fill(`#${"-".repeat(28)}#`),
  "#".repeat(30),
];
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Fails unless the element lies wholly in the window, and nothing lies over its middle. */
async function expectInSight(locator) {
  const seen = await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return inside && (element.contains(over) || over.contains(element));
  });
  assert.ok(seen, `${locator} is out of sight`);
}

for (const [size, options] of Object.entries({ ...SIZES, "1100×760": { viewport: { width: 1100, height: 760 } } })) {
  pageTest(
    `all shows at ${size}`,
    async ({ page, open }) => {
      const dialog = async (name, inside = async () => {}) => {
        await command(page, name);
        await page.locator("dialog[open]:not([aria-label=Menu])").waitFor();
        await inside();
        await expectLegible(page);
        await press(page, "Escape");
      };
      await open("");
      await expectLegible(page);

      await open("cube", { position: "x2 R U F" });
      await expectLegible(page);
      await command(page, "Paste");
      await page.getByRole("textbox").fill("M' // the middle\nM F' U' R' // and back");
      await expectLegible(page);
      await click(page, "Step through");
      await page.getByText("Turn the middle layer").first().waitFor();
      await expectLegible(page);
      await press(page, "Escape");
      await dialog("Make your own", async () => {
        await press(page, "2 2 6");
        await page.locator(".paint-verdict[data-fault]").waitFor();
        await expectInSight(page.getByRole("button", { name: "Play it" }));
        const { width } = await page.locator("button.paint-cell:visible").first().boundingBox();
        assert.ok(width >= 34, `a sticker is ${width} px`);
      });
      for (const name of ["Share and copy", "Settings", "Saved games"]) await dialog(name);

      await open("warp");
      await expectLegible(page);
      await press(page, "Escape");
      await expectLegible(page);
      await dialog("Make your own");
      await open("lock");
      await expectLegible(page);
      await dialog("Make your own");
      await open("slide");
      await expectLegible(page);
      await dialog("Picture editor", () => expectInSight(page.getByRole("button", { name: "Save" })));

      await open("crates", { position: LARGE_ROOM.join("|") });
      await press(page, "+");
      await expectLegible(page);
      const [zoom, field] = await Promise.all(
        [".crates-zoom", ".crates-field"].map((it) => page.locator(it).boundingBox()),
      );
      assert.ok(zoom.y + zoom.height <= field.y, "the zoom buttons cover no square");
      await open("crates", { position: "#######|#-----#|#-$$-.#|#-@--.#|#######" });
      await press(page, "w");
      await page.locator(".stuck").waitFor();
      await expectLegible(page);
      await dialog("Choose a room", async () => {
        await page.locator(".crates-rooms li").last().scrollIntoViewIfNeeded();
        await expectInSight(page.getByRole("button", { name: "Add a file" }));
      });
      await dialog("Make your own");
    },
    options,
  );
}
