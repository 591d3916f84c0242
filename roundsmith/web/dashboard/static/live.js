"use strict";

// Fetches this page again every few seconds, and swaps in the parts of <main> that changed.
const PAUSE_MS = 2000;
const PATIENCE_MS = 15000;
const main = document.querySelector("main");
const pulse = document.getElementById("pulse");
const FOCUSABLE = "a, summary, [tabindex]";
// Compared with what the server last sent, not with the page, where a reader may have opened something.
let sent = [...main.children].map((part) => part.outerHTML);
let readAt = new Date();

function swap(fresh) {
  const focused = [...main.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  const before = sent;
  sent = fresh.map((part) => part.outerHTML);
  if (before.length !== sent.length) main.replaceChildren(...fresh);
  else fresh.forEach((part, index) => before[index] === sent[index] || main.children[index].replaceWith(part));
  main.querySelectorAll(FOCUSABLE)[focused]?.focus({ preventScroll: true });
}

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) return false;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const isInUse = !getSelection().isCollapsed || main.matches(":active");
  if (!isInUse) swap([...page.querySelector("main").children]);
  return true;
}

async function keepUp() {
  if (!document.hidden) {
    const isLive = await refresh().catch(() => false);
    const text = isLive ? "Live" : "Not updating";
    if (pulse.textContent !== text) pulse.textContent = text;
    pulse.classList.toggle("stale", !isLive);
    if (isLive) readAt = new Date();
    const textContent = `The database or the dashboard is not answering. These figures are from ${readAt.toLocaleTimeString()}.`;
    Object.assign(document.getElementById("stale"), { hidden: isLive, textContent });
  }
  setTimeout(keepUp, PAUSE_MS);
}

setTimeout(keepUp, PAUSE_MS);
