"""Phrases that faults and answers about a written board share."""

from collections.abc import Iterable, Mapping, Sequence

from roundsmith.games.plural import counted
from roundsmith.games.queens.generators.v1.labels import label
from roundsmith.games.regions.assessment import Assessment


def label_of(found: Assessment) -> str | None:
    return None if found.tier is None or found.deductions is None else label(found.tier, found.deductions)


def one_solution(found: Assessment) -> str:
    return f"one solution: {label_of(found)}, tier {found.tier}, {counted(found.deductions or 0, 'deduction')}."


def cell_names(cells: Iterable[Sequence[int]]) -> str:
    """As a list of marks takes them."""
    return " ".join(f"r{row + 1}c{column + 1}" for row, column in cells)


def legend(names: Mapping[str, str]) -> list[str]:
    """A line that ties the drawn letters to the writer's names, where they differ."""
    if all(letter == name for letter, name in names.items()):
        return []
    return [", ".join(f"{letter} = {name}" for letter, name in sorted(names.items()))]
