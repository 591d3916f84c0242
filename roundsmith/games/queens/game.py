"""Queens, behind the game interface."""

from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase
from types import MappingProxyType
from typing import Any

from roundsmith.errors import BadInput
from roundsmith.games.game import Entry, Hint, Json, Language
from roundsmith.games.queens import hints, timing
from roundsmith.games.queens.generators.v1.generator import Version1
from roundsmith.games.queens.generators.v1.labels import label
from roundsmith.games.queens.generators.v2.generator import Version2
from roundsmith.games.queens.solving.assess import assess
from roundsmith.games.queens.solving.solver import SEARCH_BUDGET
from roundsmith.games.queens.tiers import CHAIN
from roundsmith.games.queens.validate import check_board
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.game import RegionGame
from roundsmith.games.regions.shapes import Rows


class Queens(RegionGame):
    name = "queens"
    title = "Queens"
    generators = MappingProxyType({1: Version1(), 2: Version2()})
    board_keys = ("style", "motif")
    piece, smallest, top_tier, search_budget = "tiger", 4, CHAIN, SEARCH_BUDGET

    def assess(self, rows: Rows, stars: int) -> Assessment:
        found = assess(rows)
        return found if found.tier is None else replace(found, label=label(found.tier, found.deductions or 0))

    def read_board(self, text: str, keys: Mapping[str, Any]) -> tuple[str, Json]:
        line, stated = super().read_board(text, keys)
        if (letter := keys.get("motif")) in list(ascii_uppercase) and letter not in line:
            raise BadInput(f"[board_keys] gives it the motif {letter}, and it has no such region. Remove that line.")
        return line, stated

    def seconds_of(self, rows: Rows) -> int | None:
        return timing.seconds(rows)

    def trail_from(self, rows: Rows, stars: int, play: Json, language: Language) -> list[Hint]:
        return hints.trail(rows, language, play)

    def next_hint(self, rows: Rows, stars: int, play: Json, language: Language) -> Hint:
        return hints.next_hint(rows, play, language)

    def check_board(self, entry: Entry) -> None:
        check_board(entry, len(entry["regions"]))

    def kit_data(self, entry: Entry) -> Json:
        return hints.data_for_kit(entry["regions"])


GAME = Queens()
