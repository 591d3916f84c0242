"""The solver's entry to compiled code. Sets of cells cross it as Python ints."""

from roundsmith.games.kernel.cells import count_units, from_int, lowest_unit, to_int
from roundsmith.games.kernel.grid import grid_of, listed_units
from roundsmith.games.queens.solving.grader import Grader, next_tier
from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.solving.search import Search
from roundsmith.games.queens.solving.techniques import find_step

SIDES = (16, 26)


class Kernel:
    def __init__(self, size: int, letters: bytes) -> None:
        self.position = Position(grid_of(size))
        self.position.load(letters)
        self.position.restart()

    def copy_marks(self, other: "Kernel") -> None:
        self.position.restore(other.position.free, other.position.tigers, other.position.open)

    def place(self, cell: int) -> bool:
        """False, with nothing placed, if a unit of the cell has its tiger already."""
        if self.position.units_of(cell) & ~self.position.open:
            return False
        self.position.place(cell)
        return True

    def cross(self, cells: int) -> None:
        self.position.narrow_to(self.position.free & ~from_int(cells))

    def free(self) -> int:
        return to_int(self.position.free)

    def free_in(self, unit: int) -> int:
        return to_int(self.position.free & self.position.units[unit])

    def tigers(self) -> int:
        return to_int(self.position.tigers)

    def is_solved(self) -> bool:
        return count_units(self.position.open) == 0

    def empty_unit(self) -> int | None:
        return lowest_unit(self.position.empty) if self.position.empty else None

    def has_step(self, tier: int) -> bool:
        return not self.position.empty and find_step(self.position, tier)

    def easiest_tier(self, max_tier: int) -> int:
        return next_tier(self.position, max_tier)

    def last_step(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        """Its marks, the units that it rests on, and those that hold them."""
        return to_int(self.position.marks), listed_units(self.position.sources), listed_units(self.position.within)

    def last_chain(self) -> list[tuple[int, int]]:
        """Each forced tiger's cell, and the unit that had no other."""
        links = listed_units(self.position.needed)
        return [(self.position.chain_cells[link], self.position.chain_units[link]) for link in links]

    def settle(self, max_tier: int) -> tuple[int, int]:
        """The hardest tier that it took, and the number of deductions."""
        grader = Grader(self.position)
        grader.settle(max_tier)
        return grader.tier, grader.deductions

    def search(self, budget: int, limit: int) -> tuple[list[int], bool, int]:
        """The solutions, whether the budget lasted, and the nodes spent. The position is not restored."""
        search = Search(self.position, budget, limit)
        search.explore()
        return search.solutions, search.complete, search.nodes
