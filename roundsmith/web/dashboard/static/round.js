"use strict";

const { hints, count, language } = JSON.parse(document.getElementById("round").textContent);
const stepper = new Stepper(document.querySelector(".stepper"));

function sources(view) {
  const address = (index) => `${location.pathname}/picture.svg?${new URLSearchParams({ ...view, index, lang: language })}`;
  return Array.from({ length: count }, (_, index) => address(index));
}

// The place is kept in the address, so that it survives a reload or a change of language and can be sent to someone.
const placeInAddress = () => Number.parseInt(location.hash.slice(1), 10) || 0;
let pending;
stepper.onmove = (at) => {
  const hash = at ? `#${at}` : "";
  clearTimeout(pending); // Browsers refuse to change the address as often as a dragged slider would ask.
  pending = setTimeout(() => history.replaceState(null, "", location.pathname + location.search + hash), 200);
  for (const link of document.querySelectorAll("a[hreflang]")) link.hash = hash;
};
addEventListener("hashchange", () => stepper.go(placeInAddress()));
stepper.load(hints, sources, placeInAddress());
