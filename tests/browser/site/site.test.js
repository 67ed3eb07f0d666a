// What only the static site does. `npm run test-site` runs these beside the tests that both pages share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { SITE, dropFile, expectStat, expectWin, pageTest, press, profile, ready, run } from "../harness.js";

assert.ok(SITE, "set UNSCRAMBLE_SITE to the folder that site/build.js made");

const position = "VHVV/VHVV/HHHH/VHVV";
const call = (page, name, request) =>
  page.evaluate(async ([name, request]) => (await import("./shell/backend.js")).call(name, request), [name, request]);

pageTest("a seed gives the same position as in the program", async ({ page, open }) => {
  await open("");
  for (const { name, presets } of await call(page, "catalogue", {})) {
    for (const { name: preset } of presets) {
      for (const seed of ["one", "zwei ü"]) {
        const { frame } = await call(page, "play", { puzzle: name, action: { do: "start", recipe: { preset, seed } } });
        assert.equal(frame.position, run("new", name, "--preset", preset, "--seed", seed), `${name} ${preset}`);
      }
    }
  }
});

pageTest("each solver proves the same length as in the program", async ({ page, open }) => {
  await open("");
  const deals = ["lock --size 19x19", "warp --preset medium", "slide --scramble 60", "cube --scramble 11", "crates"];
  for (const words of deals.map((deal) => deal.split(" "))) {
    const [puzzle, position] = [words[0], run("new", ...words, "--seed", "proof")];
    const { length } = JSON.parse(run("solve", puzzle, position, "--optimal", "--json"));
    const { known } = await call(page, "advise", { puzzle, position, millis: 60_000 });
    assert.deepEqual([known.length, known.lowerBound], [length, length], puzzle);
  }
});

// The site's vector code differs from the program's, which the unit tests compare with plain Rust.
pageTest("searches with vectors take the same way as in the program", async ({ page, open }) => {
  await open("");
  for (const seed of ["one", "two", "three"]) {
    const cube = JSON.parse(run("new", "cube", "--preset", "random", "--seed", seed, "--json"));
    const action = { do: "start", recipe: { preset: "random", seed } };
    const { game } = await call(page, "play", { puzzle: "cube", action });
    assert.equal((await call(page, "scramble", game)).moves, cube.scramble);

    const position = run("new", "warp", "--preset", "classic", "--seed", seed);
    const { known } = await call(page, "advise", { puzzle: "warp", position, millis: 60_000, first: true });
    assert.equal(known.moves, JSON.parse(run("solve", "warp", position, "--first", "--json")).moves);
  }
});

pageTest("the program's save files open", async ({ page, open }) => {
  const folder = new URL("../../fixtures/0.1.0/", import.meta.url);
  for (const puzzle of ["warp", "slide", "cube", "crates", "lock"]) {
    const file = readFileSync(new URL(`${puzzle}.json`, folder));
    await open("");
    await dropFile(page, `${puzzle}.json`, file);
    await page.locator(".cabinet[data-ready]").waitFor();
    assert.deepEqual(await profile(page, "savedGame", `${puzzle}/${puzzle}`), JSON.parse(file));
    assert.equal(await page.locator("html").getAttribute("data-puzzle"), puzzle);
  }
});

pageTest("after one visit, every puzzle opens and hints with no host", async ({ page, open, server }) => {
  await open("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  for (const puzzle of ["warp", "slide", "cube", "crates"]) await open(puzzle);
  await open("lock", { position });
  await press(page, "h");
  await page.locator(".hinted").click();
  await expectWin(page);
  await page.goto(`${server.url}index.html?from=mail`);
  await ready(page);
});

pageTest("moves go on during a search, whose worker ends when it is abandoned", async ({ page, open }) => {
  await open("lock", { position });
  await expectStat(page, "par", 1);
  const question = { puzzle: "warp", position: run("new", "warp", "--seed", "long"), millis: 120_000 };
  await page.evaluate(async (question) => {
    const { call } = await import("./shell/backend.js");
    window.search = new AbortController();
    window.ending = call("advise", question, window.search.signal).catch((error) => error.name);
  }, question);
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  const ended = Promise.any(page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))));
  assert.equal(await page.evaluate(() => (window.search.abort(), window.ending)), "AbortError");
  await ended;
});

pageTest("a database from a newer version is left alone, with a message", async ({ page, server }) => {
  await page.goto(`${server.url}icon.svg`);
  const upgrade = () => new Promise((resolve) => (indexedDB.open("unscramble", 2).onsuccess = resolve)).then(() => {});
  await page.evaluate(upgrade);
  await page.goto(server.url);
  await page.getByText("saved by a newer Unscramble").first().waitFor();
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), [{ name: "unscramble", version: 2 }]);
});

pageTest("the first release's storage opens, with each unfinished round", async ({ page, open, server }) => {
  const documents = JSON.parse(readFileSync(new URL("../../fixtures/0.1.0/evening-site.json", import.meta.url)));
  await page.goto(`${server.url}icon.svg`);
  await page.evaluate(async (documents) => {
    const request = indexedDB.open("unscramble", 1);
    request.onupgradeneeded = () => {
      const listings = request.result.createObjectStore("listings", { keyPath: ["shelf", "key"] });
      listings.createIndex("age", ["shelf", "updated"]);
      const bodies = request.result.createObjectStore("bodies");
      for (const { listing, body } of documents) {
        listings.put(listing);
        bodies.put(body, [listing.shelf, listing.key]);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, documents);
  await open("lock", { daily: "2026-12-01" });
  await expectStat(page, "turns", 2);
  await press(page, "q");
  for (const name of [/Large 3 turns/, /Vault 1 turn/, /Classic 3 moves/])
    await page.getByRole("link", { name }).waitFor();
  const backup = JSON.parse(await profile(page, "backup")).documents;
  for (const { listing, body } of documents) {
    const kept = backup.find(({ shelf, key }) => shelf === listing.shelf && key === listing.key);
    assert.deepEqual(kept.body, JSON.parse(body));
  }
});

/** Closes every connection that a worker next uses, with no event, and makes the next opening fail. */
const loseConnections = () => {
  const [transaction, open] = [IDBDatabase.prototype.transaction, indexedDB.open];
  IDBDatabase.prototype.transaction = function (...values) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return transaction.apply(this, values);
  };
  self.failToOpen = () => {
    indexedDB.open = () => {
      indexedDB.open = open;
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  };
};

pageTest("a lost connection is opened again, also after an opening that failed", async ({ page, open }) => {
  await open("lock", { position });
  await expectStat(page, "par", 1);
  const inWorkers = (work) => Promise.all(page.workers().map((worker) => worker.evaluate(work)));
  await inWorkers(loseConnections);
  await press(page, "Space");
  await expectStat(page, "turns", 1);
  await inWorkers(loseConnections);
  await inWorkers(() => self.failToOpen());
  await assert.rejects(profile(page, "settings"), /cannot keep your games/);
  await press(page, "Space");
  await expectStat(page, "turns", 2);
});

pageTest("lasting storage is asked for with the first record", async ({ page, open }) => {
  await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)));
  await open("lock", { position });
  await press(page, "Space Space");
  await expectStat(page, "turns", 2);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await press(page, "ArrowDown ArrowDown ArrowRight Space");
  await expectWin(page);
  assert.equal(await page.evaluate(() => window.asked), true);
});

pageTest("the browser's decoders read UTF-16 in either byte order", async ({ page, open }) => {
  await open("");
  const rooms = (title, row) => `\ufeff#####\n${row}\n#####\nTitle: ${title}\n`;
  const files = [
    ["Château", Buffer.from(rooms("Château", "#@$.#"), "utf16le")],
    ["倉庫", Buffer.from(rooms("倉庫", "#.$@#"), "utf16le").swap16()],
  ];
  for (const [title, bytes] of files) {
    const { key } = await profile(page, "addRooms", { name: `${title}.sok`, file: bytes.toString("base64") });
    assert.match(await profile(page, "exportRooms", key), new RegExp(`Title: ${title}`));
  }
});
