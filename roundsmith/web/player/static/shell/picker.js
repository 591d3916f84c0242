// The dialog that opens any round, packed or not.

import { moveByArrows, openDialog } from "./dialog.js";
import { fill, html, range } from "./dom.js";
import { isRoundNumber, site } from "./site.js";
import { iconButton } from "./widgets.js";
import { say } from "./words.js";

const PAGE = 30;
const COLUMNS = 6;

export function openPicker(progress, current, open) {
  let first = current - ((current - 1) % PAGE);
  const grid = html("div", { class: "round-grid" });
  const span = html("span", { role: "status" });
  const input = html("input", { type: "number", min: 1, max: site.lastRound, required: "", inputmode: "numeric" });

  function roundButton(number) {
    const solved = progress.hasSolved(number);
    const attributes = {
      class: solved ? "solved" : "",
      "aria-label": solved ? say("roundSolved", { number }) : undefined,
      "aria-current": number === current,
    };
    return html("button", { type: "button", ...attributes, onclick: () => open(number) }, number);
  }

  function turn(pages) {
    if (isRoundNumber(first + pages * PAGE)) first += pages * PAGE;
    const numbers = range(PAGE).map((step) => first + step).filter(isRoundNumber);
    span.textContent = `${first}–${numbers.at(-1)}`;
    fill(grid, numbers.map(roundButton));
    moveByArrows(grid, COLUMNS);
  }

  function onsubmit(event) {
    event.preventDefault();
    open(input.valueAsNumber);
  }

  turn(0);
  openDialog(
    "picker",
    say("chooseRound"),
    html("div", { class: "spread" }, iconButton("back", say("earlier"), () => turn(-1)), span, iconButton("next", say("later"), () => turn(1))),
    grid,
    html("form", { onsubmit }, html("label", {}, say("roundNumber"), input), html("button", { class: "primary" }, say("go"))),
  );
  grid.querySelector("[aria-current=true]").focus();
}
