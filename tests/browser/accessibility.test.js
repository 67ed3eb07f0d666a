// axe-core on every screen: the home page, each puzzle, and whatever their menus open.

import { command, expectAccessible, pageTest, press } from "./harness.js";

/** These lead to no screen of the page's own. */
const ACTIONS = /^(Use your own photo|Watch a solution|Export|The room before|Improve)/;
/** These are the same in every puzzle, so the Lock's will do. */
const SHARED = /^(Solve…|Review|Saved games|Share|Paste|Best results|Times)/;

/** Of the rules, only contrast depends on the theme. */
async function examine(page) {
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page, ["color-contrast"]);
}

const dialog = (page) => page.locator("dialog[open]").last();

async function examineDialog(page) {
  await dialog(page).waitFor();
  await examine(page);
  await page.evaluate(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
}

pageTest("the home page, its dialogs and a link that fails pass axe-core", async ({ page, open, server }) => {
  await open("");
  await examine(page);
  for (const name of ["Best results", "Recently deleted"]) {
    await page.getByRole("button", { name }).click();
    await examineDialog(page);
  }
  await page.goto(`${server.url}#/lock?position=nonsense`);
  await page.locator(".mishap:not(.loading)").waitFor();
  await examine(page);
});

for (const puzzle of ["warp", "slide", "cube", "crates", "lock"]) {
  pageTest(`${puzzle} and each entry of its menu pass axe-core`, async ({ page, open }) => {
    await open(puzzle);
    await examine(page);
    await page.getByRole("button", { name: "Menu", exact: true }).click();
    const entries = await page.locator("dialog .entry:enabled").allInnerTexts();
    if (puzzle === "lock") {
      await examineDialog(page);
      await press(page, "?");
    }
    await examineDialog(page);
    for (const entry of entries.filter((it) => !ACTIONS.test(it) && (puzzle === "lock" || !SHARED.test(it)))) {
      await command(page, entry);
      const opening = dialog(page).waitFor({ timeout: 2000 });
      if (
        await opening.then(
          () => true,
          () => false,
        )
      ) {
        await examineDialog(page);
      } else {
        // The entry has changed the puzzle's own screen.
        await examine(page);
        await open(puzzle);
      }
    }
  });
}
