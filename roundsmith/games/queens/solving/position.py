"""A board part way through its solving, and the step last found on it."""

from roundsmith.games.kernel.cells import (
    Cells,
    Units,
    cell_sets,
    count,
    lowest,
    lowest_unit,
    numbers,
    only,
    only_unit,
    unit_sets,
)
from roundsmith.games.kernel.grid import Grid
from roundsmith.games.kernel.regions import Regions
from roundsmith.games.queens.tiers import CHAIN, LAST_IN_LINE, REGION_IN_LINE


class Position(Regions):
    def __init__(self, grid: Grid) -> None:
        Regions.__init__(self, grid)
        self.left = numbers(self.unit_count)  # How many free cells each open unit has.
        # By tier, the units that changed since that technique last found nothing in them.
        self.unseen = unit_sets(CHAIN)

        self.free: Cells = 0
        self.tigers: Cells = 0
        self.open: Units = 0  # Those with no tiger yet.
        self.scarce: Units = 0  # The open ones with one free cell.
        self.empty: Units = 0  # The open ones with none.

        # The step: its cell to place or cells to cross, the units that it rests on, and those that hold them.
        self.marks: Cells = 0
        self.sources: Units = 0
        self.within: Units = 0

        # Working space for the techniques.
        self.links = unit_sets(self.unit_count)
        self.partner = numbers(self.unit_count)
        self.tried: Units = 0
        self.chain_units = numbers(self.size + 1)
        self.chain_cells = numbers(self.size + 1)
        self.chain_blocks = cell_sets(self.size + 1)
        self.needed: Units = 0  # Which links of the chain lead to its empty unit.

    def restart(self) -> None:
        self.restore(self.grid.cells, 0, only_unit(self.unit_count) - 1)

    def restore(self, free: Cells, tigers: Cells, unfilled: Units) -> None:
        self.tigers = tigers
        self.open = unfilled
        for tier in range(CHAIN):
            self.unseen[tier] = unfilled
        self.narrow_to(free)

    def narrow_to(self, free: Cells) -> None:
        changed: Units = 0
        scarce: Units = 0
        empty: Units = 0
        units = self.open
        while units:
            unit = lowest_unit(units)
            bit = units & -units
            units ^= bit
            left = count(self.units[unit] & free)
            # Multiplying spares the compiled form three branches that it cannot predict.
            changed |= bit * (left != self.left[unit])
            scarce |= bit * (left == 1)
            empty |= bit * (left == 0)
            self.left[unit] = left
        self.free, self.scarce, self.empty = free, scarce, empty
        for tier in range(REGION_IN_LINE, CHAIN):
            self.unseen[tier] |= changed

    def blocked_by(self, cell: int) -> Cells:
        return self.grid.reach[cell] | self.units[self.owner[cell]]

    def units_of(self, cell: int) -> Units:
        return only_unit(self.owner[cell]) | only_unit(self.grid.row[cell]) | only_unit(self.grid.column[cell])

    def place(self, cell: int) -> None:
        self.tigers |= only(cell)
        self.open &= ~self.units_of(cell)
        self.narrow_to(self.free & ~self.blocked_by(cell))

    def take_step(self, tier: int) -> None:
        if tier <= LAST_IN_LINE:
            self.place(lowest(self.marks))
        else:
            self.cross_off(self.marks)

    def cross_off(self, cells: Cells) -> None:
        """For a few free cells, this is quicker than counting every unit again."""
        self.free ^= cells
        changed: Units = 0
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            changed |= self.lose_cell(self.owner[cell])
            changed |= self.lose_cell(self.grid.row[cell]) | self.lose_cell(self.grid.column[cell])
        for tier in range(REGION_IN_LINE, CHAIN):
            self.unseen[tier] |= changed

    def lose_cell(self, unit: int) -> Units:
        left = self.left[unit] = self.left[unit] - 1
        bit = only_unit(unit)
        self.scarce |= bit * (left == 1)
        self.empty |= bit * (left == 0)
        return bit
