"""The search for solutions: deduce what can be deduced, then try each cell of the unit with the fewest."""

from .cells import lowest, only
from .chain import scarcest_unit
from .grader import Grader
from .position import Position


class Search:
    """Stops at its limit of solutions, or when it has spent its budget of nodes."""

    def __init__(self, position: Position, budget: int, limit: int) -> None:
        self.position = position.copy()
        self.grader = Grader(self.position)
        self.budget = budget
        self.limit = limit
        self.nodes = 0
        self.complete = True
        self.solutions: list[list[int]] = []

    def explore(self) -> None:
        position = self.position
        while len(self.solutions) < self.limit:
            if self.nodes >= self.budget:
                self.complete = False
                return
            self.nodes += 1
            if self.grader.settle(7):
                self.solutions.append(position.tiger_cells())
            if position.empty or not position.open:
                return
            free, tigers, unfilled = position.free, position.tigers, position.open
            cell = lowest(position.units[scarcest_unit(position, free, unfilled)] & free)
            position.place(cell)
            self.explore()
            position.restore(free & ~only(cell), tigers, unfilled)
