"""The techniques of Star Battle, and a step of reasoning as hints tell it and the checker proves it."""

from enum import StrEnum
from typing import NamedTuple

from roundsmith.games.game import Json
from roundsmith.games.regions.cells import Cells, Unit, cells_at, each, pairs_of, units_from_json, units_to_json
from roundsmith.games.starbattle import tiers

Solution = list[list[int]]  # Each row's columns, in rising order.


class Technique(StrEnum):
    FILL = "fill"
    ARRANGEMENTS = "arrangements"
    BLOCKS = "blocks"
    COUNTING = "counting"
    CROWDING = "crowding"
    TWO_LINES = "two-lines"
    PARTIAL_COUNTING = "partial-counting"
    WHAT_IF = "what-if"
    DEEP_WHAT_IF = "deep-what-if"
    # Hints that are no deduction, and have no tier.
    WRONG_STAR = "wrong-star"
    WRONG_CROSS = "wrong-cross"
    BLOCKED = "blocked"
    REVEAL = "reveal"
    SOLVED = "solved"
    STUCK = "stuck"


TIERS = {
    Technique.FILL: tiers.FILL,
    Technique.ARRANGEMENTS: tiers.ARRANGEMENTS,
    Technique.BLOCKS: tiers.BLOCKS,
    Technique.COUNTING: tiers.COUNTING,
    Technique.CROWDING: tiers.CROWDING,
    Technique.TWO_LINES: tiers.TWO_LINES,
    Technique.PARTIAL_COUNTING: tiers.PARTIAL_COUNTING,
    Technique.WHAT_IF: tiers.WHAT_IF,
    Technique.DEEP_WHAT_IF: tiers.DEEP_WHAT_IF,
}
SUPPOSING = (Technique.CROWDING, Technique.WHAT_IF, Technique.DEEP_WHAT_IF)


class Step(NamedTuple):
    """In a step that supposes a star on `cross`, the units and blocks are those of the shortage that follows."""

    technique: Technique
    place: Cells = 0
    cross: Cells = 0
    units: tuple[Unit, ...] = ()  # The units whose missing stars are counted.
    within: tuple[Unit, ...] = ()  # Units that take some of those stars: at most as many as they miss themselves.
    blocks: tuple[Cells, ...] = ()  # Squares of 2x2 that take at most one each.
    ways: tuple[Cells, ...] = ()  # Every way to give the unit its missing stars.
    then: tuple["Step", ...] = ()  # What leads from the supposed star to the shortage.
    clear: Cells = 0  # Marks to take back.

    @property
    def tier(self) -> int:
        return TIERS.get(self.technique, 0)


def solution_of(stars: Cells, size: int) -> Solution:
    return [each(stars >> size * row & (1 << size) - 1) for row in range(size)]


def stars_of(solution: Solution) -> Cells:
    return cells_at(((row, column) for row, columns in enumerate(solution) for column in columns), len(solution))


def step_to_json(step: Step, size: int) -> Json:
    return {
        "technique": step.technique.value,
        "tier": step.tier,
        **{key: pairs_of(getattr(step, key), size) for key in ("place", "cross", "clear")},
        "evidence": {
            **{key: units_to_json(getattr(step, key), size) for key in ("units", "within")},
            **{key: [pairs_of(cells, size) for cells in getattr(step, key)] for key in ("blocks", "ways")},
            "then": [step_to_json(inner, size) for inner in step.then],
        },
    }


def step_from_json(hint: Json, size: int) -> Step:
    evidence = hint["evidence"]
    place, cross, clear = (cells_at(hint[key], size) for key in ("place", "cross", "clear"))
    units, within = (units_from_json(evidence[key], size) for key in ("units", "within"))
    blocks, ways = (tuple(cells_at(pairs, size) for pairs in evidence[key]) for key in ("blocks", "ways"))
    then = tuple(step_from_json(inner, size) for inner in evidence["then"])
    return Step(Technique(hint["technique"]), place, cross, units, within, blocks, ways, then, clear)
