// The track of a campaign with a calendar: today's round, or an earlier one from the archive.

import { dateOf, roundOn } from "../kit/index.js";
import { isUnderWay, rememberedRound, rememberRound } from "./address.js";
import { openArchive } from "./archive.js";
import { dateInWords, isDate, today, utcOffset } from "./calendar.js";
import { range } from "./dom.js";
import { share } from "./share.js";
import { isRoundNumber, site } from "./site.js";
import { clockText } from "./stopwatch.js";
import { AHEAD } from "./tracks.js";
import { button, notify } from "./widgets.js";
import { say } from "./words.js";

/** @typedef {{number: number}} Ticket */
/** @typedef {import("./types.js").Campaign} Campaign */

export class DailyTrack {
  /** @param {Campaign} campaign @param {string} start The date of round 1. */
  constructor(campaign, start) {
    this.campaign = campaign;
    this.start = start;
  }

  /** Today's round. It is below 1 until the calendar starts. */
  get today() {
    return roundOn(this.start, today());
  }

  get streak() {
    return this.campaign.records.streak(this.today, utcOffset());
  }

  /** @param {number} number */
  dateOf(number) {
    return dateOf(this.start, number);
  }

  /** A day that was solved stays open, though a change of time zone may put it in the future. @param {number} number */
  isOpen(number) {
    return isRoundNumber(number) && (number <= this.today || this.campaign.progress.hasSolved(number));
  }

  /** Goes to the round or the date that a link names, if it names one. @param {string | undefined} place */
  follow(place) {
    const number = isDate(place) ? roundOn(this.start, place) : Number(place);
    if (place && Number.isInteger(number)) this.open(number);
  }

  /** @param {number} number */
  open(number) {
    if (!this.isOpen(number)) notify(say("dayNotOpen"));
    rememberRound(this.campaign.game, this.isOpen(number) && number !== this.today ? number : undefined);
  }

  /** Today gives way to a day chosen from the archive, or to yesterday's if this tab is still on it. @returns {Ticket} */
  current() {
    const number = rememberedRound();
    if (number === undefined || !this.isOpen(number)) return { number: this.today };
    const stays = !isUnderWay() || (number === this.today - 1 && !this.campaign.progress.hasSolved(number));
    return { number: stays ? number : this.today };
  }

  /** The days to have ready, whichever is on the screen. @returns {Ticket[]} */
  ahead() {
    const numbers = range(1 + AHEAD).map((step) => this.today + step);
    return numbers.filter(isRoundNumber).map((number) => ({ number }));
  }

  /** @param {Ticket} ticket */
  title({ number }) {
    if (number === this.today) return say("today");
    const date = this.dateOf(number);
    const thisYear = date.slice(0, 4) === today().slice(0, 4);
    return dateInWords(date, { month: "short", day: "numeric", year: thisYear ? undefined : "numeric" });
  }

  /** @param {Ticket} ticket @param {(number: number) => void} open */
  pick({ number }, open) {
    openArchive(this, number, open);
  }

  /** @param {Ticket} ticket */
  played({ number }) {
    if (number !== this.today) return;
    this.campaign.records.beginDay(number);
    // Not at every move: Safari limits how often the history may be written.
    if (rememberedRound() !== number) rememberRound(this.campaign.game, number, true);
  }

  pass() {
    rememberRound(this.campaign.game);
  }

  /**
   * A round that was begun on its day counts for the streak even if midnight passes before it is solved.
   * @param {Ticket} ticket
   * @param {import("./records.js").Attempt} attempt
   */
  win({ number }, { ms, hints, retries }) {
    const onTime = Math.abs(this.today - number) <= 1 && this.campaign.records.saved.begun.includes(number);
    this.campaign.progress.markSolved(number);
    const seconds = Math.floor(ms / 1000);
    this.campaign.records.finishDay(number, { seconds, hints, retries, onTime, utcOffset: utcOffset() });
  }

  /** The day's result in one line, which tells nothing of its board. @param {Ticket} ticket */
  summary({ number }) {
    const result = this.campaign.records.saved.days[number];
    if (!result) return "";
    const streak = result.onTime && this.today - number <= 1 ? this.streak : 0;
    const parts = [
      say("time", { time: clockText(result.seconds) }),
      say("hintsUsed", { count: result.hints }),
      result.retries > 0 && say("tries", { count: result.retries + 1 }),
      streak > 0 && say("streak", { count: streak }),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  /** What a finished day offers, with the main button last. @param {import("./types.js").Visit} visit */
  onward({ ticket, pick, next }) {
    const todayWaits = ticket.number !== this.today && !this.campaign.progress.hasSolved(this.today);
    const canShare = this.summary(ticket) !== "";
    const shareButton = canShare && button(todayWaits ? "" : "primary", () => this.#share(ticket), say("share"));
    const archiveButton = button("", pick, say("archive"));
    const buttons = todayWaits
      ? [shareButton, button("primary", next, say("playToday"))]
      : [archiveButton, shareButton];
    return buttons.filter(Boolean);
  }

  /** @param {Ticket} ticket */
  #share(ticket) {
    const { game, name, page } = this.campaign;
    const date = this.dateOf(ticket.number);
    const heading = [page.say("title"), name, date].filter(Boolean).join(" · ");
    share([heading, this.summary(ticket), `${site.root}#${game}/${date}`].join("\n"));
  }
}
