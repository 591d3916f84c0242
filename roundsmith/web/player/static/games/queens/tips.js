// Teaches a new player the two gestures, in a bubble on the board.

import { html } from "../../shell/dom.js";
import { BLANK, CROSS, TIGER } from "./play.js";

/** @typedef {import("./referee.js").Referee} Referee */
/** @typedef {{key: string, cell?: number}} Tip */

/** The cell of the solution that a player would find first: the one in the smallest region. @param {Referee} referee */
function easiestHome(referee) {
  const letters = [...referee.round.entry.regions.join("")];
  const area = (/** @type {number} */ cell) => letters.filter((letter) => letter === letters[cell]).length;
  return [...letters.keys()].filter((cell) => referee.isHome(cell)).sort((one, other) => area(one) - area(other))[0];
}

/**
 * Only the first round of a campaign gives a piece away. Any other round just says how to play.
 * @param {Referee} referee
 * @param {string} marks
 * @param {boolean} isFirstRound
 * @returns {Tip | null}
 */
export function tipFor(referee, marks, isFirstRound) {
  const pieces = marks.split(TIGER).length - 1;
  if (!isFirstRound) return pieces || marks.includes(CROSS) ? null : { key: "tipBoth" };
  if (!pieces) {
    const cell = easiestHome(referee);
    return { key: marks[cell] === CROSS ? "tipUncross" : "tipPlace", cell };
  }
  const cell = referee.judge(marks).blocked.find((one) => marks[one] === BLANK);
  return pieces > 1 || marks.includes(CROSS) || cell === undefined ? null : { key: "tipCross", cell };
}

export class Bubble {
  /** @type {HTMLElement} */
  element = html("p", { class: "tip", role: "status", hidden: "" });

  /** @param {HTMLElement[]} cells @param {import("../../shell/types.js").Say} say */
  constructor(cells, say) {
    this.cells = cells;
    this.say = say;
  }

  /** It lies on the half of the board that its cell is not in, and lets taps through. @param {Tip | null} tip */
  show(tip) {
    for (const [cell, element] of this.cells.entries()) element.classList.toggle("pointed", cell === tip?.cell);
    this.element.hidden = tip === null;
    this.element.textContent = tip && this.say(tip.key);
    this.element.classList.toggle("brief", tip?.cell === undefined);
    this.element.classList.toggle("above", (tip?.cell ?? 0) >= this.cells.length / 2);
  }
}
