// Builds the static site: the page, minified file by file, with the engine as WebAssembly.
// Usage: node site/build.js [--debug] [FOLDER], where FOLDER is new or empty. The default, target/site, is replaced.
// With --debug the engine builds sooner and checks more, but is too large to publish.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { transformSync } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const MOST_BYTES = 1_500_000;
/** The oldest that run the page. `web/preflight.js` tells older ones so. */
const BROWSERS = ["chrome123", "firefox125", "safari17.5"];
/** Types, what the engine has inside it, and what is for this build alone. */
const LEFT_OUT = /(\.d\.ts|\btypes\.js|tsconfig\.json|^build\.js|offline\.js)$|^studio.page\b/;
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; " +
  "base-uri 'none'; form-action 'self'";

/**
 * @param {boolean} debug
 * @returns {string} The path of the module.
 */
function compile(debug) {
  // Without the feature, a debug build would look for its pictures on disk.
  const [profile, output] = debug ? ["dev --features rust-embed/debug-embed", "debug"] : ["wasm", "wasm"];
  const words = `rustc --locked --lib --crate-type cdylib --no-default-features --features game --profile ${profile} --target ${TARGET}`;
  // A flag, unlike the profile, also reaches the libraries whose levels the release profile sets.
  const small = debug ? "" : "-C opt-level=z -C link-arg=--compress-relocations";
  const flags = `--cfg site -C target-feature=+simd128 -C link-arg=-zstack-size=4194304 ${small}`;
  const targets = resolve(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"));
  const env = { ...process.env, RUSTFLAGS: flags, CARGO_TARGET_DIR: targets };
  execFileSync("cargo", words.split(" "), { cwd: ROOT, env, stdio: "inherit" });
  return join(targets, TARGET, output, "unscramble.wasm");
}

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();

/**
 * @param {string} from A folder of the project.
 * @param {string} to
 */
function copyMinified(from, to) {
  for (const file of filesIn(join(ROOT, from)).filter((file) => !LEFT_OUT.test(file))) {
    const [source, loader] = [readFileSync(join(ROOT, from, file)), extname(file).slice(1)];
    const target = file === "preflight.js" ? "es5" : BROWSERS;
    // Knowing a module for one lets esbuild shorten its names.
    const format = loader === "js" && target === BROWSERS ? "esm" : undefined;
    const minified =
      (loader === "js" || loader === "css") &&
      transformSync(source, { loader, target, format, minify: true, charset: "utf8", sourcefile: file }).code;
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), minified || source);
  }
}

/**
 * @param {string} from A file of the project.
 * @param {string} to
 * @param {string} mark
 * @param {string} text Takes the mark's place.
 */
function copyFilled(from, to, mark, text) {
  const source = readFileSync(join(ROOT, from), "utf8");
  assert.ok(source.includes(mark), `${from} lacks ${mark}`);
  writeFileSync(to, source.split(mark).join(text));
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { debug: { type: "boolean" } } });
const folder = resolve(positionals[0] ?? join(ROOT, "target", "site"));
if (!positionals[0]) rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
if (readdirSync(folder).length > 0) {
  console.error(`${folder} is not empty. Name a new folder, or empty this one.`);
  process.exit(2);
}

cpSync(compile(values.debug ?? false), join(folder, "site", "engine.wasm"));
copyMinified("web", folder);
copyMinified("site", join(folder, "site"));
writeFileSync(join(folder, "shell", "transport.js"), 'export { deliver } from "../site/transport.js";\n');

// Naming the shell's modules saves a round trip for each level of imports.
const modules = [
  "site/transport.js",
  "site/compile.js",
  ...readdirSync(join(folder, "shell")).map((file) => `shell/${file}`),
];
const head = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  ...modules.filter((file) => file.endsWith(".js")).map((file) => `<link rel="modulepreload" href="${file}" />`),
];
copyFilled("web/index.html", join(folder, "index.html"), "<title>", `${head.join("\n    ")}\n    <title>`);

const files = filesIn(folder);
const contents = files.map((file) => readFileSync(join(folder, file)));
const build = {
  version: contents.reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex"),
  files: files.map((file) => (file === "index.html" ? "./" : file.replaceAll("\\", "/"))),
};
copyFilled("site/worker/offline.js", join(folder, "offline.js"), '{ version: "", files: [] }', JSON.stringify(build));

const compressed = contents.reduce((total, bytes) => total + gzipSync(bytes).length, 0);
console.log(`${folder}: ${files.length + 1} files, ${(compressed / 1e6).toFixed(2)} MB with gzip`);
assert.ok(values.debug || compressed < MOST_BYTES, `the site has grown past ${MOST_BYTES} bytes`);
