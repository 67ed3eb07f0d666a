// Times the conversion of a 48-megapixel photo. Needs ImageMagick's `convert` and GNU time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { duration, run } from "./measure.js";
import { PROGRAM, printHead, printRow, quantile, scratchFolder } from "./program.js";

const RUNS = 21;
/** Each sample's label, file name and options for ImageMagick. */
const SAMPLES = [
  ["JPEG, as from a phone", "phone.jpg", "-quality 92 -sampling-factor 4:2:0"],
  ["Progressive JPEG", "progressive.jpg", "-quality 92 -sampling-factor 4:2:0 -interlace plane"],
  ["PNG", "photo.png", "-quality 11"],
  ["WebP", "photo.webp", "-quality 85 -define webp:method=0"],
];

const folder = scratchFolder();
const [tile, out] = [join(folder, "tile.png"), join(folder, "out.png")];
// Fractal noise has detail at every scale, so it costs a decoder at least what a photo does.
execFileSync("convert", ["-seed", "1", "-size", "1000x1000", "plasma:", "-depth", "8", tile]);

printHead(["8000×6000 pixels", "File", `Median of ${RUNS}`, "Peak memory", "Target"]);
for (const [label, name, options] of SAMPLES) {
  const photo = join(folder, name);
  execFileSync("convert", ["-size", "8000x6000", `tile:${tile}`, "-depth", "8", ...options.split(" "), photo]);
  const runs = Array.from({ length: RUNS }, () => run(PROGRAM, ["picture", "convert", photo, "--out", out]));
  for (const { status, error } of runs) assert.equal(status, 0, error);
  assert.equal(readFileSync(out).readUInt32BE(16), 32);
  const seconds = runs.map((one) => one.seconds);
  const megabytes = Math.max(...runs.map((one) => one.megabytes));
  const size = Math.round(statSync(photo).size / 1e6);
  printRow([label, `${size} MB`, duration(quantile(seconds, 0.5)), `${megabytes} MB`, "2 s, 500 MB"]);
}
