// The list of rooms that were begun and not kept.

import { onChange, profile } from "../../shell/backend.js";
import { formatDate } from "../../shell/clock.js";
import { openDialog, whileOpen } from "../../shell/dialog.js";
import { button, fill, html } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { offerUndo } from "../../shell/trash.js";
import { thumbnail } from "./thumbnail.js";

/** @typedef {import("../../shell/engine.js").KeptDraft & {draft: import("../../shell/engine.js").RoomDraft}} Kept */

/** @returns {Promise<Kept[]>} Newest first. */
export const roomDrafts = async () => /** @type {Kept[]} */ (await profile("drafts", "room"));

/** @param {(kept: Kept) => unknown} choose */
export async function openDrafts(choose) {
  const list = html("ul", { class: "crates-rooms" });

  /** @param {Kept} kept */
  function card(kept) {
    const title = kept.draft.title || "Untitled";
    const content = [thumbnail(kept.draft.text), html("b", {}, title), html("small", {}, formatDate(kept.updated))];
    async function remove() {
      const trashed = await profile("remove", { bucket: "drafts", key: kept.slot.id });
      await refresh();
      offerUndo(`Deleted the draft “${title}”.`, trashed);
    }
    return html(
      "li",
      {},
      button(content, () => (dialog.close(), choose(kept)), { class: "button choice" }),
      html("div", { class: "crates-row" }, iconButton("remove", `Delete the draft ${title}`, remove)),
    );
  }

  async function refresh() {
    const drafts = await roomDrafts();
    fill(list, drafts.length > 0 ? drafts.map(card) : html("li", { class: "soft" }, "There are none."));
  }

  await refresh();
  const about = html("p", { class: "soft" }, "Each room that you paint stays here until you keep it.");
  const dialog = openDialog("Drafts", [about, list]);
  onChange(refresh, whileOpen(dialog));
}
