// The dialog that opens an earlier day: a month at a time, from Monday to Sunday.

import { dateOf, roundOn } from "../kit/index.js";
import { dateInWords } from "./calendar.js";
import { moveByArrows, openDialog } from "./dialog.js";
import { fill, html, range } from "./dom.js";
import { button, iconButton, setAvailable } from "./widgets.js";
import { say } from "./words.js";

const WEEK = 7;
const A_MONDAY = "2024-01-01";

/** The first day of the month that is `months` after this date's. @param {string} date */
function firstOfMonth(date, months = 0) {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

/**
 * @param {import("./daily.js").DailyTrack} track
 * @param {number} current The round on the screen.
 * @param {(number: number) => void} open
 */
export function openArchive(track, current, open) {
  const { progress } = track.campaign;
  const [firstMonth, lastMonth] = [1, Math.max(track.today, current)].map((day) => firstOfMonth(track.dateOf(day)));
  let month = firstOfMonth(track.dateOf(current));
  const grid = html("div", { class: "round-grid days" });
  const heading = html("span", { role: "status" });
  const earlier = iconButton("back", say("earlierMonth"), () => turn(-1));
  const later = iconButton("next", say("laterMonth"), () => turn(1));

  /** @param {number} number */
  function day(number) {
    const date = track.dateOf(number);
    const text = Number(date.slice(8));
    if (!track.isOpen(number)) return html("span", {}, text);
    const solved = progress.hasSolved(number);
    const name = dateInWords(date, { dateStyle: "long" });
    const element = button(solved ? "solved" : "", () => open(number), text);
    element.setAttribute("aria-label", solved ? say("roundSolved", { number: name }) : name);
    element.setAttribute("aria-current", number === current);
    return element;
  }

  /** @param {number} months */
  function turn(months) {
    const wanted = firstOfMonth(month, months);
    if (wanted < firstMonth || wanted > lastMonth) return;
    month = wanted;
    const [first, next] = [month, firstOfMonth(month, 1)].map((date) => roundOn(track.start, date));
    const weekdays = range(WEEK).map((step) => dateInWords(dateOf(A_MONDAY, 1 + step), { weekday: "short" }));
    const blanks = range((new Date(month).getUTCDay() + WEEK - 1) % WEEK).map(() => html("span"));
    const days = range(next - first).map((step) => day(first + step));
    fill(grid, ...weekdays.map((name) => html("b", {}, name)), blanks, days);
    moveByArrows(grid, WEEK);
    heading.textContent = dateInWords(month, { year: "numeric", month: "long" });
    setAvailable(earlier, month > firstMonth);
    setAvailable(later, month < lastMonth);
  }

  turn(0);
  const counts = [say("streak", { count: track.streak }), say("solvedCount", { count: progress.solvedCount })];
  const toToday = button("primary", () => open(track.today), say("today"));
  const foot = html("div", { class: "spread" }, html("p", {}, counts.join(" · ")), toToday);
  openDialog("picker", say("archive"), html("div", { class: "spread" }, earlier, heading, later), grid, foot);
  grid.querySelector("[aria-current=true]")?.focus();
}
