// Starts the service worker, and says so once the site is stored.

import { fill } from "./dom.js";
import { isReachable, networkBack } from "./network.js";
import { site } from "./site.js";
import { icon } from "./widgets.js";
import { say } from "./words.js";

export function showOfflineState() {
  // A service worker takes control only after it has stored everything.
  const stored = navigator.serviceWorker?.controller?.scriptURL === `${site.root}service-worker.js`;
  fill(document.getElementById("offline"), stored && [icon("check"), say("offline")]);
}

export function keepOffline() {
  navigator.serviceWorker?.addEventListener("controllerchange", showOfflineState);
  register();
}

/** Where the browser refuses, as in some private windows, the site still plays online. */
async function register() {
  const registration = await navigator.serviceWorker?.register(`${site.root}service-worker.js`).catch(() => null);
  const worker = registration?.installing;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  const failed = registration === null || worker?.state === "redundant";
  if (failed && !(await isReachable())) networkBack().then(register);
}
