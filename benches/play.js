// Measures play: how soon the page takes input, how fast a move is answered and saved, and a hint found.
// Usage: cargo build --release && node benches/play.js

import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

import { chromium } from "playwright-core";

import { PROGRAM, printHead, printRow, quantile, scratchFolder } from "./program.js";

const STARTS = 21;
const TIMED_MOVES = 200;
const LONG_GAME = 5000;
const STORED_GAMES = [1000, 10_000];

/** A start of each puzzle, and two moves that can follow each other for ever without a win. */
const GAMES = {
  warp: { start: { recipe: { seed: "bench" } }, moves: ["12r1", "34c2"] },
  slide: { start: { position: "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0" }, moves: ["R", "L"] },
  cube: { start: { recipe: { seed: "bench" } }, moves: ["R", "U"] },
  crates: { start: { recipe: { preset: "lesson" } }, moves: ["r", "l"] },
  lock: { start: { recipe: { seed: "bench" } }, moves: ["r1c1", "r2c2"] },
};

/** @returns {Promise<{url: string, stop: () => void}>} */
async function serve() {
  const env = { ...process.env, UNSCRAMBLE_DATA_DIR: scratchFolder(), UNSCRAMBLE_CACHE_DIR: scratchFolder() };
  const child = spawn(PROGRAM, ["--port", "0", "--no-open"], { env, stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: new URL(line).href, stop: () => child.kill() };
}

const agent = new Agent({ keepAlive: true });

/**
 * @param {string} url
 * @param {string} call
 * @param {object} fields Without the settings.
 * @returns {Promise<any>}
 */
async function post(url, call, fields) {
  const body = { ...fields, settings: {} };
  const headers = { "content-type": "application/json" };
  const sent = request(`${url}api/profile/${call}`, { method: "POST", headers, agent }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  assert.equal(response.statusCode, 200);
  return json(response);
}

/**
 * @param {string} puzzle
 * @param {{start: object, moves: string[]}} script
 * @returns {Promise<string[]>} The times of moves early in a game, and late in a long one.
 */
async function timeMoves(puzzle, { start, moves }) {
  const { url, stop } = await serve();
  let reply = await post(url, "open", { puzzle, opening: { by: "given", ...start } });
  /** @type {number[]} */
  const times = [];
  for (let made = 0; made < LONG_GAME + TIMED_MOVES; made++) {
    const began = performance.now();
    reply = await post(url, "obey", { play: reply.play, command: { do: "play", moves: moves[made % 2] }, millis: 1 });
    times.push(performance.now() - began);
  }
  stop();
  assert.equal(reply.frame.length, times.length);
  return [times.slice(0, TIMED_MOVES), times.slice(LONG_GAME)].map((part) =>
    [0.5, 0.95].map((share) => quantile(part, share).toFixed(1)).join(" / "),
  );
}

/** @returns {Promise<string[]>} The median time of a new game, with each count of games stored. */
async function timeNewGames() {
  const { url, stop } = await serve();
  let reply = await post(url, "open", { puzzle: "lock", opening: { by: "latest" } });
  /** @type {(command: object) => Promise<unknown>} */
  const obey = async (command) => (reply = await post(url, "obey", { play: reply.play, command, millis: 1 }));
  /** @type {number[]} */
  const times = [];
  while (times.length < Math.max(...STORED_GAMES)) {
    await obey({ do: "play", moves: "r1c1" });
    const began = performance.now();
    await obey({ do: "next" });
    times.push(performance.now() - began);
  }
  stop();
  return STORED_GAMES.map((count) => quantile(times.slice(count - TIMED_MOVES, count), 0.5).toFixed(1));
}

/**
 * @param {import("playwright-core").Browser} browser It is already running, with an empty tab.
 * @param {string} puzzle Empty for the home page.
 * @returns {Promise<string>} The median time from the program's start until the page takes input.
 */
async function timeStart(browser, puzzle) {
  const times = [];
  for (let round = 0; round < STARTS; round++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const watch = new MutationObserver(() => {
        if (!document.querySelector(".cabinet[data-ready], .home")) return;
        watch.disconnect();
        console.log(Date.now());
      });
      watch.observe(document, { subtree: true, childList: true, attributes: true });
    });
    await new Promise((resolve) => setTimeout(resolve, 500));
    const began = Date.now();
    const { url, stop } = await serve();
    const [ready] = await Promise.all([page.waitForEvent("console"), page.goto(`${url}#/${puzzle}`)]);
    times.push(Number(ready.text()) - began);
    await page.close();
    stop();
  }
  return String(quantile(times, 0.5));
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} puzzle
 * @returns {Promise<string>} The time from a click until a hint shows, in new random games, from an empty cache on.
 */
async function timeHints(browser, puzzle) {
  const { url, stop } = await serve();
  const page = await browser.newPage();
  const positions = execFileSync(PROGRAM, ["new", puzzle, "--seed", "hints", "--count", `${STARTS}`], {
    encoding: "utf8",
  });
  /** @type {number[]} */
  const times = [];
  for (const position of positions.trim().split("\n")) {
    await page.goto("about:blank");
    await page.goto(`${url}#/${puzzle}?${new URLSearchParams({ position })}`);
    await page.locator(".cabinet[data-ready]").waitFor();
    const timeOne = () =>
      new Promise((resolve) => {
        const began = performance.now();
        const watch = new MutationObserver(
          () => document.querySelector(".notice.hint") && resolve(performance.now() - began),
        );
        watch.observe(document, { subtree: true, childList: true });
        const buttons = [...document.querySelectorAll("button")];
        buttons.find((button) => button.ariaKeyShortcuts === "H")?.click();
      });
    times.push(await page.evaluate(timeOne));
  }
  await page.close();
  stop();
  return [0.5, 1].map((share) => quantile(times, share).toFixed(0)).join(" / ");
}

const find = "command -v chromium-headless-shell || command -v chromium";
const executablePath = process.env.CHROMIUM ?? execSync(find, { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
printHead([
  "Page",
  "Playable after (ms)",
  "A move (ms, median / 95%)",
  `After ${LONG_GAME} moves`,
  "A hint (ms, median / worst)",
]);
printRow(["home", await timeStart(browser, ""), "", "", ""]);
for (const [puzzle, script] of Object.entries(GAMES)) {
  printRow([
    puzzle,
    await timeStart(browser, puzzle),
    ...(await timeMoves(puzzle, script)),
    await timeHints(browser, puzzle),
  ]);
}
await browser.close();
printHead(STORED_GAMES.map((count) => `A new game among ${count} (ms, median)`));
printRow(await timeNewGames());
agent.destroy();
