// A deduce round: clues that leave one code, a grid of notes, and hints that teach the next step.

import { notify, tool } from "../../shell/widgets.js";
import { Notepad } from "./notepad.js";
import { digitState, joined, without } from "./notes.js";
import { withDigit } from "./play.js";
import { Scoreboard } from "./scoreboard.js";
import { say } from "./words.js";

export function deduce(table, game) {
  const { clues } = table.entry;
  const scoreboard = new Scoreboard(say("clue"), clues.length);
  const notepad = new Notepad((notes) => game.change(noted(notes)));
  const stateOf = (digit) => digitState(game.play.notes, digit);

  /** The slots follow the digits that the notes place and take back. */
  function noted(notes) {
    const { play } = game;
    const lifted = without(play.notes, notes).place.filter(([place, digit]) => play.slots[place] === digit);
    const changes = [...lifted.map(([place]) => [place, null]), ...without(notes, play.notes).place];
    return changes.reduce((next, [place, digit]) => withDigit(next, place, digit), { ...play, notes });
  }

  function offer(hint) {
    if (!hint.spent) return null;
    const take = () => game.fillIn(noted(joined(without(game.play.notes, hint.wrong ?? {}), hint)));
    return { label: say("follow"), take };
  }

  const askHint = () => table.hints.ask(game.play.notes, { draw: (card) => scoreboard.light(card?.rows ?? []), offer });

  return {
    parts: [scoreboard.element, notepad.element],
    tools: [tool("hint", say("hint"), askHint)],
    keys: { h: askHint },
    stateOf,
    show() {
      scoreboard.show(clues, stateOf);
      notepad.show(game.play.notes);
    },
    missed: (code) => notify(say("notTheCode", { code })),
    lose: () => table.lose(say("outOfTries"), say("sameClues")),
  };
}
