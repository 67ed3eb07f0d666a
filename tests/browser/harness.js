// Runs a test in Chromium, with folders of its own: against the real program or, if UNSCRAMBLE_SITE names its
// folder, against the static site.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";
import sirv from "sirv";

import { findIllegible } from "./legible.js";

export const PROGRAM =
  process.env.UNSCRAMBLE ?? fileURLToPath(new URL("../../target/debug/unscramble", import.meta.url));
export const SITE = process.env.UNSCRAMBLE_SITE;
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

/** Drawing motion with no GPU takes a third of a test's time, so only those that ask for it have it. */
const USUAL = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
export const MOVING = { reducedMotion: "no-preference" };

/** A test file may add to Chromium's command line before its first test. */
export const flags = [];

let launching;
function launch() {
  // The headless shell needs half the CPU time of the whole browser.
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM ?? execSync(find, { encoding: "utf8" }).trim();
  return (launching ??= chromium.launch({ executablePath, args: ["--disable-gpu", ...flags] }));
}
after(async () => (await launching)?.close());

/** Starts the program, and gives its address and a way to stop it. */
export async function serve(folder, port = 0) {
  const env = {
    ...process.env,
    UNSCRAMBLE_DATA_DIR: join(folder, "data"),
    // Tables hold nothing of a player's, so tests may share them.
    UNSCRAMBLE_CACHE_DIR: process.env.UNSCRAMBLE_CACHE_DIR ?? join(folder, "cache"),
  };
  const child = spawn(PROGRAM, ["serve", "--port", port, "--no-open"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: new URL(line.trim()).href, stop: () => (child.kill("SIGKILL"), exited) };
}

/** Serves the static site's files under a sub-path. */
export async function host() {
  const [path, files] = ["/some/where/", sirv(SITE, { dev: true })];
  const server = createServer((request, response) => {
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${path}`, stop };
}

/**
 * A test that gets a page, fails on any console error, and cleans up. `options` go to Playwright's
 * `newContext`, as in `{ ...PHONE, colorScheme: "dark" }`.
 */
export function pageTest(name, body, options = {}) {
  test(name, { timeout: 180_000 }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "unscramble-"));
    const server = await (SITE ? host() : serve(folder));
    const browser = await (await launch()).newContext({ ...USUAL, ...options });
    context.after(async () => {
      await browser.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    });
    const errors = [];
    browser.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    browser.on("weberror", (error) => errors.push(error.error().stack));
    const page = await browser.newPage();
    if (options.textSize) {
      const session = await browser.newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: options.textSize } });
    }

    /** Opens a puzzle, with the fields of its link such as `position`, and waits until it takes input. */
    async function open(puzzle, fields = {}, tab = page) {
      await tab.goto("about:blank");
      await tab.goto(`${server.url}#/${puzzle}?${new URLSearchParams(fields)}`);
      await ready(tab);
    }
    try {
      await body({ page, open, browser, server, folder, errors });
    } finally {
      assert.deepEqual(errors, []);
    }
  });
}

export const ready = (page) => page.locator(".cabinet[data-ready], .home").waitFor();

/** Waits until a count at the top, such as "moves", shows this value. */
export const expectStat = (page, name, value) =>
  page.locator(`[data-stat="${name}"] dd`, { hasText: new RegExp(`^${value}$`) }).waitFor();

/** Waits for the result of a won game, and gives its text. */
export const expectWin = (page) => page.locator(".result").innerText();

/** Makes a call of the profile, as the page does. */
export const profile = (page, name, request = null) =>
  page.evaluate(
    async ([name, request]) => (await import("./shell/backend.js")).profile(name, request),
    [name, request],
  );

/** The documents in a bucket, newest first. */
export const stored = async (page, bucket) =>
  JSON.parse(await profile(page, "backup")).documents.filter((document) => document.shelf === bucket);

/** Does something, and waits until the page has written a document in this bucket. */
export async function storing(page, bucket, action) {
  const before = JSON.stringify(await stored(page, bucket));
  await action();
  while (JSON.stringify(await stored(page, bucket)) === before) await page.waitForTimeout(20);
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Runs an entry of the game's menu. */
export async function command(page, name) {
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await page.getByRole("dialog", { name: "Menu" }).getByRole("button", { name }).click();
}

/** Drops a file on the page. `content` is text or bytes; without it, `name` is a path to read. */
export async function dropFile(page, name, content = readFileSync(name), type = "") {
  const file = { name: name.split("/").at(-1), type, base64: Buffer.from(content).toString("base64") };
  await page.evaluate(({ name, type, base64 }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, file);
}

/** Fails on a serious or critical finding of axe-core, by all its rules or those given. It looks at the top dialog, if any. */
export async function expectAccessible(page, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async (runOnly) => {
    const finite = document.getAnimations().filter((motion) => motion.effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(finite.map((motion) => motion.finished));
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    return {
      violations: (await window.axe.run(top, { resultTypes: ["violations"], preload: false, runOnly })).violations,
    };
  }, rules);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`),
    [],
  );
}

/** Runs the program's command line, and gives what it prints. */
export const run = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8" }).trim();

/** The sizes at which all must show: a small phone, one on its side, and text of twice the size. */
export const SIZES = {
  "320×568": { ...PHONE, viewport: { width: 320, height: 568 } },
  "740×340": { ...PHONE, viewport: { width: 740, height: 340 } },
  "200% text": { viewport: { width: 1280, height: 800 }, textSize: 32 },
};

/** Fails on text of the topmost screen that is tiny, cut off or covered. Text that can be scrolled to is not cut. */
export async function expectLegible(page) {
  assert.deepEqual(await page.evaluate(findIllegible), []);
}

/** Keeps the file that an action downloads, and gives its path. */
export async function downloaded(page, folder, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
