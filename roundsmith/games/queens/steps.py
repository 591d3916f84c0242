"""A step of reasoning, as the hints state it and the proof checker reads it. It holds no sentences."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from roundsmith.games.game import Json

Cell = int  # row * size + column
Cells = int  # One bit a cell.
Unit = int  # The rows from 0, the columns from size, the regions from 2 * size.
KINDS: tuple[Literal["row", "column", "region"], ...] = ("row", "column", "region")

TIERS = {
    "last-in-region": 1,
    "last-in-line": 2,
    "region-in-line": 3,
    "line-in-region": 4,
    "shape": 5,
    "regions-in-lines": 6,
    "lines-in-regions": 6,
    "exclusion": 7,
    "chain": 8,
    "what-if": 9,
}


class Step(NamedTuple):
    technique: str
    place: Cells = 0
    cross: Cells = 0
    units: tuple[Unit, ...] = ()  # The units that need a tiger and are short of room for it.
    within: tuple[Unit, ...] = ()  # Tiers 3, 4 and 6: the units that hold all of that room.
    then: tuple["Step", ...] = ()  # Tiers 8 and 9: what follows from a tiger in `cross`, until `units` is empty.
    clear: Cells = 0  # Marks to take back.


def each(cells: Cells) -> list[Cell]:
    """The cells in reading order."""
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


def cells_at(pairs: Iterable[Sequence[int]], size: int) -> Cells:
    cells = 0
    for row, column in pairs:
        cells |= 1 << row * size + column
    return cells


def pairs_of(cells: Cells, size: int) -> list[list[int]]:
    return [[cell // size, cell % size] for cell in each(cells)]


def step_to_json(step: Step, size: int) -> Json:
    def named(units: Sequence[Unit]) -> list[Json]:
        return [{"kind": KINDS[unit // size], "number": unit % size} for unit in units]

    return {
        "technique": step.technique,
        "tier": TIERS.get(step.technique, 0),
        "place": pairs_of(step.place, size),
        "cross": pairs_of(step.cross, size),
        "clear": pairs_of(step.clear, size),
        "evidence": {
            "units": named(step.units),
            "within": named(step.within),
            "then": [step_to_json(inner, size) for inner in step.then],
        },
    }


def step_from_json(hint: Json, size: int) -> Step:
    def numbered(units: Sequence[Json]) -> tuple[Unit, ...]:
        return tuple(KINDS.index(unit["kind"]) * size + unit["number"] for unit in units)

    evidence = hint["evidence"]
    return Step(
        hint["technique"],
        cells_at(hint["place"], size),
        cells_at(hint["cross"], size),
        numbered(evidence["units"]),
        numbered(evidence["within"]),
        tuple(step_from_json(inner, size) for inner in evidence["then"]),
        cells_at(hint["clear"], size),
    )
