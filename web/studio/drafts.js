// The list of pictures that were begun or changed, and not saved.

import { onChange, profile } from "../shell/backend.js";
import { formatDate } from "../shell/clock.js";
import { openDialog, whileOpen } from "../shell/dialog.js";
import { button, fill, html } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { offerUndo } from "../shell/trash.js";
import { pictureDrafts } from "./drawing.js";
import { paintCanvas } from "./canvas.js";
import { whenChanged } from "./latest.js";

/** @import { Kept } from "./drawing.js" */

/**
 * @param {object} editor
 * @param {() => string | undefined} editor.current The id of the draft that it holds.
 * @param {(kept: Kept) => unknown} editor.choose
 * @param {() => Promise<unknown>} editor.drop Lets go of that draft, which has been deleted.
 */
export async function openDrafts({ current, choose, drop }) {
  const list = html("ul", { class: "rows studio-drafts" });

  /** @param {Kept} kept */
  function row(kept) {
    const { states, at, slot } = kept.draft;
    const isOpen = kept.slot.id === current();
    const sample = paintCanvas(html("canvas", { "aria-hidden": "true" }), states[at]);
    const facts = `${formatDate(kept.updated)}${isOpen ? " · in the editor" : ""}`;
    const words = html("span", { class: "row-words" }, html("b", {}, slot), html("span", {}, facts));
    async function remove() {
      const trashed = await profile("remove", { bucket: "drafts", key: kept.slot.id });
      if (isOpen) await drop();
      await refresh();
      offerUndo(`Deleted the draft “${slot}”.`, trashed);
    }
    const open = () => (dialog.close(), isOpen || choose(kept));
    return html(
      "li",
      {},
      button([sample, words], open, { "aria-current": isOpen && "true" }),
      iconButton("remove", `Delete the draft ${slot}`, remove),
    );
  }

  const refresh = whenChanged(pictureDrafts, (drafts) =>
    fill(list, drafts.length > 0 ? drafts.map(row) : html("li", { class: "soft" }, "There are none.")),
  );
  await refresh();
  const about = html("p", { class: "soft" }, "Each picture that you draw or change stays here until you save it.");
  const dialog = openDialog("Drafts", [about, list]);
  onChange(refresh, whileOpen(dialog));
}
