"""Giving a solution to a board that has none."""

from itertools import pairwise

from roundsmith.games.queens.mending.moves import Draft
from roundsmith.games.queens.regions import Cell
from roundsmith.games.rng import Rng

SWAPS_PER_CELL = 12


def seated(draft: Draft, rng: Rng) -> tuple[Draft, list[Cell]] | None:
    """The draft redrawn around tigers that nearly fit it, and those tigers.

    Each region without a tiger reaches for a spare one. That fails if a path swallows a region that is still waiting.
    """
    tigers = list(enumerate(_nearly_a_solution(draft, rng)))
    size = len(tigers)
    for _ in range(2 * size):
        holders = [draft.letter(tiger) for tiger in tigers]
        waiting = [letter for letter in draft.regions if letter not in holders]
        if not waiting:
            return draft, tigers
        spare = [tiger for tiger in tigers if holders.count(draft.letter(tiger)) > 1]
        grown = (draft.reaching(letter, spare, tigers) for letter in waiting)
        whole = [other for other in grown if len(other.regions) == size]
        if not whole:
            break
        draft = min(whole, key=lambda other: len(other.moved))
    return None


def _nearly_a_solution(draft: Draft, rng: Rng) -> list[int]:
    """Columns for tigers that obey every rule but the regions', found by swapping rows."""
    size = len(draft.rows)

    def faults(columns: list[int]) -> tuple[int, int]:
        touching = sum(abs(one - other) == 1 for one, other in pairwise(columns))
        return touching, size - len({draft.rows[row][column] for row, column in enumerate(columns)})

    best = [*range(1, size, 2), *range(0, size, 2)]
    columns = rng.shuffled(best)
    fewest, cost = faults(best), sum(faults(columns))
    for _ in range(SWAPS_PER_CELL * size * size):
        one, other, swapped = rng.below(size), rng.below(size), list(columns)
        swapped[one], swapped[other] = columns[other], columns[one]
        found = faults(swapped)
        if found <= fewest:
            best, fewest = swapped, found
        if sum(found) <= cost + (rng.below(size * size) == 0):
            columns, cost = swapped, sum(found)
    return best
