// The time spent on a board while its page is in view. It counts by the monotonic clock, which no change of date moves.

import { html } from "./dom.js";
import { say } from "./words.js";

const TICK_MS = 250;

/** "1:05", or "1:02:05". @param {number} seconds */
export function clockText(seconds) {
  const twoDigits = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}`;
  return `${minutes}:${twoDigits(seconds)}`;
}

export class Stopwatch {
  /** @type {HTMLElement} */
  element = html("span", { class: "timer", role: "timer", "aria-label": say("timer") });
  /** When the time was last stored; null while it is paused. @type {number | null} */
  #since = null;
  #storedMs = 0;
  #stopped = false;
  #ticker;

  /** @param {import("./records.js").Records} records @param {string} board @param {AbortSignal} signal */
  constructor(records, board, signal) {
    this.records = records;
    this.board = board;
    this.#ticker = setInterval(() => this.#draw(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.store(), { signal });
    addEventListener("pagehide", () => this.store(), { signal });
    signal.addEventListener("abort", () => this.stop());
    this.store();
  }

  /** Adds the time since the last call to the board's record, and runs on if the page is in view. */
  store() {
    const passed = this.#passedMs();
    if (passed) this.records.changeAttempt(this.board, ({ ms }) => ({ ms: ms + passed }));
    this.#storedMs = this.records.attemptOn(this.board).ms;
    this.#since = this.#stopped || document.hidden ? null : performance.now();
    if (!this.#stopped) this.#draw();
  }

  stop() {
    this.#stopped = true;
    clearInterval(this.#ticker);
    this.store();
  }

  #passedMs() {
    return this.#since === null ? 0 : Math.round(performance.now() - this.#since);
  }

  #draw() {
    const text = clockText(Math.floor((this.#storedMs + this.#passedMs()) / 1000));
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
