"""Star Battle, behind the game interface."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from roundsmith.games.game import Entry, Hint, Json, Language
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.game import RegionGame
from roundsmith.games.regions.shapes import Rows
from roundsmith.games.spec import Params
from roundsmith.games.starbattle import hints, validate
from roundsmith.games.starbattle.generators.v1.generator import Version1
from roundsmith.games.starbattle.generators.v1.labels import label
from roundsmith.games.starbattle.solving.assess import assess
from roundsmith.games.starbattle.solving.solver import SEARCH_BUDGET
from roundsmith.games.starbattle.tiers import WHAT_IF


class StarBattle(RegionGame):
    name = "starbattle"
    title = "Star Battle"
    generators = MappingProxyType({1: Version1()})
    board_keys = ("stars",)
    piece = "star"
    smallest = 8
    top_tier = WHAT_IF
    search_budget = SEARCH_BUDGET

    def rules(self, stage: Mapping[str, Any]) -> Params:
        return {"stars": stage["stars"]}

    def assess(self, rows: Rows, stars: int) -> Assessment:
        found = assess(rows, stars)
        if found.tier is None or found.deductions is None:
            return found
        return replace(found, label=label(found.tier, found.deductions, found.size * stars))

    def trail_from(self, rows: Rows, stars: int, play: Json, language: Language) -> list[Hint]:
        return hints.trail(rows, stars, language, play)

    def next_hint(self, rows: Rows, stars: int, play: Json, language: Language) -> Hint:
        return hints.next_hint(rows, stars, play, language)

    def check_board(self, entry: Entry) -> None:
        validate.check_board(entry, entry["size"])

    def kit_data(self, entry: Entry) -> Json:
        return hints.data_for_kit(entry["regions"], entry["stars"])


GAME = StarBattle()
