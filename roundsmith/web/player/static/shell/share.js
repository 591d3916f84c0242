// Handing a text to the player's friends.

import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { notify } from "./widgets.js";
import { say } from "./words.js";

/** Uses a phone's share sheet, or else the clipboard. Where both are refused, shows the text. @param {string} text */
export async function share(text) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    notify(say("copied"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // The player closed the sheet.
    const box = html("textarea", { readonly: "", rows: 5, "aria-label": say("share") }, text);
    openDialog("menu", say("share"), box);
    box.select();
  }
}
