// What only the served page does.

import assert from "node:assert/strict";

import { expectStat, expectWin, pageTest, press, serve } from "../harness.js";

const position = "VHVV/VHVV/HHHH/VHVV";

pageTest("moves wait for a server that was killed", async ({ page, open, server, folder, errors }) => {
  await open("lock", { position });
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  await server.stop();
  await press(page, "Space ArrowDown ArrowDown ArrowRight Space");
  await page.locator("#toast", { hasText: "not running" }).waitFor();
  Object.assign(server, await serve(folder, new URL(server.url).port));
  assert.match(await expectWin(page), /3 turns/);
  assert.deepEqual(
    errors.splice(0).filter((text) => !text.includes("net::ERR_")),
    [],
  );
});

pageTest("a puzzle that is first opened while the server is away comes when it is back", async (tools) => {
  const { page, open, server, folder, errors } = tools;
  await open("");
  await server.stop();
  await press(page, "5");
  await page.locator("#toast", { hasText: "not running" }).waitFor();
  await page.getByText("Loading").waitFor();
  Object.assign(server, await serve(folder, new URL(server.url).port));
  await page.locator(".cabinet[data-ready]").waitFor();
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  assert.ok(errors.splice(0).every((text) => text.includes("net::ERR_")));
});
