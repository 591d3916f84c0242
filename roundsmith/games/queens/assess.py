"""The grade of anyone's board: how many solutions it has, and what logic it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from roundsmith.games.queens import labels, logic
from roundsmith.games.queens.bridge import mark
from roundsmith.games.queens.whatif import WhatIf


@dataclass(frozen=True)
class Assessment:
    size: int
    solutions: int | None  # 2 stands for more than one, and None for a search that ran out of budget.
    found: tuple[list[int], ...]  # Up to two solutions.
    tier: int | None = None
    deductions: int | None = None

    @property
    def solvable(self) -> bool:
        return self.tier is not None

    @property
    def label(self) -> str | None:
        return None if self.tier is None or self.deductions is None else labels.label(self.tier, self.deductions)

    @property
    def may_be_unique(self) -> bool:
        return self.solutions in (1, None)


@lru_cache(maxsize=8)  # A player asks for hint after hint on one board.
def survey(rows: tuple[str, ...]) -> Assessment:
    """The assessment without tier 9. Logic that finishes a board proves it unique, so only the others are searched."""
    grade = logic.grade(rows)
    if grade.solution is not None:
        return Assessment(len(rows), 1, (grade.solution,), grade.tier, grade.deductions)
    search = logic.solutions(rows)
    count = len(search.solutions)
    return Assessment(len(rows), count if search.complete or count == 2 else None, tuple(search.solutions))


def assess(rows: Sequence[str]) -> Assessment:
    known = survey(tuple(rows))
    if known.solvable or not known.may_be_unique:
        return known
    position, what_if, deductions = logic.Position(rows), WhatIf(rows), 0
    while not position.solved():
        if position.empty_unit():
            return replace(known, solutions=0)
        if easier := position.next_step():
            position.apply(easier)
            deductions += easier.place is None
        elif step := what_if.step(position):
            mark(position, step)
            deductions += 1
        else:
            return known
    return Assessment(known.size, 1, ([column for _, column in position.tigers()],), 9, deductions)
