// The kit's verdicts on a play, in the page's own terms: a layer of marks, and cells by number.

import { BLANK, CROSS, cellsWith, TIGER } from "./play.js";

/** @typedef {[row: number, column: number]} Place */
/** @typedef {{marks: string, pencil: string}} Layers */

export class Referee {
  /** @param {any} round The kit's. */
  constructor(round) {
    this.round = round;
    /** @type {number} */
    this.size = round.entry.size;
  }

  /** @param {Place[]} places */
  cellsAt(places) {
    return places.map(([row, column]) => row * this.size + column);
  }

  /** The marks as the kit takes them. @param {string} marks */
  position(marks) {
    const placeOf = (/** @type {number} */ cell) => [Math.floor(cell / this.size), cell % this.size];
    return { pieces: cellsWith(marks, TIGER).map(placeOf), crosses: cellsWith(marks, CROSS).map(placeOf) };
  }

  /** @param {string} marks */
  judge(marks) {
    const { won, wrong, clashes, blocked } = this.round.judge(this.position(marks));
    return { won, wrong: this.cellsAt(wrong), clashes: this.cellsAt(clashes), blocked: this.cellsAt(blocked) };
  }

  /** Whether the solution has a piece there. @param {number} cell */
  isHome(cell) {
    return this.judge(BLANK.repeat(cell) + TIGER).wrong.length === 0;
  }

  /**
   * The marks with every blocked cell crossed. Such crosses are never saved, so they go when their piece does.
   * @param {string} marks
   */
  withBlockedCrossed(marks) {
    const blocked = new Set(this.judge(marks).blocked);
    return [...marks].map((mark, cell) => (blocked.has(cell) ? CROSS : mark)).join("");
  }

  /** What a hint asks for. @param {Record<string, Place[]>} hint @returns {[cell: number, mark: string][]} */
  changesOf({ clear, cross, place }) {
    /** @type {(places: Place[], mark: string) => [number, string][]} */
    const marked = (places, mark) => this.cellsAt(places).map((cell) => [cell, mark]);
    return [...marked(clear, BLANK), ...marked(cross, CROSS), ...marked(place, TIGER)];
  }
}

/**
 * Whether a hint's card should stay: its marks are not all made yet, and none that it may rest on has been taken back.
 * @param {[number, string][]} changes What the hint asks for.
 * @param {Layers} asked The play when the hint was given.
 * @param {Layers} now
 */
export function isStillOpen(changes, asked, now) {
  const isMade = (/** @type {[number, string]} */ [cell, mark]) =>
    now.marks[cell] === mark || (mark !== BLANK && now.pencil[cell] === mark);
  const takenBack = [...asked.marks].some((mark, cell) => mark !== BLANK && now.marks[cell] !== mark);
  return !changes.every(isMade) && !takenBack;
}
