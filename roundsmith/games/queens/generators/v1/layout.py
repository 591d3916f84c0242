"""A board's solution, and its first regions."""

from roundsmith.games.kernel.cells import lowest, only
from roundsmith.games.kernel.walls import Walls
from roundsmith.games.queens.solving.position import Position


class Layout(Walls):
    def __init__(self, position: Position, seed: int) -> None:
        Walls.__init__(self, position, seed)
        self.position = position

    def draw_solution(self) -> bool:
        """One try at a shuffle of the columns in which no two tigers touch."""
        for row in range(self.size):
            self.spare[row] = row
        self.pieces = 0
        for row in range(self.size):
            pick = row + self.rng.below(self.size - row)
            self.spare[row], self.spare[pick] = self.spare[pick], self.spare[row]
            if row and abs(self.spare[row] - self.spare[row - 1]) == 1:
                return False
            self.pieces |= only(self.size * row + self.spare[row])
        return True

    def start(self) -> None:
        """Make every tiger but one a region of one cell. All the other cells are the last region."""
        for cell in range(self.grid.area):
            self.position.assign(cell, self.size - 1)
        tigers = self.pieces
        for region in range(self.size - 1):
            cell = self.any_of(tigers)
            tigers ^= only(cell)
            self.position.assign(cell, region)
        self.lift_bars()

    def solution(self) -> list[int]:
        return [lowest(self.pieces & self.grid.lines[self.size + row]) % self.size for row in range(self.size)]
