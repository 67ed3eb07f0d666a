// Answers the page's requests, by the same paths as the server does.

import { Engine } from "./engine.js";
import { ApiError } from "./error.js";
import { transact } from "./database.js";

/** @import { Fetched, Read, Write } from "../../web/shell/engine.js" */

/** @typedef {{reply: string, treasured?: boolean}} Outcome `treasured` if it stored what the player would miss. */

/** @type {Promise<Engine> | undefined} */
let starting;

/**
 * Runs a call of the profile until it lacks nothing, as `src/game/profile/staged.rs` describes.
 * @param {Engine} engine
 * @param {string} name
 * @param {string} request
 * @returns {Promise<Outcome>}
 */
const callProfile = (engine, name, request) =>
  transact(async (database) => {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const seed = (high >>> 11) * 2 ** 32 + low;
    const attempt = { name, request, now: Date.now(), seed, fetched: /** @type {Fetched[]} */ ([]) };
    for (;;) {
      /** @type {{reads: Read[]} | Outcome & {writes: Write[]}} */
      const run = JSON.parse(engine.call("profile", JSON.stringify(attempt)));
      if ("writes" in run) {
        for (const write of run.writes) database.write(write);
        return run;
      }
      attempt.fetched = attempt.fetched.concat(await Promise.all(run.reads.map((read) => database.read(read))));
    }
  });

onmessage = async ({ data: { id, letter, module, tables } }) => {
  /** @type {Engine | undefined} */
  let engine;
  try {
    engine = await (starting ??= Engine.start(module, (name, table) => postMessage({ name, table })));
    engine.tables = tables;
    const [kind, name] = letter.path.split("/");
    /** @type {Outcome} */
    const { reply, treasured } =
      kind === "call" ? { reply: engine.call(name, letter.body) } : await callProfile(engine, name, letter.body);
    postMessage({ id, bytes: engine.bytes, treasured, answer: { ok: true, text: reply } });
  } catch (error) {
    // After a panic the engine's memory cannot be trusted.
    if (!(error instanceof ApiError)) starting = undefined;
    const fault = error instanceof ApiError ? error.fault : { kind: "internal", message: String(error) };
    postMessage({ id, bytes: engine?.bytes ?? 0, answer: { ok: false, text: JSON.stringify(fault) } });
  }
};
