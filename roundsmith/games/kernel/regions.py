"""A board's units: the grid's lines, and regions whose cells can change hands."""

from roundsmith.games.kernel.cells import Cells, Units, cell_sets, lowest_unit, numbers, only
from roundsmith.games.kernel.grid import Grid


class Regions:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.size = grid.size
        self.unit_count = 3 * grid.size
        self.units = cell_sets(self.unit_count)
        self.owner = numbers(grid.area)  # Each cell's region.
        for unit in range(self.unit_count):
            self.units[unit] = self.grid.lines[unit]

    def assign(self, cell: int, region: int) -> None:
        self.units[self.owner[cell]] &= ~only(cell)
        self.owner[cell] = region
        self.units[region] |= only(cell)

    def cells_of(self, units: Units) -> Cells:
        cells: Cells = 0
        while units:
            cells |= self.units[lowest_unit(units)]
            units &= units - 1
        return cells

    def load(self, letters: bytes) -> None:
        for cell in range(self.grid.area):
            self.assign(cell, letters[cell] - ord("A"))
