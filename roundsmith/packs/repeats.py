"""Finding rounds that a player would call the same, and the rerolls that replace them."""

import hashlib
import sqlite3
from contextlib import suppress
from dataclasses import replace

from roundsmith.errors import Failed, Unreachable
from roundsmith.games import game_named
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry
from roundsmith.games.recipe import Recipe, make
from roundsmith.rounds import Rounds

MAX_FIXES = 200
REROLL_TRIES = 30


class Repeats:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.game = recipe, game_named(recipe.game)
        self.pairs: list[tuple[int, int]] = []  # (round, the earlier round that it repeats)
        self.seen = sqlite3.connect("")  # A temporary file, so that memory stays flat however many rounds pass.
        self.seen.execute("CREATE TABLE seen (identity BLOB PRIMARY KEY, round INTEGER) WITHOUT ROWID")

    def close(self) -> None:
        self.seen.close()

    def add(self, entry: Entry) -> None:
        if (earlier := self._first_seen(entry)) is not None:
            self.pairs.append((entry["round"], earlier))

    def refuse(self, shipped: Rounds) -> None:
        """Raise if there were any, with the lines that fix them. A shipped round is left alone where possible."""
        if not self.pairs:
            return
        lines = []
        for later, earlier in self.pairs[:MAX_FIXES]:
            number, twin = (earlier, later) if later in shipped and earlier not in shipped else (later, earlier)
            if (times := self._fresh_reroll(number)) is None:
                raise Failed(
                    f"Round {number} is the same as round {twin}, and {REROLL_TRIES} rerolls found nothing new: "
                    "its stage allows too few different rounds. Shorten the stage, or loosen its keys."
                )
            lines.append(f"{number} = {times}  # the same as round {twin}")
        rest = f"\n# {len(self.pairs) - MAX_FIXES:,} more will be listed next time" * (len(self.pairs) > MAX_FIXES)
        raise Failed(
            "Some rounds repeat others, so nothing was exported. Set these in the recipe and run again"
            f"{' with --force' if shipped else ''}:\n\n[reroll]\n" + "\n".join(lines) + rest
        )

    def _first_seen(self, entry: Entry) -> int | None:
        if (identity := self.game.identity(entry)) is None:
            return None
        digest = hashlib.blake2b(identity.encode(), digest_size=16).digest()
        if self.seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (digest, entry["round"])).rowcount:
            return None
        earlier: int = self.seen.execute("SELECT round FROM seen WHERE identity = ?", (digest,)).fetchone()[0]
        return earlier

    def _fresh_reroll(self, number: int) -> int | None:
        spec = self.recipe.spec(number)
        for times in range(spec.reroll + 1, spec.reroll + 1 + REROLL_TRIES):
            with suppress(Unreachable):
                if self._first_seen(make(replace(spec, reroll=times), Funnel())) is None:
                    return times
        return None
