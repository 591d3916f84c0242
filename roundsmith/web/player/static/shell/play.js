// A game's screen: the bar, then the wait for its round, then the table.

import { maker, tutor } from "../python/python.js";
import { bar, logo } from "./bar.js";
import { fill, html } from "./dom.js";
import { openPicker } from "./picker.js";
import { site } from "./site.js";
import { Table } from "./table.js";
import { CampaignTrack, FreshTrack } from "./tracks.js";
import { waiting } from "./waiting.js";
import { button, icon } from "./widgets.js";
import { say } from "./words.js";

const WARM_UP_DELAY_MS = 1500; // Python loads for hints only once the round is on the screen and playable.

export function playScreen(campaign, fresh, { redraw, signal }) {
  const track = new (fresh ? FreshTrack : CampaignTrack)(campaign.progress);
  const [ticket, ...ahead] = track.tickets();
  const visit = { campaign, fresh, track, ticket, redraw, signal };
  const main = html("main", { class: `table ${campaign.game}` });
  serve(visit, ahead, main);
  return [header(visit), main];
}

function header({ campaign, fresh, ticket, redraw }) {
  const { name, page, progress } = campaign;
  const title = fresh ? say("fresh") : say("round", ticket);
  const subtitle = [page.say("title"), name].filter(Boolean).join(" · ");
  document.title = `${title} · ${subtitle}`;

  function open(round) {
    progress.update({ round });
    redraw();
  }

  const pick = () => openPicker(progress, ticket.number, open);
  const picker = html("button", { class: "plain", "aria-haspopup": "dialog", onclick: pick }, title, icon("down"));
  const home = html("a", { class: "plain square", href: "#", "aria-label": say("allGames") }, icon("back"));
  const middle = [html("h1", { tabindex: -1 }, fresh ? title : picker), html("p", { class: "muted one-line" }, subtitle)];
  return bar(site.campaigns.length > 1 ? home : logo(), middle, redraw);
}

async function serve(visit, ahead, main) {
  const { campaign, ticket, signal } = visit;
  let making = false;
  fill(main, waiting(() => say(making ? (maker.loaded ? "making" : "loadingPython") : "loadingRound")));
  const round = await campaign.supply.get(ticket, signal, () => (making = true)).catch((error) => error);
  if (signal.aborted) return;
  if (round instanceof Error) return fill(main, failure(visit, round));
  new Table(visit, round).open(main);
  campaign.supply.prepare(ahead, signal);
  // If Python cannot load, the player hears of it on asking for a hint.
  setTimeout(() => tutor.start().catch(() => {}), WARM_UP_DELAY_MS);
}

function failure({ track, ticket, redraw }, error) {
  function skip() {
    track.pass(ticket);
    redraw();
  }

  const buttons = [button("", skip, say("skip")), button("primary", () => location.reload(), say("reload"))];
  const words = [html("h2", {}, say("noRound")), html("p", {}, error.message)];
  return html("section", { class: "panel failure", role: "alert" }, words, html("div", { class: "actions" }, buttons));
}
