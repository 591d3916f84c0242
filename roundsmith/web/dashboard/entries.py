"""Drawing an entry from the database, which may have been tampered with in any way."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from roundsmith.games import game_named
from roundsmith.games.game import Entry, Game, Json, Language, View
from roundsmith.games.generator import Band
from roundsmith.packs.check import check_shape
from roundsmith.web.parts.hints import hints_of


class Targets(NamedTuple):
    scale: str  # What the game's difficulty counts.
    band: Band | None
    seconds: Band | None


@dataclass(frozen=True)
class StoredEntry:
    """A game may raise anything on an invalid entry, so each method gives an empty result on any error."""

    game_name: str
    text: str

    def pictures(self, view: View) -> dict[str, str]:
        with suppress(Exception):
            return self._game.pictures(self._entry, view)
        return {}

    def hints(self, language: Language) -> list[Json]:
        with suppress(Exception):
            return hints_of(self._game, self._entry, language)
        return []

    def link(self) -> str | None:
        with suppress(Exception):
            return self._game.link(self._entry)
        return None

    def seconds(self) -> int | None:
        with suppress(Exception):
            return self._game.seconds(self._entry)
        return None

    def style(self) -> str | None:
        with suppress(Exception):
            return self._entry.get("style")
        return None

    def targets(self, params: str) -> Targets:
        with suppress(Exception):
            parsed = json.loads(params)
            return Targets(self._game.scale, self._game.band(parsed), self._game.seconds_band(parsed))
        return Targets("difficulty", None, None)

    def differing_keys(self, other: "StoredEntry") -> list[str]:
        with suppress(Exception):
            mine, theirs = self._entry, other._entry
            return [key for key in mine | theirs if mine.get(key) != theirs.get(key)]
        return []

    @property
    def _game(self) -> Game:
        return game_named(self.game_name)

    @cached_property
    def _entry(self) -> Entry:
        entry: Entry = json.loads(self.text)
        check_shape(entry, self.game_name)
        return entry
