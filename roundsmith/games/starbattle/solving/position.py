"""A board part way through its solving, and the step last found on it."""

from roundsmith.games.kernel.cells import Cells, Units, cell_sets, count, lowest, numbers, only, only_unit, unit_sets
from roundsmith.games.kernel.grid import Grid
from roundsmith.games.kernel.regions import Regions
from roundsmith.games.starbattle.tiers import ARRANGEMENTS, CROWDING, MOST_WAYS, TWO_LINES


class Position(Regions):
    def __init__(self, grid: Grid, stars: int) -> None:
        Regions.__init__(self, grid)
        self.stars = stars
        self.free: Cells = 0
        self.placed: Cells = 0
        self.need = numbers(self.unit_count)  # Each unit's missing stars.
        self.all_units: Units = only_unit(self.unit_count) - 1
        # By tier, the units that changed since that technique last found nothing in them.
        self.unseen = unit_sets(TWO_LINES + 1)

        # The step. One with no marks is a shortage: `sources` cannot get their stars.
        self.place: Cells = 0
        self.cross: Cells = 0
        self.sources: Units = 0  # The units whose missing stars are counted.
        self.within: Units = 0  # The units that take some of those stars.
        self.rest: Cells = 0  # Cells of `sources` that must hold a star.
        self.worth = 0  # Of the best `rest` so far.
        self.ways = cell_sets(MOST_WAYS)
        self.way_count = 0

        # The two 2x2 blocks that have a cell in their upper row.
        self.block_right = cell_sets(grid.area)
        self.block_left = cell_sets(grid.area)
        for cell in range(self.grid.area):
            upright = only(cell) | self.grid.shifted(only(cell), 2)
            self.block_right[cell] = upright | self.grid.shifted(upright, 0)
            self.block_left[cell] = upright | self.grid.shifted(upright, 1)

    def restart(self) -> None:
        self.restore(self.grid.cells, 0)

    def restore(self, free: Cells, placed: Cells) -> None:
        self.free, self.placed = free, placed
        for unit in range(self.unit_count):
            self.need[unit] = self.stars - count(self.units[unit] & placed)
        self.set_unseen(self.all_units)

    def set_unseen(self, units: Units) -> None:
        for tier in range(TWO_LINES + 1):
            self.unseen[tier] = units

    def solved(self) -> bool:
        return count(self.placed) == self.stars * self.size

    def open_in(self, unit: int) -> Cells:
        return self.units[unit] & self.free

    def blocked_by(self, cell: int) -> Cells:
        """What one more star would close: its own cell, those that touch it, and the units that it completes."""
        blocked = self.grid.touching[cell] | only(cell)
        if self.need[self.owner[cell]] == 1:
            blocked |= self.units[self.owner[cell]]
        if self.need[self.grid.row[cell]] == 1:
            blocked |= self.units[self.grid.row[cell]]
        if self.need[self.grid.column[cell]] == 1:
            blocked |= self.units[self.grid.column[cell]]
        return blocked

    def add_need(self, cell: int, stars: int) -> None:
        self.need[self.owner[cell]] += stars
        self.need[self.grid.row[cell]] += stars
        self.need[self.grid.column[cell]] += stars

    def put(self, cell: int) -> None:
        self.close(self.blocked_by(cell))
        self.add_need(cell, -1)
        self.placed |= only(cell)
        # These two techniques also look at what other units need.
        self.unseen[ARRANGEMENTS] = self.unseen[CROWDING] = self.all_units

    def close(self, cells: Cells) -> None:
        cells &= self.free
        self.free ^= cells
        changed: Units = 0
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            changed |= only_unit(self.owner[cell]) | only_unit(self.grid.row[cell]) | only_unit(self.grid.column[cell])
        for tier in range(TWO_LINES + 1):
            self.unseen[tier] |= changed

    def found(self, place: Cells, cross: Cells, sources: Units, within: Units) -> bool:
        """Note a step that rests on no `rest`. Always true, so that a technique can return it."""
        self.place, self.cross, self.sources, self.within = place, cross, sources, within
        self.rest = 0
        return True

    def take_step(self) -> bool:
        """Make the step's marks. False for a shortage."""
        stars = self.place
        while stars:
            cell = lowest(stars)
            stars ^= only(cell)
            self.put(cell)
        if self.cross:
            self.close(self.cross)
        return (self.place | self.cross) != 0
