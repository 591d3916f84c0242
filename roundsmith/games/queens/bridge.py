"""The kernel's steps, restated as the plain claims that the proof checker reads."""

from collections.abc import Iterable

from roundsmith.games.queens import logic
from roundsmith.games.queens.steps import KINDS, TIERS, Step, Unit, cells_at, each

TECHNIQUES = {tier: technique for technique, tier in TIERS.items()}


def numbered(units: Iterable[logic.Unit], size: int) -> tuple[Unit, ...]:
    return tuple([KINDS.index(kind) * size + number for kind, number in units])


def placing(cell: logic.Cell, unit: logic.Unit, size: int) -> Step:
    return Step(TECHNIQUES[1 if unit.kind == "region" else 2], cells_at([cell], size), 0, numbered([unit], size))


def restated(step: logic.Step, size: int) -> Step:
    if step.place is not None:
        return placing(step.place, step.units[0], size)
    technique = TECHNIQUES[step.tier]
    if step.tier == 6:
        technique = "regions-in-lines" if step.units[0].kind == "region" else "lines-in-regions"
    then = tuple([placing(cell, unit, size) for cell, unit in step.chain])
    return Step(technique, 0, cells_at(step.cross, size), numbered(step.units, size), numbered(step.within, size), then)


def mark(position: logic.Position, step: Step) -> None:
    for cell in each(step.place):
        position.place(divmod(cell, position.size))
    position.cross([divmod(cell, position.size) for cell in each(step.cross)])
