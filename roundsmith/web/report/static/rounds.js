"use strict";

// The report's rounds. These are classic scripts that share one scope, since a page opened from a file runs no modules.
const REPORT = JSON.parse(document.getElementById("data").textContent);
const ROUNDS = REPORT.rounds.map((row) => Object.fromEntries(REPORT.columns.map((name, index) => [name, row[index]])));

const find = (selector, within = document) => within.querySelector(selector);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const isOutside = (value, band) => band !== null && value !== null && (value < band[0] || value > band[1]);
const isOffTarget = (round) => isOutside(round.difficulty, round.band) || isOutside(round.seconds, round.seconds_band);

function factsOf({ round, date, size, tier, style, difficulty, band, seconds, seconds_band }) {
  const target = (edges) => (edges ? ` (target\u00a0${edges.join("\u2060–\u2060")})` : "");
  const [time, plays] = REPORT.played[round] ?? [];
  return [
    date,
    size && `${size}×${size}`,
    style,
    seconds && `${seconds}\u00a0s${target(seconds_band)}`,
    plays && `played in ${time}\u00a0s (${counted(plays, "play")})`,
    tier && `tier ${tier}`,
    `${REPORT.scale}:\u00a0${difficulty}${target(band)}`,
  ].filter(Boolean).join(" · ");
}

function showLabel(chip, round) {
  chip.textContent = chip.dataset.is = isOffTarget(round) ? "off target" : round.label;
  find("[data-is=given]", chip.parentNode).hidden = !round.given;
}
