"""Counting a board's solutions up to two, by guessing."""

from roundsmith.games.kernel.cells import Cells, cell_sets, count, lowest, only
from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.solving.position import Position
from roundsmith.games.starbattle.tiers import PARTIAL_COUNTING, up_to


def tightest_unit(position: Position) -> Cells:
    """The open cells of the unit that has the fewest for each missing star."""
    best, fewest = 0, position.grid.area * 60
    for unit in range(position.unit_count):
        if position.need[unit]:
            cells = 60 * count(position.open_in(unit)) // position.need[unit]
            if cells < fewest:
                best, fewest = unit, cells
    return position.open_in(best)


class Search:
    def __init__(self, ladder: Ladder, guesses: int) -> None:
        self.ladder = ladder
        self.guesses = guesses  # Those left. Below zero, the search was cut short.
        self.solutions = cell_sets(2)
        self.found = 0

    def explore(self) -> None:
        """The position is not restored afterwards."""
        position = self.ladder.position
        while self.found < 2 and self.ladder.settles(up_to(PARTIAL_COUNTING)):
            if position.solved():
                self.solutions[self.found] = position.placed
                self.found += 1
                return
            self.guesses -= 1
            if self.guesses < 0:
                return
            cell = lowest(tightest_unit(position))
            free, placed = position.free, position.placed
            position.put(cell)
            self.explore()
            position.restore(free ^ only(cell), placed)
