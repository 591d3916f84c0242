// Small parts that every screen uses.

import { html, range, svg } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l4.5 4.5L19 7",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  coach: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  heart: "M12 20.5C1 13 2 4.5 7.5 4.5c2 0 3.5 1 4.5 3 1-2 2.5-3 4.5-3 5.5 0 6.5 8.5-4.5 16z",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 0 1 0 6 3 3 0 0 1 0-6M8 14a3 3 0 0 1 0 6 3 3 0 0 1 0-6",
  dot: "M12 5a7 7 0 0 1 0 14 7 7 0 0 1 0-14",
};

export const icon = (name, state = "") =>
  svg("svg", { class: `icon icon-${name} ${state}`, viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

export const button = (kind, onclick, ...content) => html("button", { type: "button", class: kind, onclick }, content);

export const iconButton = (name, label, onclick) =>
  html("button", { type: "button", class: "plain square", "aria-label": label, onclick }, icon(name));

export const tool = (name, label, onclick) => button("tool", onclick, icon(name), html("span", {}, label));

/** Unlike `disabled`, this keeps the keyboard's focus on the button. Its handler must do nothing by itself. */
export const setAvailable = (element, available) => element.setAttribute("aria-disabled", !available);

export const chip = (...content) => html("span", { class: "chip" }, content);

/** A row of icons, of which the first `count` are filled. */
export const tally = (name, count, total, label) =>
  html(
    "span",
    { class: "tally", role: "img", "aria-label": label },
    range(total).map((index) => icon(name, index < count ? "full" : "")),
  );

/** `keys` lists [keys, what they do]. */
export const keyList = (keys) =>
  html(
    "dl",
    { class: "keys" },
    keys.map(([names, action]) =>
      html("div", {}, html("dt", {}, names.split(" ").map((name) => html("kbd", {}, name))), html("dd", {}, action)),
    ),
  );

const NOTICE_MS = 4000;
let noticeTimer;

export const clearNotice = () => document.getElementById("notice").replaceChildren();

/** Shows a line for a moment, and has screen readers say it. One that is `unseen` is only said. */
export function notify(text, { unseen = false } = {}) {
  const notice = document.getElementById("notice");
  notice.replaceChildren(html("p", { class: unseen ? "unseen" : "" }, text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}
