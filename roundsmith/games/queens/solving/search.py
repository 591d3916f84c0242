"""The search for solutions: deduce what can be deduced, then try each cell of the unit with the fewest."""

from roundsmith.games.kernel.cells import lowest, only, to_int
from roundsmith.games.queens.solving.chain import scarcest_unit
from roundsmith.games.queens.solving.grader import Grader
from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.tiers import EXCLUSION


class Search:
    """Stops at its limit of solutions, or when it has spent its budget of nodes."""

    def __init__(self, position: Position, budget: int, limit: int) -> None:
        self.position = position
        self.grader = Grader(self.position)
        self.budget = budget
        self.limit = limit
        self.nodes = 0
        self.complete = True
        self.solutions: list[int] = []

    def explore(self) -> None:
        position = self.position
        while len(self.solutions) < self.limit:
            if self.nodes >= self.budget:
                self.complete = False
                return
            self.nodes += 1
            if self.grader.settle(EXCLUSION):
                self.solutions.append(to_int(position.tigers))
            if position.empty or not position.open:
                return
            free, tigers, unfilled = position.free, position.tigers, position.open
            cell = lowest(position.units[scarcest_unit(position, free, unfilled)] & free)
            position.place(cell)
            self.explore()
            position.restore(free & ~only(cell), tigers, unfilled)
