"""The techniques of Queens, and a step of reasoning as the solver finds it, hints tell it and the checker proves it."""

from enum import StrEnum
from typing import NamedTuple

from roundsmith.games.game import Json
from roundsmith.games.queens import tiers
from roundsmith.games.regions.cells import Cells, Unit, cells_at, pairs_of, units_from_json, units_to_json


class Technique(StrEnum):
    LAST_IN_REGION = "last-in-region"
    LAST_IN_LINE = "last-in-line"
    REGION_IN_LINE = "region-in-line"
    LINE_IN_REGION = "line-in-region"
    SHAPE = "shape"
    REGIONS_IN_LINES = "regions-in-lines"
    LINES_IN_REGIONS = "lines-in-regions"
    EXCLUSION = "exclusion"
    CHAIN = "chain"
    WHAT_IF = "what-if"
    # Hints that are no deduction, and have no tier.
    WRONG_TIGER = "wrong-tiger"
    WRONG_CROSS = "wrong-cross"
    BLOCKED = "blocked"
    REVEAL = "reveal"
    SOLVED = "solved"
    STUCK = "stuck"


TIERS = {
    Technique.LAST_IN_REGION: tiers.LAST_IN_REGION,
    Technique.LAST_IN_LINE: tiers.LAST_IN_LINE,
    Technique.REGION_IN_LINE: tiers.REGION_IN_LINE,
    Technique.LINE_IN_REGION: tiers.LINE_IN_REGION,
    Technique.SHAPE: tiers.SHAPE,
    Technique.LINES_IN_REGIONS: tiers.FILL_LINES,
    Technique.REGIONS_IN_LINES: tiers.FILL_LINES,
    Technique.EXCLUSION: tiers.EXCLUSION,
    Technique.CHAIN: tiers.CHAIN,
    Technique.WHAT_IF: tiers.WHAT_IF,
}


class Step(NamedTuple):
    technique: Technique
    place: Cells = 0
    cross: Cells = 0
    units: tuple[Unit, ...] = ()  # The units that need a tiger and are short of cells for it.
    within: tuple[Unit, ...] = ()  # Where those are confined: the units that hold all their open cells.
    then: tuple["Step", ...] = ()  # What follows from a supposed tiger in `cross`, until `units` is empty.
    clear: Cells = 0  # Marks to take back.

    @property
    def tier(self) -> int:
        return TIERS.get(self.technique, 0)


def step_to_json(step: Step, size: int) -> Json:
    return {
        "technique": step.technique.value,
        "tier": step.tier,
        "place": pairs_of(step.place, size),
        "cross": pairs_of(step.cross, size),
        "clear": pairs_of(step.clear, size),
        "evidence": {
            "units": units_to_json(step.units, size),
            "within": units_to_json(step.within, size),
            "then": [step_to_json(inner, size) for inner in step.then],
        },
    }


def step_from_json(hint: Json, size: int) -> Step:
    evidence = hint["evidence"]
    return Step(
        Technique(hint["technique"]),
        cells_at(hint["place"], size),
        cells_at(hint["cross"], size),
        units_from_json(evidence["units"], size),
        units_from_json(evidence["within"], size),
        tuple(step_from_json(inner, size) for inner in evidence["then"]),
        cells_at(hint["clear"], size),
    )
