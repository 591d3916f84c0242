// The five rows of a deduce round's notes: one on which digits are in the code at all, and one for each place.

import { range } from "../../shell/dom.js";
import { cellState, cycled, digitState } from "./notes.js";
import { PLACES } from "./play.js";
import { say } from "./words.js";

/**
 * @typedef {Record<string, (number | number[])[]>} Notes By kind, as notes.js describes.
 * @typedef {object} NoteRow
 * @property {string} title
 * @property {(digit: number) => string} subject What one digit's note is about.
 * @property {(notes: Notes, digit: number) => string} stateOf
 * @property {(notes: Notes, digit: number) => Notes} cycle The notes after a press on that digit.
 */

/** @type {number[]} */
export const DIGITS = range(10);

/** @returns {NoteRow[]} */
export function noteRows() {
  /** @type {(place: number) => NoteRow} */
  const placeRow = (place) => ({
    title: say(`place${place}`),
    subject: (digit) => say("digitAt", { digit, place: say(`place${place}`) }),
    stateOf: (notes, digit) => cellState(notes, [place, digit]),
    cycle: (notes, digit) => cycled(notes, [place, digit], "cross", "place"),
  });
  /** @type {NoteRow} */
  const anywhere = {
    title: say("anywhere"),
    subject: (digit) => say("digit", { digit }),
    stateOf: digitState,
    cycle: (notes, digit) => cycled(notes, digit, "out", "in"),
  };
  return [anywhere, ...range(PLACES).map(placeRow)];
}

/**
 * @param {HTMLElement[]} buttons One for each digit.
 * @param {NoteRow} row
 * @param {Notes} notes
 */
export function showRow(buttons, row, notes) {
  for (const digit of DIGITS) {
    const state = row.stateOf(notes, digit);
    buttons[digit].dataset.state = state;
    buttons[digit].ariaLabel = `${row.subject(digit)}: ${say(`note-${state}`)}`;
  }
}
