// The grid of notes in a deduce round: a column for each digit, a row for each place.

import { html, range } from "../../shell/dom.js";
import { ARROWS, Cursor } from "../../shell/keys.js";
import { button } from "../../shell/widgets.js";
import { cellState, cycled, digitState } from "./notes.js";
import { PLACES } from "./play.js";
import { say } from "./words.js";

const DIGITS = range(10);

export class Notepad {
  #notes;

  constructor(onChange) {
    const note = (digit, ...cycle) => button("note", () => onChange(cycled(this.#notes, ...cycle)), digit);
    this.heads = DIGITS.map((digit) => note(digit, digit, "out", "in"));
    this.rows = range(PLACES).map((place) => DIGITS.map((digit) => note(digit, [place, digit], "cross", "place")));
    const cursor = new Cursor([this.heads, this.rows].flat(2), DIGITS.length);

    function onkeydown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      cursor.move(...ARROWS[event.key]);
    }

    const line = (title, notes) => html("div", {}, html("span", { "aria-hidden": true }, title), notes);
    this.element = html(
      "div",
      { class: "notepad", role: "group", "aria-label": say("notes"), onkeydown },
      line(say("notes"), this.heads),
      this.rows.map((notes, place) => line(say(`place${place}`), notes)),
    );
  }

  show(notes) {
    this.#notes = notes;
    const label = (element, state, subject) => {
      element.dataset.state = state;
      element.setAttribute("aria-label", `${subject}: ${say(`note-${state}`)}`);
    };
    for (const digit of DIGITS) {
      label(this.heads[digit], digitState(notes, digit), say("digit", { digit }));
      this.rows.forEach((row, place) => {
        label(row[digit], cellState(notes, [place, digit]), say("digitAt", { digit, place: say(`place${place}`) }));
      });
    }
  }
}
