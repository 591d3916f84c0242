// The order in which rounds come. A ticket names one: its number, and in fresh mode a seed in place of the recipe's.

import { range } from "./dom.js";
import { isRoundNumber } from "./site.js";

const AHEAD = 3;

export class CampaignTrack {
  constructor(progress) {
    this.progress = progress;
  }

  /** The round in hand, then those to have ready. */
  tickets() {
    const { round } = this.progress;
    return range(1 + AHEAD)
      .map((step) => ({ number: round + step }))
      .filter(({ number }) => isRoundNumber(number));
  }

  /** Counts from the round that was played, so doing it twice moves no further than doing it once. */
  pass({ number }) {
    if (isRoundNumber(number + 1)) this.progress.update({ round: number + 1 });
  }

  win(ticket) {
    this.progress.markSolved(ticket.number);
    this.pass(ticket);
  }
}

/** Games that nobody else has, as hard as the round that the campaign stands at. */
export class FreshTrack {
  constructor(progress) {
    this.progress = progress;
  }

  tickets() {
    const { round, seeds } = this.progress;
    const filled = [...seeds, ...crypto.getRandomValues(new Uint32Array(1 + AHEAD))].slice(0, 1 + AHEAD);
    this.progress.update({ seeds: filled });
    return filled.map((seed) => ({ number: round, seed }));
  }

  pass({ seed }) {
    this.progress.update({ seeds: this.progress.seeds.filter((other) => other !== seed) });
  }

  win(ticket) {
    this.pass(ticket);
  }
}
