// English or Korean: the player's choice, or else the browser's.

import { speaker as catalogueSpeaker } from "../kit/index.js";
import { site } from "./site.js";
import { read, write } from "./storage.js";

const LANGUAGES = Object.keys(site.words);
const wanted = [read("language"), ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"];

export let language = wanted.find((tag) => LANGUAGES.includes(tag));

export function switchLanguage() {
  language = LANGUAGES.find((other) => other !== language);
  write("language", language);
}

/** Says the messages of these sections of the catalogue; later ones win. Round numbers are written with no commas. */
export function speaker(...sections) {
  const templates = (tag) => [...["common", ...sections].map((name) => site.words[tag][name]), { "number.thousands": "" }];
  const speakers = Object.fromEntries(LANGUAGES.map((tag) => [tag, catalogueSpeaker(...templates(tag))]));
  return (key, values) => speakers[language](key, values);
}
