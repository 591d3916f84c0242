"use strict";

const ZOOMED_SLOT_PX = 14; // As in report.css.
const canvas = find("#curve .canvas");

function placeUnder({ clientX }) {
  const { left, width } = canvas.getBoundingClientRect();
  return Math.max(0, Math.min(ROUNDS.length - 1, Math.floor(((clientX - left) / width) * ROUNDS.length)));
}

canvas.onpointermove = (event) => {
  const place = placeUnder(event);
  canvas.style.setProperty("--pointer", `${(100 * (place + 0.5)) / ROUNDS.length}%`);
  find("#readout").textContent = `Round ${ROUNDS[place].round} · ${factsOf(ROUNDS[place])}`;
};
canvas.onclick = (event) => view(ROUNDS[placeUnder(event)], ROUNDS);

const zoom = find("#zoom");
zoom.onclick = () => (zoom.ariaPressed = find("#curve .plot").classList.toggle("zoomed"));
zoom.hidden = ROUNDS.length * ZOOMED_SLOT_PX <= canvas.clientWidth;
