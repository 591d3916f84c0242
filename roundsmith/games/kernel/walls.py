"""A board's regions around a fixed solution, and the one move that reshapes them: pushing a wall.

Released generators stand on this, so its random draws must never change.
"""

from roundsmith.games.kernel.cells import Cells, cell_sets, count, lowest, numbers, only
from roundsmith.games.kernel.regions import Regions
from roundsmith.games.kernel.rng import KernelRng


class Walls:
    """Every region keeps its pieces and stays connected, so the solution stays a solution."""

    def __init__(self, board: Regions, seed: int) -> None:
        self.board = board
        self.grid = self.board.grid
        self.size = self.board.size
        self.rng = KernelRng(seed)
        self.pieces: Cells = 0  # The solution.
        self.barred = cell_sets(self.size)  # By region, cells that it should not ask for again.
        self.spare = numbers(self.size)  # Working space.
        # The push in hand: `taker` gets `strip` from `giver`.
        self.taker = self.giver = 0
        self.strip: Cells = 0

    def lift_bars(self) -> None:
        for region in range(self.size):
            self.barred[region] = self.pieces

    def any_of(self, cells: Cells) -> int:
        for _ in range(self.rng.below(count(cells))):
            cells ^= only(lowest(cells))
        return lowest(cells)

    def area_of(self, region: int) -> int:
        return count(self.board.units[region])

    def choose_push(self, taker: int, whole: bool) -> bool:
        """Pick a straight stretch of a region's wall, or one cell's length of it, to move outward."""
        direction = self.rng.below(4)
        front = self.front(taker, direction)
        if not front:
            return False
        return self.cuts(taker, direction, self.any_of(front), whole)

    def choose_pull(self, giver: int, whole: bool) -> bool:
        """The same, moving the wall inward."""
        direction = self.rng.below(4)
        region = self.board.units[giver]
        edge = self.grid.shifted(self.grid.cells ^ region, direction) & region & ~self.pieces
        if not edge:
            return False
        cell = self.any_of(edge)
        taker = self.board.owner[lowest(self.grid.shifted(only(cell), direction ^ 1))]
        if self.barred[taker] & only(cell):
            return False
        return self.cuts(taker, direction, cell, whole)

    def front(self, taker: int, direction: int) -> Cells:
        region = self.board.units[taker]
        return self.grid.shifted(region, direction) & ~region & ~self.barred[taker]

    def cuts(self, taker: int, direction: int, cell: int, whole: bool) -> bool:
        """False if the strip would part the giver's pieces."""
        self.taker, self.giver = taker, self.board.owner[cell]
        given = self.board.units[self.giver]
        strip = only(cell)
        if whole:
            line = self.grid.column[cell] if direction < 2 else self.grid.row[cell]
            strip = self.grid.flood(strip, self.front(taker, direction) & given & self.grid.lines[line])
        # What the strip cuts off from the giver's first piece goes with it.
        self.strip = given ^ self.grid.flood(only(lowest(given & self.pieces)), given ^ strip)
        return not self.strip & self.pieces

    def push(self) -> None:
        self.hand(self.strip, self.taker)

    def take_back(self) -> None:
        self.hand(self.strip, self.giver)

    def refuse(self, suspects: Cells) -> None:
        """Take the push back, and bar those of its cells that may be to blame."""
        self.barred[self.taker] |= self.strip & suspects
        self.take_back()

    def hand(self, cells: Cells, region: int) -> None:
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            self.board.assign(cell, region)

    def reletter(self) -> None:
        """Number the regions in reading order, as a pack does."""
        for region in range(self.size):
            self.spare[region] = -1
        named = 0
        for cell in range(self.grid.area):
            region = self.board.owner[cell]
            if self.spare[region] < 0:
                self.spare[region] = named
                named += 1
            self.board.assign(cell, self.spare[region])
        self.lift_bars()

    def rows(self) -> list[str]:
        letters = bytes([ord("A") + self.board.owner[cell] for cell in range(self.grid.area)]).decode()
        return [letters[start : start + self.size] for start in range(0, self.grid.area, self.size)]
