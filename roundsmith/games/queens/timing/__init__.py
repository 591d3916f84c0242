"""How long a board takes a practised player, by a simulation in whole numbers that gives one figure everywhere."""

from collections.abc import Sequence

from roundsmith.games.kernel import compiled
from roundsmith.games.queens.solving.assess import assess
from roundsmith.games.queens.timing.kernel import time_board
from roundsmith.games.regions.cells import cells_at


def seconds(rows: Sequence[str]) -> int | None:
    """None where no technique finishes the board. It depends on the regions alone, and not on their letters."""
    assessment = assess(rows)
    return seconds_to_reach(rows, assessment.found[0]) if assessment.solvable else None


def seconds_to_reach(rows: Sequence[str], solution: Sequence[int]) -> int:
    """For a caller that has already solved the board. Compiled code trusts this to be its one solution."""
    size = len(rows)
    return compiled(time_board, size)(size, "".join(rows).encode(), cells_at(enumerate(solution), size))
