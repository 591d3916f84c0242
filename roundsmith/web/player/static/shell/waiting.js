// What the player sees while Python works.

import { html } from "./dom.js";
import { say } from "./words.js";

const TICK_MS = 200;

/** Shows `stage()` and the time gone by, until it is taken off the page. */
export function waiting(stage) {
  const began = performance.now();
  const text = html("p", { role: "status" }, stage());
  const clock = html("p", { class: "muted", "aria-hidden": true });
  const element = html("div", { class: "waiting" }, text, html("progress", { "aria-label": stage() }), clock);
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    if (text.textContent !== stage()) text.textContent = stage();
    const seconds = Math.floor((performance.now() - began) / 1000);
    clock.textContent = seconds ? say("seconds", { seconds }) : "";
  }, TICK_MS);
  return element;
}
