// Days are counted in UTC, where each is as long as any other. Which date is today is for the app to say.

const DAY = 86_400_000;

/** @param {number} day */
const written = (day) => new Date(day * DAY).toISOString().split("T")[0];

/** @param {string} date */
function dayOf(date) {
  const day = Date.parse(`${date}T00:00:00Z`) / DAY;
  // Some engines read February 30 as a day of March.
  if (Number.isNaN(day) || written(day) !== date) {
    throw new Error(`${JSON.stringify(date)} is not a date written as "2027-01-04".`);
  }
  return day;
}

/** @type {typeof import("./types.js").roundOn} */
export const roundOn = (start, date) => dayOf(date) - dayOf(start) + 1;

/** @type {typeof import("./types.js").dateOf} */
export const dateOf = (start, number) => written(dayOf(start) + number - 1);
