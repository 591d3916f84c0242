// What a round can do, for each game.

/** @import * as Kit from "./types.js" */
import { score } from "./baseball.js";
import { Board } from "./board.js";
import { nextHint } from "./hints.js";
import { judge, readPlay } from "./position.js";
import { QUEENS } from "./queens.js";
import { differenceAt } from "./spot.js";
import { STAR_BATTLE } from "./starbattle.js";

/**
 * @param {import("./hints.js").BoardGame} game
 * @param {Kit.QueensEntry | Kit.StarBattleEntry} entry
 * @param {Kit.KitData | null} [data]
 * @returns {Omit<Kit.BoardRound, "game" | "entry">}
 */
function boardRound(game, entry, data) {
  const board = new Board(entry);
  return {
    colours: data?.colours ?? [],
    judge: (play) => judge(readPlay(board, play, game.pieceKeys)),
    hint(play, options = {}) {
      if (!data) throw new Error("Hints need the kit's data. Export these packs again with --kit.");
      return nextHint(game, readPlay(board, play, game.pieceKeys), data, options);
    },
  };
}

/** @type {{[Name in Kit.Game]: (entry: Kit.Rounds[Name]["entry"], data?: Kit.KitData | null) => Omit<Kit.Rounds[Name], "game" | "entry">}} */
const GAMES = {
  queens: (entry, data) => boardRound(QUEENS, entry, data),
  starbattle: (entry, data) => boardRound(STAR_BATTLE, entry, data),
  baseball: (entry) => ({ score: (guess) => score(guess, entry.secret) }),
  spot: (entry) => ({ tap: (point, slack) => differenceAt(entry, point, slack) }),
};

/**
 * A round of a game that another package adds has its entry, and no more.
 * @type {typeof Kit.openRound}
 */
export function openRound(game, entry, data) {
  return /** @type {Kit.Rounds[typeof game]} */ ({ game, entry, ...GAMES[game]?.(entry, data) });
}
