// The table of guesses or clues with their scores.

import { fill, html, range } from "../../shell/dom.js";
import { say } from "./words.js";

export const digitTiles = (code, stateOf = () => "open") =>
  html("span", { class: "code" }, [...code].map((digit) => html("span", { "data-state": stateOf(Number(digit)) }, digit)));

export const lamps = (kind, count) =>
  html("span", { class: `lamps ${kind}` }, html("b", {}, count), range(4).map((lamp) => html("i", { class: lamp < count ? "on" : "" })));

export class Scoreboard {
  #body = html("tbody");

  /** It always has `length` rows, so that nothing below it moves. */
  constructor(title, length) {
    this.length = length;
    const heads = ["#", title, say("strikes"), say("balls")].map((text) => html("th", { scope: "col" }, text));
    const table = html("table", { "aria-label": title }, html("thead", {}, html("tr", {}, heads)), this.#body);
    this.element = html("div", { class: "scoreboard" }, table);
    this.element.style.setProperty("--rows", length);
  }

  show(rows, stateOf) {
    const cells = (row) =>
      row ? [digitTiles(row.guess, stateOf), lamps("strikes", row.strikes), lamps("balls", row.balls)] : [null, null, null];
    const line = (index) =>
      html("tr", {}, html("th", { scope: "row" }, index + 1), cells(rows[index]).map((cell) => html("td", {}, cell)));
    fill(this.#body, range(this.length).map(line));
  }

  light(indices) {
    [...this.#body.rows].forEach((row, index) => row.classList.toggle("lit", indices.includes(index)));
  }
}
