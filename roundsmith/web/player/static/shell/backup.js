// Progress as a file, since a browser may delete a site's storage. Format 1:
//   {roundsmith: "progress", format: 1, games: {GAME: {campaign, progress, records, settings}}}

import { today } from "./calendar.js";
import { html } from "./dom.js";
import { isProgress } from "./progress.js";
import { areRecords } from "./records.js";

/** @typedef {import("./types.js").Campaign} Campaign */

const LARGEST_FILE = 20_000_000; // Bytes. No browser stores as much.
const DOWNLOAD_MS = 60_000;

let askedToPersist = false;

/** Asks the browser not to delete the site's storage. It may refuse, and some browsers ask the player. */
export function askForLastingStorage() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** @param {Campaign[]} campaigns */
export function saveBackup(campaigns) {
  const games = campaigns.map(({ game, id, progress, records, settings }) => [
    game,
    { campaign: id, progress: progress.saved, records: records.saved, settings: settings.on },
  ]);
  const text = JSON.stringify({ roundsmith: "progress", format: 1, games: Object.fromEntries(games) });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `puzzle-progress-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {Blob} file @returns {Promise<any>} Null for what is not JSON. */
async function parsed(file) {
  try {
    return file.size > LARGEST_FILE ? null : JSON.parse(await file.text());
  } catch {
    return null;
  }
}

/**
 * Adds a file's progress to this browser's, or changes nothing.
 * @param {Campaign[]} campaigns
 * @param {Blob} file
 * @returns {Promise<"restored" | "notABackup" | "newerBackup" | "otherBackup">} The key of a message.
 */
export async function restoreBackup(campaigns, file) {
  const backup = await parsed(file);
  if (backup?.roundsmith !== "progress") return "notABackup";
  if (backup.format !== 1) return "newerBackup";
  const held = campaigns.filter(({ game, id }) => backup.games?.[game]?.campaign === id);
  if (!held.length) return "otherBackup";
  const saves = held.map(({ game }) => backup.games[game]);
  const sound = saves.every(
    (one) => isProgress(one.progress) && areRecords(one.records) && Array.isArray(one.settings),
  );
  if (!sound) return "notABackup";
  held.forEach(({ progress, records, settings }, index) => {
    progress.merge(saves[index].progress);
    records.merge(saves[index].records);
    for (const name of saves[index].settings) settings.set(name, true);
  });
  askForLastingStorage();
  return "restored";
}
