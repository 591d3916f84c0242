"""The grade of anyone's board: how many solutions it has, and what logic it needs."""

from collections.abc import Sequence

from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.starbattle.solving.solver import SEARCH_BUDGET, Solver
from roundsmith.games.starbattle.tiers import DEEP_WHAT_IF


def assess(rows: Sequence[str], stars: int, budget: int = SEARCH_BUDGET) -> Assessment:
    """Logic that finishes a board proves it unique. The others are searched, and only then given deep what-ifs."""
    solver = Solver(rows, stars)
    graded = solver.grade()
    if graded.solution:
        return Assessment(solver.size, 1, (graded.solution,), graded.tier, graded.deductions)
    found, lasted = solver.solutions(budget)
    known = Assessment(solver.size, len(found) if lasted or len(found) == 2 else None, tuple(found))
    if known.may_be_unique and (deep := solver.grade(DEEP_WHAT_IF)).solution:
        return Assessment(solver.size, 1, (deep.solution,), DEEP_WHAT_IF, graded.deductions + deep.deductions)
    return known
