// The rules card and the chooser's cover.

import { html } from "../../shell/dom.js";
import { keyList } from "../../shell/widgets.js";
import { digitTiles, lamps } from "./scoreboard.js";
import { say } from "./words.js";

export const cover = () => html("div", {}, digitTiles("0714"), lamps("strikes", 2), lamps("balls", 1));

export function rules({ entry: { mode } }) {
  return [
    html("p", {}, say("ruleCode")),
    html("p", {}, say("ruleScore")),
    html("p", {}, say(`rule-${mode}`)),
    keyList([
      ["0–9", say("keyType")],
      ["← →", say("keyMove")],
      ["⌫", say("erase")],
      ["Enter", say("send")],
      ["H", say("hint")],
      ...(mode === "classic" ? [["C", say("coach")]] : []),
    ]),
  ];
}
