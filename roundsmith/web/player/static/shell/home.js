// The chooser, on a site with several games.

import { bar, logo } from "./bar.js";
import { html } from "./dom.js";
import { site } from "./site.js";
import { icon } from "./widgets.js";
import { say } from "./words.js";

function card({ game, name, page, progress }, signal) {
  const { solvedCount: count, round: number } = progress;
  return html(
    "a",
    { class: "game-card", href: `#${game}` },
    html("div", { class: `cover cover-${game}`, "aria-hidden": true }, page.cover(signal)),
    html(
      "div",
      { class: "about" },
      html("h2", {}, page.say("title")),
      html("p", {}, page.say("tagline")),
      html("p", { class: "muted one-line" }, [name, count && say("solvedCount", { count })].filter(Boolean).join(" · ")),
      html("span", { class: "go" }, progress.begun ? say("resume", { number }) : say("begin"), icon("next")),
    ),
  );
}

export function homeScreen(campaigns, { redraw, signal }) {
  document.title = site.title;
  return [
    bar(logo(), html("span", { class: "brand" }, site.title), redraw),
    html(
      "main",
      { class: "home" },
      html("h1", { tabindex: -1 }, say("choose")),
      html("div", { class: "game-cards" }, campaigns.map((campaign) => card(campaign, signal))),
    ),
  ];
}
