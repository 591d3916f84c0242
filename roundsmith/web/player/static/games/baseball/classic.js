// A classic round: seven scored guesses, two hints that rule digits out, and the coach.

import { fill } from "../../shell/dom.js";
import { notify, setAvailable, tool } from "../../shell/widgets.js";
import { allowance, withCode } from "./play.js";
import { Scoreboard } from "./scoreboard.js";
import { say } from "./words.js";

/** `game` has the `play` as it stands, and `change(play)`. */
export function classic(table, game) {
  const { entry, hints } = table;
  const scoreboard = new Scoreboard(say("guess"), allowance(entry));
  const scored = (guess) => ({ guess, ...table.round.score(guess) });
  const history = () => game.play.guesses.map(scored);
  const stateOf = (digit) => (game.play.out.includes(digit) ? "out" : "open");
  const hintTool = tool("hint", "", askHint);
  const draw = (card) => scoreboard.light(card?.rows ?? []);

  function askHint() {
    if (!game.play.hints && !hints.hint) return notify(say("noHintsLeft"));
    const received = ({ spent, out }) => spent && game.keep({ ...game.play, out, hints: game.play.hints - 1 });
    hints.ask({ history: history(), out: game.play.out, ask: "digits" }, { draw, received });
  }

  function askCoach() {
    const offer = ({ guess }) => ({ label: say("useGuess", { guess }), take: () => game.fillIn(withCode(game.play, guess)) });
    hints.ask({ history: history(), ask: "coach" }, { title: say("coach"), draw, offer });
  }

  return {
    parts: [scoreboard.element],
    hintTools: [hintTool, tool("coach", say("coach"), askCoach)],
    hintKeys: { h: askHint, c: askCoach },
    stateOf,
    show() {
      scoreboard.show(history(), stateOf);
      fill(hintTool.lastChild, say("hintsLeft", game.play));
      setAvailable(hintTool, game.play.hints > 0);
    },
    missed: (code) => notify(say("score", scored(code)), { unseen: true }),
    lose: () => table.lose(say("outOfGuesses"), say("secretWas", entry), { revealed: true }),
  };
}
