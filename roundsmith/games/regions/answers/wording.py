"""Phrases that faults and answers about a written board share."""

from collections.abc import Iterable, Mapping, Sequence

from roundsmith.games.plural import counted
from roundsmith.games.regions.assessment import Assessment


def one_solution(found: Assessment, seconds: int | None) -> str:
    time = f", about {seconds} s" if seconds else ""
    return f"one solution: {found.label}, tier {found.tier}, {counted(found.deductions or 0, 'deduction')}{time}."


def cell_names(cells: Iterable[Sequence[int]]) -> str:
    """As a list of marks takes them."""
    return " ".join(f"r{row + 1}c{column + 1}" for row, column in cells)


def legend(names: Mapping[str, str]) -> list[str]:
    """A line that ties the drawn letters to the writer's names, where they differ."""
    if all(letter == name for letter, name in names.items()):
        return []
    return [", ".join(f"{letter} = {name}" for letter, name in sorted(names.items()))]
