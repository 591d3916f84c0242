"""A board's regions around a fixed solution, and the one move that reshapes them: pushing a wall."""

from .cells import Cells, cell_sets, count, lowest, numbers, only
from .dice import Dice
from .position import Position


class Layout:
    """Every region always holds its own tiger and is in one piece, so the solution stays a solution."""

    def __init__(self, position: Position, dice: Dice) -> None:
        self.position = position
        self.grid = self.position.grid
        self.size = self.position.size
        self.dice = dice
        self.tigers: Cells = 0
        self.barred = cell_sets(self.size)  # By region, cells that it should not ask for again.
        self.spare = numbers(self.size)
        # The push in hand: `taker` gets `strip` from `giver`.
        self.taker = self.giver = 0
        self.strip: Cells = 0

    def draw_solution(self) -> bool:
        """One try at a shuffle of the columns in which no two tigers touch."""
        for row in range(self.size):
            self.spare[row] = row
        self.tigers = 0
        for row in range(self.size):
            pick = row + self.dice.below(self.size - row)
            self.spare[row], self.spare[pick] = self.spare[pick], self.spare[row]
            if row and abs(self.spare[row] - self.spare[row - 1]) == 1:
                return False
            self.tigers |= only(self.size * row + self.spare[row])
        return True

    def sow(self) -> None:
        """Make every tiger but one an island of one cell. The sea around them is the last region."""
        for cell in range(self.grid.area):
            self.position.assign(cell, self.size - 1)
        tigers = self.tigers
        for region in range(self.size - 1):
            cell = self.any_of(tigers)
            tigers ^= only(cell)
            self.position.assign(cell, region)
        self.lift_bars()

    def lift_bars(self) -> None:
        for region in range(self.size):
            self.barred[region] = self.tigers

    def any_of(self, cells: Cells) -> int:
        for _ in range(self.dice.below(count(cells))):
            cells ^= only(lowest(cells))
        return lowest(cells)

    def area_of(self, region: int) -> int:
        return count(self.position.units[region])

    def choose_push(self, taker: int, whole: bool) -> bool:
        """Pick a straight stretch of a region's wall, or one cell of it, to move outward by a cell."""
        way = self.dice.below(4)
        region = self.position.units[taker]
        front = self.grid.shifted(region, way) & ~region & ~self.barred[taker]
        if not front:
            return False
        cell = self.any_of(front)
        self.taker, self.giver = taker, self.position.owner[cell]
        self.strip = only(cell)
        given = self.position.units[self.giver]
        if whole:
            line = self.grid.column[cell] if way < 2 else self.grid.row[cell]
            self.strip = self.grid.flood(self.strip, front & given & self.grid.lines[line])
        # What the strip cuts off from the giver's tiger goes with it.
        self.strip = given ^ self.grid.flood(given & self.tigers, given ^ self.strip)
        return True

    def added_corners(self) -> int:
        taken, given = self.position.units[self.taker], self.position.units[self.giver]
        before = self.grid.corners(taken) + self.grid.corners(given)
        return self.grid.corners(taken ^ self.strip) + self.grid.corners(given ^ self.strip) - before

    def push(self) -> None:
        self.hand(self.strip, self.taker)

    def take_back(self) -> None:
        self.hand(self.strip, self.giver)

    def hand(self, cells: Cells, region: int) -> None:
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            self.position.assign(cell, region)

    def reletter(self) -> None:
        """Number the regions in reading order, as a pack does."""
        for region in range(self.size):
            self.spare[region] = -1
        named = 0
        for cell in range(self.grid.area):
            region = self.position.owner[cell]
            if self.spare[region] < 0:
                self.spare[region] = named
                named += 1
            self.position.assign(cell, self.spare[region])
        self.lift_bars()

    def letters(self) -> str:
        return bytes([ord("A") + self.position.owner[cell] for cell in range(self.grid.area)]).decode()
