"use strict";

const ZOOMED_SLOT_PX = 14; // As in report.css.

for (const curve of document.querySelectorAll(".curve")) {
  const canvas = find(".canvas", curve);

  function placeUnder({ clientX }) {
    const { left, width } = canvas.getBoundingClientRect();
    return Math.max(0, Math.min(ROUNDS.length - 1, Math.floor(((clientX - left) / width) * ROUNDS.length)));
  }

  canvas.onpointermove = (event) => {
    const place = placeUnder(event);
    canvas.style.setProperty("--pointer", `${(100 * (place + 0.5)) / ROUNDS.length}%`);
    find(".readout", curve).textContent = `Round ${ROUNDS[place].round} · ${factsOf(ROUNDS[place])}`;
  };
  canvas.onclick = (event) => view(ROUNDS[placeUnder(event)], ROUNDS);

  const zoom = find(".zoom", curve);
  zoom.onclick = () => (zoom.ariaPressed = find(".plot", curve).classList.toggle("zoomed"));
  zoom.hidden = ROUNDS.length * ZOOMED_SLOT_PX <= canvas.clientWidth;
}
