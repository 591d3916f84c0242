"""A board's regions around a fixed solution, and the one move that reshapes them: pushing a wall."""

from roundsmith.games.kernel.cells import Cells, cell_sets, count, lowest, numbers, only
from roundsmith.games.kernel.rng import KernelRng
from roundsmith.games.queens.solving.position import Position


class Layout:
    """Every region always holds its own tiger and is in one piece, so the solution stays a solution."""

    def __init__(self, position: Position, seed: int) -> None:
        self.position = position
        self.grid = self.position.grid
        self.size = self.position.size
        self.rng = KernelRng(seed)
        self.tigers: Cells = 0
        self.barred = cell_sets(self.size)  # By region, cells that it should not ask for again.
        self.spare = numbers(self.size)  # Working space.
        # The push in hand: `taker` gets `strip` from `giver`.
        self.taker = self.giver = 0
        self.strip: Cells = 0

    def draw_solution(self) -> bool:
        """One try at a shuffle of the columns in which no two tigers touch."""
        for row in range(self.size):
            self.spare[row] = row
        self.tigers = 0
        for row in range(self.size):
            pick = row + self.rng.below(self.size - row)
            self.spare[row], self.spare[pick] = self.spare[pick], self.spare[row]
            if row and abs(self.spare[row] - self.spare[row - 1]) == 1:
                return False
            self.tigers |= only(self.size * row + self.spare[row])
        return True

    def start(self) -> None:
        """Make every tiger but one a region of one cell. All the other cells are the last region."""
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
        for _ in range(self.rng.below(count(cells))):
            cells ^= only(lowest(cells))
        return lowest(cells)

    def area_of(self, region: int) -> int:
        return count(self.position.units[region])

    def choose_push(self, taker: int, whole: bool) -> bool:
        """Pick a straight stretch of a region's wall, or one cell's length of it, to move outward."""
        direction = self.rng.below(4)
        front = self.front(taker, direction)
        if not front:
            return False
        self.cut(taker, direction, self.any_of(front), whole)
        return True

    def choose_pull(self, giver: int, whole: bool) -> bool:
        """The same, moving the wall inward."""
        direction = self.rng.below(4)
        region = self.position.units[giver]
        edge = self.grid.shifted(self.grid.cells ^ region, direction) & region & ~self.tigers
        if not edge:
            return False
        cell = self.any_of(edge)
        taker = self.position.owner[lowest(self.grid.shifted(only(cell), direction ^ 1))]
        if self.barred[taker] & only(cell):
            return False
        self.cut(taker, direction, cell, whole)
        return True

    def front(self, taker: int, direction: int) -> Cells:
        region = self.position.units[taker]
        return self.grid.shifted(region, direction) & ~region & ~self.barred[taker]

    def cut(self, taker: int, direction: int, cell: int, whole: bool) -> None:
        self.taker, self.giver = taker, self.position.owner[cell]
        given = self.position.units[self.giver]
        strip = only(cell)
        if whole:
            line = self.grid.column[cell] if direction < 2 else self.grid.row[cell]
            strip = self.grid.flood(strip, self.front(taker, direction) & given & self.grid.lines[line])
        # What the strip cuts off from the giver's tiger goes with it.
        self.strip = given ^ self.grid.flood(given & self.tigers, given ^ strip)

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

    def rows(self) -> list[str]:
        letters = bytes([ord("A") + self.position.owner[cell] for cell in range(self.grid.area)]).decode()
        return [letters[start : start + self.size] for start in range(0, self.grid.area, self.size)]

    def solution(self) -> list[int]:
        return [lowest(self.tigers & self.grid.lines[self.size + row]) % self.size for row in range(self.size)]
