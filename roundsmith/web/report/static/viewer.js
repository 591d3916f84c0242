"use strict";

// One round, large, with its hints.
const viewer = find("dialog");
const stepper = new Stepper(find(".stepper", viewer));
let viewed = null;

// `among` is the list that the previous and next buttons move through.
async function view(round, among) {
  viewed = round;
  const reel = await reelOf(round);
  if (viewed !== round) return;
  find("#viewer-title").textContent = `Round ${round.round}`;
  find("#viewer-facts").textContent = factsOf(round);
  showLabel(find(".chip", viewer), round);
  offerChoice(find(".choice", viewer), round);
  for (const [selector, way] of [["#earlier", -1], ["#later", 1]]) {
    const neighbour = among[among.indexOf(round) + way];
    Object.assign(find(selector), { ariaDisabled: !neighbour, onclick: () => neighbour && view(neighbour, among) });
  }
  Object.assign(find("#missing"), { hidden: reel !== null, textContent: missingReel(round) });
  find(".stepper", viewer).hidden = reel === null;
  if (!viewer.open) viewer.showModal();
  if (reel) stepper.load(reel.hints, (wanted) => sourcesOf(reel, wanted));
}

find("#close").onclick = () => viewer.close();
viewer.onclose = () => (viewed = null);
