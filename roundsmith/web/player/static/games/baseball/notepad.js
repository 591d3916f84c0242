// The grid of notes in a deduce round: a column for each digit, a row for each place.

import { html } from "../../shell/dom.js";
import { ARROWS, Cursor } from "../../shell/keys.js";
import { button } from "../../shell/widgets.js";
import { DIGITS, noteRows, showRow } from "./noterows.js";
import { say } from "./words.js";

export class Notepad {
  #notes;
  #rows = noteRows();

  constructor(onChange) {
    const note = (row, digit) => button("note", () => onChange(row.cycle(this.#notes, digit)), digit);
    this.buttons = this.#rows.map((row) => DIGITS.map((digit) => note(row, digit)));
    const cursor = new Cursor(this.buttons.flat(), DIGITS.length);

    function onkeydown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      cursor.move(...ARROWS[event.key]);
    }

    const line = (title, notes) => html("div", {}, html("span", { "aria-hidden": true }, title), notes);
    this.element = html(
      "div",
      { class: "notepad", role: "group", "aria-label": say("notes"), onkeydown },
      this.#rows.map((row, index) => line(row.title, this.buttons[index])),
    );
  }

  show(notes) {
    this.#notes = notes;
    this.#rows.forEach((row, index) => showRow(this.buttons[index], row, notes));
  }
}
