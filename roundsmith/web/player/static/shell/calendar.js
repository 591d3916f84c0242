// Dates, as "2027-01-04". Only `today` and `utcOffset` look at the clock or the time zone: all else counts whole days.

import { language } from "./language.js";

const CHECK_MS = 1000;

/** The player's own local date. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** In minutes ahead of UTC. */
export const utcOffset = () => -new Date().getTimezoneOffset();

/** @param {string | undefined} text @returns {text is string} */
export function isDate(text = "") {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const dateInWords = (date, parts) => new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/**
 * Calls back once, when the date changes. A timer set for midnight would miss a sleep or a change of time zone.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function onNewDate(onChange, signal) {
  const date = today();
  const timer = setInterval(() => {
    if (document.hidden || today() === date) return;
    clearInterval(timer);
    onChange();
  }, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
