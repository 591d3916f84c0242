// One game's saved progress. Format 1:
//   round   the round to open
//   solved  the solved rounds, as sorted [first, last] spans
//   plays   [board, play] for the last few unfinished boards, newest last; a play is in its game's own form
//   seeds   fresh mode's seeds: the game in hand, then those to come

import { isRoundNumber } from "./site.js";
import { read, readText, write } from "./storage.js";
import { notify } from "./widgets.js";
import { say } from "./words.js";

const FORMAT = 1;
const PLAYS_KEPT = 100;
const PLAYS_LENGTH = 500_000; // As JSON. Browsers give a site about five million characters.

const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
const FIELDS = {
  round: isRoundNumber,
  solved: listOf((span) => listOf(isRoundNumber)(span) && span[0] <= span[1]),
  plays: listOf((pair) => Array.isArray(pair) && pair.length === 2),
  seeds: listOf((seed) => Number.isSafeInteger(seed) && seed >= 0),
};

export const isProgress = (save) => save?.format === FORMAT && Object.keys(FIELDS).every((name) => FIELDS[name](save[name]));

function newest(plays) {
  let length = 0;
  return plays.slice(-PLAYS_KEPT).reverse().filter((pair) => (length += JSON.stringify(pair).length) <= PLAYS_LENGTH).reverse();
}

function joined(spans) {
  const merged = [];
  for (const [first, last] of [...spans].sort(([one], [other]) => one - other)) {
    const before = merged.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

let warnedUnsaved = false;

/** Every method goes to storage, so that two tabs do not undo each other's wins. */
export class Progress {
  constructor({ game, indexes }) {
    this.key = game;
    this.firstRound = indexes[0]?.first ?? 1;
  }

  get saved() {
    return this.#read();
  }

  get round() {
    return this.#read().round;
  }

  get seeds() {
    return this.#read().seeds;
  }

  get solvedCount() {
    return this.#read().solved.reduce((count, [first, last]) => count + last - first + 1, 0);
  }

  get begun() {
    const { round, solved, plays } = this.#read();
    return round !== this.firstRound || solved.length > 0 || plays.length > 0;
  }

  hasSolved(number) {
    return this.#read().solved.some(([first, last]) => first <= number && number <= last);
  }

  markSolved(number) {
    this.update({ solved: joined([...this.#read().solved, [number, number]]) });
  }

  /** The saved play on this board, if there is one and `fits` accepts it. */
  playOn(board, fits) {
    const saved = this.#read().plays.find(([key]) => key === board);
    if (!saved) return null;
    if (saved[1] && fits(saved[1])) return saved[1];
    this.#setAside();
    this.keepPlay(board, null);
    return null;
  }

  keepPlay(board, play) {
    const others = this.#read().plays.filter(([key]) => key !== board);
    this.update({ plays: play ? newest([...others, [board, play]]) : others });
  }

  /** Adds another browser's progress. Where both have a play on one board, this one's stands. */
  merge(other) {
    const { round, solved, plays, seeds } = this.#read();
    this.update({
      round: this.begun ? Math.max(round, other.round) : other.round,
      solved: joined([...solved, ...other.solved]),
      plays: newest([...new Map([...other.plays, ...plays])]),
      seeds: seeds.length ? seeds : other.seeds,
    });
  }

  update(fields) {
    if (write(this.key, { ...this.#read(), ...fields }) || warnedUnsaved) return;
    warnedUnsaved = true;
    notify(say("unsaved"));
  }

  /** Each field that is damaged starts afresh by itself. */
  #read() {
    const save = { format: FORMAT, round: this.firstRound, solved: [], plays: [], seeds: [] };
    if (readText(this.key) === null) return save;
    const stored = read(this.key);
    const sound = Object.keys(FIELDS).filter((name) => stored?.format === FORMAT && FIELDS[name](stored[name]));
    for (const name of sound) save[name] = stored[name];
    if (sound.length < Object.keys(FIELDS).length) {
      this.#setAside();
      write(this.key, save);
    }
    return save;
  }

  /** Keeps a copy of what could not be read: it may be a later release's. */
  #setAside() {
    write(`${this.key} unread`, readText(this.key));
    notify(say("unreadable"));
  }
}
