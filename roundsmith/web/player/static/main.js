// Shows the screen that the address names: #GAME, #GAME/ROUND, #GAME/fresh, or else the chooser.

import { fill } from "./shell/dom.js";
import { homeScreen } from "./shell/home.js";
import { language } from "./shell/language.js";
import { keepOffline, showOfflineState } from "./shell/offline.js";
import { playScreen } from "./shell/play.js";
import { Progress } from "./shell/progress.js";
import { isRoundNumber, site } from "./shell/site.js";
import { Supply } from "./shell/supply.js";

const campaigns = await Promise.all(
  site.campaigns.map(async (campaign) => ({
    ...campaign,
    page: await import(`./games/${campaign.game}/page.js`),
    progress: new Progress(campaign),
    supply: new Supply(campaign),
  })),
);

function screenFor(hash, context) {
  const [game, place] = hash.slice(1).toLowerCase().split("/");
  const campaign = campaigns.length === 1 ? campaigns[0] : campaigns.find((one) => one.game === game);
  if (!campaign) return homeScreen(campaigns, context);
  if (isRoundNumber(Number(place))) {
    // The number leaves the address, or a reload would come back to it after the round was won.
    campaign.progress.update({ round: Number(place) });
    history.replaceState(null, "", `#${campaign.game}`);
  }
  return playScreen(campaign, place === "fresh" && campaign.page.hasFreshMode, context);
}

let shown; // Aborting it stops all that the screen on show has started.

function redraw() {
  shown?.abort();
  shown = new AbortController();
  document.documentElement.lang = language;
  fill(document.getElementById("screen"), screenFor(location.hash, { redraw, signal: shown.signal }));
  showOfflineState();
  // On the heading, a repeat of the key that led here does nothing.
  document.querySelector("h1").focus();
}

addEventListener("hashchange", redraw);
redraw();
keepOffline();
