// Runs a test against the real program in Chromium, with folders of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROGRAM =
  process.env.UNSCRAMBLE ?? fileURLToPath(new URL("../../target/debug/unscramble", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

let launching;
function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return (launching ??= chromium.launch({ executablePath }));
}
after(async () => (await launching)?.close());

/** Starts the program, and gives its address and a way to stop it. */
export async function serve(folder, port = 0) {
  const env = {
    ...process.env,
    UNSCRAMBLE_DATA_DIR: join(folder, "data"),
    UNSCRAMBLE_CACHE_DIR: join(folder, "cache"),
  };
  const child = spawn(PROGRAM, ["serve", "--port", port, "--no-open"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: new URL(line.trim()).href, stop: () => (child.kill("SIGKILL"), exited) };
}

/**
 * A test that gets a page, fails on any console error, and cleans up. `options` go to Playwright's
 * `newContext`, as in `{ ...PHONE, colorScheme: "dark" }`.
 */
export function pageTest(name, body, options = {}) {
  test(name, { timeout: 180_000 }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "unscramble-"));
    const server = await serve(folder);
    const browser = await (await launch()).newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.after(async () => {
      await browser.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    });
    const errors = [];
    browser.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    browser.on("weberror", (error) => errors.push(error.error().stack));
    const page = await browser.newPage();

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

/** Fails on a serious or critical finding of axe-core. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async () => {
    const finite = document.getAnimations().filter((motion) => motion.effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(finite.map((motion) => motion.finished));
    return window.axe.run({ resultTypes: ["violations"] });
  });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`),
    [],
  );
}

/** Runs the program's command line, and gives what it prints. */
export const run = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8" }).trim();
