// What one game's rounds have cost the player, beside the progress that progress.js keeps. Format 1:
//   attempts  [board, Attempt] for the last boards opened, newest last
//   days      a calendar's solved rounds: the first Result of each, by round number
//   begun     the last two of its rounds that were played on their own date
//   fresh     the ticket of the fresh game under way, or null

import { read, readText, write } from "./storage.js";
import { notify } from "./widgets.js";
import { say } from "./words.js";

/** @typedef {{ms: number, hints: number, retries: number, revealed: boolean}} Attempt */
/** @typedef {{seconds: number, hints: number, retries: number, onTime: boolean, utcOffset: number}} Result */
/** @typedef {{number: number, seed: number}} FreshTicket */
/** @typedef {{format: 1, attempts: [string, Attempt][], days: Record<string, Result>, begun: number[], fresh: FreshTicket | null}} Saved */

const ATTEMPTS_KEPT = 200;
const WINS_KEPT = 3;
const DATE_LINE_MINUTES = 12 * 60; // A clock that has jumped this far ahead has crossed it.
/** @type {Attempt} */
export const NEW_ATTEMPT = { ms: 0, hints: 0, retries: 0, revealed: false };

/** @param {unknown[]} values */
const areCounts = (...values) => values.every((value) => Number.isSafeInteger(value) && Number(value) >= 0);

/** @param {any} saved @returns {saved is Saved} */
export function areRecords(saved) {
  if (saved?.format !== 1 || !Array.isArray(saved.attempts) || !(saved.days instanceof Object)) return false;
  return (
    saved.attempts.every((/** @type {any} */ pair) => areCounts(pair?.[1]?.ms, pair?.[1]?.hints, pair?.[1]?.retries)) &&
    Object.values(saved.days).every((day) => areCounts(day?.seconds, day?.hints, day?.retries)) &&
    Array.isArray(saved.begun) &&
    (saved.fresh === null || areCounts(saved.fresh?.number, saved.fresh?.seed))
  );
}

/** Every method goes to storage, so that two tabs add to each other's records. */
export class Records {
  /** @param {string} game */
  constructor(game) {
    this.key = `${game} records`;
    this.winsKey = `${game} wins`;
  }

  /** @returns {Saved} */
  get saved() {
    const stored = read(this.key);
    if (areRecords(stored)) return stored;
    /** @type {Saved} */
    const blank = { format: 1, attempts: [], days: {}, begun: [], fresh: null };
    if (readText(this.key) !== null) {
      write(`${this.key} unread`, readText(this.key));
      write(this.key, blank);
      notify(say("unreadable"));
    }
    return blank;
  }

  /** @param {Partial<Saved>} fields */
  update(fields) {
    write(this.key, { ...this.saved, ...fields });
  }

  /** @param {string} board */
  attemptOn(board) {
    return new Map(this.saved.attempts).get(board) ?? NEW_ATTEMPT;
  }

  /** @param {string} board @param {(attempt: Attempt) => Partial<Attempt>} change */
  changeAttempt(board, change) {
    const attempt = this.attemptOn(board);
    const others = this.saved.attempts.filter(([key]) => key !== board);
    others.push([board, { ...attempt, ...change(attempt) }]);
    this.update({ attempts: others.slice(-ATTEMPTS_KEPT) });
  }

  /** @param {number} number */
  beginDay(number) {
    const { begun } = this.saved;
    if (!begun.includes(number)) this.update({ begun: [...begun, number].slice(-2) });
  }

  /** A day's first result stands. @param {number} number @param {Result} result */
  finishDay(number, result) {
    this.update({ days: { [number]: result, ...this.saved.days } });
  }

  /**
   * The run of days solved on time that reaches yesterday or later. Crossing the date line eastward may leave the run
   * a day ahead of today, and crossing it westward skips a date, which is no gap.
   * @param {number} today Its round.
   * @param {number} utcOffset The player's, in minutes.
   */
  streak(today, utcOffset) {
    const days = Object.entries(this.saved.days).map(([number, day]) => ({ ...day, number: Number(number) }));
    let later = { number: today, utcOffset };
    let length = 0;
    for (const day of days.filter(({ onTime, number }) => onTime && number <= today + 1).reverse()) {
      const skipped = later.utcOffset - day.utcOffset >= DATE_LINE_MINUTES ? 1 : 0;
      if (later.number - day.number > 1 + skipped) break;
      later = day;
      length++;
    }
    return length;
  }

  /** The finished play on a board that was won lately, to draw its result again. @param {string} board */
  winOn(board) {
    return this.#wins().find((pair) => pair?.[0] === board)?.[1] ?? null;
  }

  /** @param {string} board @param {object | null} play */
  keepWin(board, play) {
    if (!play && !this.winOn(board)) return;
    const others = this.#wins().filter((pair) => pair?.[0] !== board);
    write(this.winsKey, play ? [...others, [board, play]].slice(-WINS_KEPT) : others);
  }

  /** Adds what another browser recorded. Of two results for a day, one on time wins, and else this one. @param {Saved} other */
  merge(other) {
    const { attempts, days, begun, fresh } = this.saved;
    const onTimeThere = Object.entries(other.days).filter(([number, day]) => day.onTime && !days[number]?.onTime);
    this.update({
      attempts: [...new Map([...other.attempts, ...attempts])].slice(-ATTEMPTS_KEPT),
      days: { ...other.days, ...days, ...Object.fromEntries(onTimeThere) },
      begun: begun.length ? begun : other.begun,
      fresh: fresh ?? other.fresh,
    });
  }

  /** @returns {any[]} */
  #wins() {
    const wins = read(this.winsKey);
    return Array.isArray(wins) ? wins : [];
  }
}
