// The rules card and the chooser's cover.

import { html } from "../../shell/dom.js";
import { keyList } from "../../shell/widgets.js";
import { say } from "./words.js";

export const cover = () => html("img", { src: new URL("cover.svg", import.meta.url), alt: "" });

export function rules() {
  return [
    html("p", {}, say("ruleTap")),
    html("p", {}, say("ruleFresh")),
    keyList([
      ["← ↑ ↓ →", say("keyMove")],
      ["Enter", say("keyPick")],
      ["H", say("hint")],
    ]),
  ];
}
