"use strict";

// The report's rounds. These are classic scripts that share one scope, since a page opened from a file runs no modules.
const REPORT = JSON.parse(document.getElementById("data").textContent);
const ROUNDS = REPORT.rounds.map((row) => Object.fromEntries(REPORT.columns.map((name, index) => [name, row[index]])));

const find = (selector, within = document) => within.querySelector(selector);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const isOffTarget = ({ band, difficulty }) => band !== null && (difficulty < band[0] || difficulty > band[1]);

function factsOf({ size, tier, difficulty, band }) {
  const measured = `${REPORT.scale}:\u00a0${difficulty}${band ? ` (target\u00a0${band.join("\u2060–\u2060")})` : ""}`;
  return [size && `${size}×${size}`, tier && `tier ${tier}`, measured].filter(Boolean).join(" · ");
}

function showLabel(chip, round) {
  chip.textContent = chip.dataset.is = isOffTarget(round) ? "off target" : round.label;
}
