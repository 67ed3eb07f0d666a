// The program's own files: backups, and saved games.

import { announceChange, profile } from "./backend.js";
import { localMillis } from "./clock.js";
import { download, toBase64 } from "./files.js";
import { goToGame } from "./links.js";
import { toast } from "./notices.js";
import { loadSettings } from "./settings.js";

/** In base64, this still fits in a request. */
const MAX_MEGABYTES = 70;

export async function downloadBackup() {
  const date = new Date(localMillis()).toISOString().slice(0, 10);
  download(`unscramble-${date}.json`, await profile("backup", null));
  toast("The backup is in your downloads. Restore reads it, here or on another device.");
}

/** @param {File} file A saved game or a backup. */
export async function importFile(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB`);
  const { notice, game } = await profile("import", { name: file.name, file: await toBase64(file) });
  if (game) goToGame(...game);
  else await loadSettings().then(announceChange);
  toast(notice);
}
