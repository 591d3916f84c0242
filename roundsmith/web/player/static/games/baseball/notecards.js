// Notes on a phone, which has no room for fifty buttons. A card shows each row, and the keypad edits the chosen one.

import { html } from "../../shell/dom.js";
import { button } from "../../shell/widgets.js";
import { DIGITS, noteRows, showRow } from "./noterows.js";
import { NO_NOTES } from "./notes.js";
import { say } from "./words.js";

/** @import { Notes } from "./noterows.js" */

export class NoteCards {
  #rows = noteRows();
  /** @type {Notes} */
  #notes = NO_NOTES;
  /** @type {number | null} */
  #chosen = null;
  #title = html("b");

  /** @param {(notes: Notes) => void} onChange */
  constructor(onChange) {
    this.marks = this.#rows.map(() => DIGITS.map((digit) => html("i", { "data-digit": digit })));
    this.cards = this.#rows.map((row, index) => {
      const toggle = () => this.choose(this.#chosen === index ? null : index);
      const card = button("note-card", toggle, html("span", {}, row.title), this.marks[index]);
      card.ariaLabel = say("notesOn", { row: row.title });
      return card;
    });
    this.element = html("div", { class: "note-cards", role: "group", "aria-label": say("notes") }, this.cards);

    this.keys = DIGITS.map((digit) =>
      button("note", () => onChange(this.#rows[this.#chosen ?? 0].cycle(this.#notes, digit)), digit),
    );
    const done = button("primary", () => this.#finish(), say("done"));
    const keys = [this.keys.slice(0, 5), this.#title, this.keys.slice(5), done];
    this.keypad = html("div", { class: "keypad note-keys", role: "group", "aria-label": say("notes") }, keys);
  }

  /** @param {number | null} index A row to edit, or null to give the keypad back to the guess. */
  choose(index) {
    this.#chosen = index;
    this.show(this.#notes);
  }

  #finish() {
    this.cards[this.#chosen ?? 0].focus({ preventScroll: true });
    this.choose(null);
  }

  /** @param {Notes} notes */
  show(notes) {
    this.#notes = notes;
    this.#rows.forEach((row, index) => {
      this.cards[index].ariaPressed = String(index === this.#chosen);
      for (const digit of DIGITS) this.marks[index][digit].dataset.state = row.stateOf(notes, digit);
    });
    const row = this.#rows[this.#chosen ?? 0];
    this.keypad.hidden = this.#chosen === null;
    this.#title.textContent = say("notesOn", { row: row.title });
    showRow(this.keys, row, notes);
  }
}
