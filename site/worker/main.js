// Answers the page's requests, by the same paths as the server does.

import { autosave } from "./autosave.js";
import { Engine } from "./engine.js";
import { Refusal } from "./refusal.js";
import { withShelves } from "./shelves.js";

/** @typedef {{method: string, path: string, body?: string}} Letter */

/** @type {Promise<Engine> | undefined} */
let starting;

/**
 * @param {Engine} engine
 * @param {string} text
 * @returns {Promise<object>}
 */
async function playAndSave(engine, text) {
  const { id, revision, action } = JSON.parse(text);
  const reply = JSON.parse(engine.call("play", text));
  if (id && action.do === "open") return { ...reply, id, revision, forked: false, record: null };
  return { ...reply, ...(await autosave(engine, id, revision ?? 0, reply)) };
}

/**
 * @param {Letter} letter
 * @param {string} shelf
 * @param {string} [key]
 * @returns {Promise<unknown>}
 */
function useShelf({ method, body }, shelf, key) {
  if (key === undefined) return withShelves("readonly", (shelves) => shelves.list(shelf));
  if (method === "GET") return withShelves("readonly", (shelves) => shelves.get(shelf, key));
  return withShelves("readwrite", async (shelves) => {
    if (method === "DELETE") return shelves.remove(shelf, key);
    const put = JSON.parse(body ?? "{}");
    const stored = await shelves.revision(shelf, key);
    if ((put.revision ?? stored) !== stored)
      throw new Refusal("conflict", "another tab has changed this in the meantime");
    return { revision: await shelves.put(shelf, key, put.summary, put.body) };
  });
}

/**
 * @param {Engine} engine
 * @param {Letter} letter
 * @returns {Promise<string>}
 */
async function route(engine, letter) {
  const [kind, name, key] = letter.path.split("/").map(decodeURIComponent);
  if (kind === "call") return engine.call(name, letter.body ?? "");
  const reply = kind === "game" ? playAndSave(engine, letter.body ?? "") : useShelf(letter, name, key);
  return JSON.stringify((await reply) ?? null);
}

onmessage = async ({ data: { id, letter, module, tables } }) => {
  let bytes = 0;
  try {
    const engine = await (starting ??= Engine.start(module, (name, table) => postMessage({ name, table })));
    engine.tables = tables;
    const text = await route(engine, letter).finally(() => (bytes = engine.bytes));
    postMessage({ id, bytes, answer: { ok: true, text } });
  } catch (error) {
    // After a panic the engine's memory cannot be trusted.
    if (!(error instanceof Refusal)) starting = undefined;
    const refusal = error instanceof Refusal ? error : new Refusal("internal", `the engine failed: ${error}`);
    postMessage({ id, bytes, answer: { ok: false, text: JSON.stringify(refusal) } });
  }
};
