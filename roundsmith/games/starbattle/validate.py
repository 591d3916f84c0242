"""The gate for a Star Battle round of any generator: a sound board, played through by checked hints."""

from collections.abc import Sequence

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry
from roundsmith.games.regions.cells import Cells, each
from roundsmith.games.regions.validate import Unproved, check_connected, check_layout, check_stated
from roundsmith.games.starbattle.board import Solution, stars_of
from roundsmith.games.starbattle.hints.steps import steps_to_teach
from roundsmith.games.starbattle.marks import Marks
from roundsmith.games.starbattle.proof import proved
from roundsmith.games.starbattle.solving.solver import Solver
from roundsmith.games.starbattle.tiers import WHAT_IF


def check_board(entry: Entry, size: int) -> None:
    """Checks `size`, `regions`, `solution`, `tier` and `deductions`. Any other key is its generator's to check."""
    rows = entry["regions"]
    check_layout(rows, entry["size"], size)
    empty = Marks.empty(rows, entry["stars"])
    check_connected(empty.board)
    _prove(rows, empty, _checked_solution(empty, entry["solution"]))
    tier, deductions, _ = Solver(rows, entry["stars"]).grade()
    check_stated(entry, {"tier": tier, "deductions": deductions})


def _checked_solution(empty: Marks, solution: Solution) -> Cells:
    size = empty.board.size
    if len(solution) != size or any(row != sorted(set(row) & set(range(size))) for row in solution):
        raise Invalid("solution", f"it is not {size} rows of rising columns")
    solved = empty.after(stars_of(solution))
    if not solved.complete or any(map(solved.clashes, each(solved.stars))):
        raise Invalid("solution", f"it does not put {empty.quota} stars that do not touch in every unit")
    return solved.stars


def _prove(rows: Sequence[str], marks: Marks, solution: Cells) -> None:
    """Neither the hints nor the checker are told the solution."""
    number = 0
    for number, step in enumerate(steps_to_teach(rows, marks, WHAT_IF), 1):
        name = f"hint {number} ({step.technique})"
        try:
            marks = proved(step, marks)
        except Unproved as fault:
            raise Invalid(name, f"the proof checker rejects it: {fault}") from None
        if step.place & ~solution or step.cross & solution:
            raise Invalid(name, "its marks go against the stored solution")
    if not marks.complete:
        placed = f"{marks.stars.bit_count()} of {solution.bit_count()} stars"
        raise Invalid(f"hint {number + 1} (reveal)", f"no technique applies after {placed}, so the board needs a guess")
