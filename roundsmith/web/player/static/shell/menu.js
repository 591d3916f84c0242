// The settings dialog: the game's own switches, and saving and restoring progress.

import { rememberRound } from "./address.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { button, notify } from "./widgets.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Campaign} Campaign */

/** @param {Campaign} campaign @param {string} name */
function toggle({ page, settings }, name) {
  const box = html("input", { type: "checkbox", onchange: () => settings.set(name, box.checked) });
  box.checked = settings.has(name);
  return html("label", { class: "setting" }, box, page.say(name));
}

/**
 * @param {import("./types.js").Screen} screen
 * @param {Campaign} [campaign] The one on the screen.
 */
export function openMenu({ campaigns, redraw, refresh }, campaign) {
  const before = String(campaign?.settings.on);
  const fault = html("p", { class: "fault", role: "alert" });
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: "", onchange: restore });

  async function restore() {
    const outcome = await restoreBackup(campaigns, chooser.files[0]);
    chooser.value = "";
    fault.textContent = say(outcome);
    if (outcome !== "restored") return;
    if (campaign) rememberRound(campaign.game);
    redraw();
    notify(say(outcome));
  }

  const toggles = campaign?.page.settings?.map((name) => toggle(campaign, name));
  const buttons = [
    button("", () => saveBackup(campaigns), say("saveProgress")),
    button("", () => chooser.click(), say("restoreProgress")),
  ];
  const backup = [html("p", { class: "muted" }, say("whyBackup")), html("div", { class: "actions" }, buttons)];
  const dialog = openDialog("menu", say("settings"), toggles, backup, chooser, fault);
  dialog.addEventListener("close", () => String(campaign?.settings.on) !== before && refresh());
}
