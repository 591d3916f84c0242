export { score } from "./baseball.js";
export { dateOf, roundOn } from "./dates.js";
export { speaker } from "./messages.js";
export { openPacks } from "./packs.js";
export { openRound } from "./rounds.js";
export { differenceAt } from "./spot.js";
