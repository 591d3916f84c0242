// English or Korean: the player's choice, or else the browser's.

import { read, write } from "./storage.js";

const LANGUAGES = ["en", "ko"];
const wanted = [read("language"), ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"];

export let language = wanted.find((tag) => LANGUAGES.includes(tag));

export function switchLanguage() {
  language = LANGUAGES.find((other) => other !== language);
  write("language", language);
}

/** `messages` holds an [English, Korean] pair for each key; `{name}` in one stands for that value. */
export function speaker(messages) {
  return (key, values) => messages[key][LANGUAGES.indexOf(language)].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
