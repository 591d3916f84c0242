// JSON in localStorage, under keys that hold the site's path so that two sites on one host keep apart.

import { site } from "./site.js";

const PREFIX = `roundsmith ${new URL(site.root).pathname} `;
const unsaved = new Map(); // What the browser refused to store lasts until the tab closes.

export function readText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Gives null for what is missing or is not JSON. */
export function read(key) {
  try {
    return JSON.parse(readText(key));
  } catch {
    return null;
  }
}

/** Says whether it will outlast the tab. */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
