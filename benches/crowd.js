// Times one player's moves while twenty clients search, then abandons the searches and sees that they stop.
// Run with `node benches/crowd.js`. It reads the server's CPU time from /proc, so it needs Linux.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { PROGRAM, printHead, printRow, quantile, scratchFolder } from "./program.js";

const CLIENTS = 20;
const MOVES = 100;

const env = { ...process.env, UNSCRAMBLE_DATA_DIR: scratchFolder(), UNSCRAMBLE_CACHE_DIR: scratchFolder() };
const server = spawn(PROGRAM, ["--port", "0", "--no-open"], { env, stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
const [url] = await once(createInterface(server.stdout), "line");

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function post(route, body, signal) {
  const response = await fetch(`${url}api/${route}`, { method: "POST", body: JSON.stringify(body), signal });
  assert.equal(response.status, 200);
  return response.json();
}

/** @returns {number} The server's CPU time so far, in milliseconds. */
function cpuTime() {
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return 10 * (Number(user) + Number(system));
}

const positions = execFileSync(PROGRAM, ["new", "warp", "--seed", "crowd", "--count", `${CLIENTS}`], {
  encoding: "utf8",
});
let reply = await post("game", { puzzle: "lock", action: { do: "start", recipe: { seed: "crowd" } } });
const crowd = new AbortController();
const searches = positions
  .trim()
  .split("\n")
  .map((position) => post("call/advise", { puzzle: "warp", position, millis: 60_000 }, crowd.signal));
await sleep(500);

/** @type {number[]} */
const times = [];
for (let made = 0; made < MOVES; made++) {
  const { id, revision, game } = reply;
  const began = performance.now();
  reply = await post("game", { id, revision, game, puzzle: "lock", action: { do: "play", moves: "r1c1" } });
  times.push(performance.now() - began);
}

crowd.abort();
const abandoned = (await Promise.allSettled(searches)).filter(({ status }) => status === "rejected");
await sleep(2000);
const before = cpuTime();
await sleep(1000);
printHead(["A move (ms, median / 95% / worst)", "Searches abandoned", "CPU in the third second after (ms)"]);
printRow([
  [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)).join(" / "),
  abandoned.length,
  cpuTime() - before,
]);
server.kill();
