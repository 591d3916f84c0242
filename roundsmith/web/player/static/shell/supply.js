// Where one game's rounds come from: its packs, or Python on this device.

import { maker } from "../python/python.js";
import { DownloadError, background } from "./network.js";
import { PackedRounds } from "./packed.js";
import { site } from "./site.js";
import { read, write } from "./storage.js";

const MADE_KEPT = 8; // The round in hand and three ahead, for the campaign and for fresh mode.

const keyOf = ({ number, seed }) => (seed === undefined ? `${number}` : `${number} ${seed}`);

/** FNV-1a: enough to notice that a stored round was damaged. */
function checksum(value) {
  let sum = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) sum = Math.imul(sum ^ letter.codePointAt(0), 0x01000193);
  return sum >>> 0;
}

let lastJob = Promise.resolve();

/** Jobs wait here and not in the worker, so that one nobody wants any more can be dropped. */
function inTurn(job) {
  const result = lastJob.then(job);
  lastJob = result.catch(() => {});
  return result;
}

export class Supply {
  #made;

  constructor({ game, indexes }) {
    this.game = game;
    this.packs = new PackedRounds(indexes);
    // The source archive holds the recipes, so its name changes whenever a made round could.
    const stored = read(`${game} made`);
    const sound = site.python && stored?.source === site.python.source && stored.checksum === checksum(stored.rounds ?? null);
    this.#made = new Map(sound ? stored.rounds : []);
  }

  /** A site with no Python has its packed rounds only. */
  has({ number }) {
    return Boolean(site.python) || this.packs.has(number);
  }

  /** `onMaking` is called if the round has to be made. Once `signal` aborts, work not yet begun is dropped. */
  async get(ticket, signal, onMaking = () => {}) {
    const ready = this.#made.get(keyOf(ticket)) ?? (await this.#packed(ticket));
    if (ready) return ready;
    if (!site.python) throw new DownloadError();
    onMaking();
    return inTurn(() => this.#make(ticket, signal));
  }

  /** A round that fails here fails again, and says why, when the player reaches it. */
  async prepare(tickets, signal) {
    await background;
    for (const ticket of tickets) await this.get(ticket, signal).catch(() => {});
  }

  /** Gives nothing if its file cannot be had, since the device can make the same round. */
  async #packed({ number, seed }) {
    return seed === undefined && this.packs.has(number) ? this.packs.get(number).catch(() => undefined) : undefined;
  }

  async #make(ticket, signal) {
    signal.throwIfAborted();
    const key = keyOf(ticket);
    if (!this.#made.has(key)) {
      const round = await maker.call("make", { game: this.game, number: ticket.number, seed: ticket.seed });
      const rounds = [...this.#made, [key, round]].slice(-MADE_KEPT);
      this.#made = new Map(rounds);
      write(`${this.game} made`, { source: site.python.source, checksum: checksum(rounds), rounds });
    }
    return this.#made.get(key);
  }
}
