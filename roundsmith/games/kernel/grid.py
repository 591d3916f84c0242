"""What every board of one size has in common: its lines, and which cells touch."""

from roundsmith.games.kernel.cells import Cells, Units, cell_sets, count, lowest_unit, numbers, only, only_unit, stretch


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.area = size * size
        self.cells: Cells = 0
        self.regions: Units = only_unit(size) - 1
        self.rows: Units = self.regions << size
        self.columns: Units = self.rows << size
        self.lines = cell_sets(3 * size)  # By unit, so the first third stays empty.
        self.row = numbers(self.area)
        self.column = numbers(self.area)
        self.touching = cell_sets(self.area)
        self.reach = cell_sets(self.area)  # The cells that touch a cell, or share a line with it.
        for cell in range(self.area):
            self.row[cell] = size + cell // size
            self.column[cell] = 2 * size + cell % size
            self.cells |= only(cell)
            self.lines[self.row[cell]] |= only(cell)
            self.lines[self.column[cell]] |= only(cell)
        for cell in range(self.area):
            self.touching[cell] = self.ring(cell // size, cell % size)
            self.reach[cell] = self.touching[cell] | self.lines[self.row[cell]] | self.lines[self.column[cell]]
        self.with_left = self.cells & ~self.lines[2 * size]
        self.with_right = self.cells & ~self.lines[3 * size - 1]
        self.inner = self.with_left & ~self.lines[size]

    def ring(self, row: int, column: int) -> Cells:
        block: Cells = 0
        for r in range(max(row - 1, 0), min(row + 2, self.size)):
            for c in range(max(column - 1, 0), min(column + 2, self.size)):
                block |= only(self.size * r + c)
        return block ^ only(self.size * row + column)

    def lines_through(self, cells: Cells) -> Units:
        lines: Units = 0
        for row in range(self.size):
            columns = stretch(cells, self.size * row) & self.regions
            lines |= columns << 2 * self.size | only_unit(self.size + row) * (columns != 0)
        return lines

    def shifted(self, cells: Cells, direction: int) -> Cells:
        """One cell to the right, left, down or up, for directions 0 to 3."""
        if direction < 2:
            return (cells & self.with_left) >> 1 if direction else (cells & self.with_right) << 1
        return cells >> self.size if direction == 3 else (cells << self.size) & self.cells

    def flood(self, start: Cells, within: Cells) -> Cells:
        """The cells of `within` that are joined to `start`, side by side."""
        while True:
            across = ((start & self.with_right) << 1) | ((start & self.with_left) >> 1)
            reached = (start | across | (start << self.size) | (start >> self.size)) & within
            if reached == start:
                return reached
            start = reached

    def corners(self, cells: Cells) -> int:
        """How often a shape's outline turns, away from the board's edge."""
        walls = cells ^ (cells << 1)
        return count((walls ^ (walls << self.size)) & self.inner)


GRIDS: dict[int, Grid] = {}


def grid_of(size: int) -> Grid:
    if size not in GRIDS:
        GRIDS[size] = Grid(size)
    return GRIDS[size]


def listed_units(units: Units) -> tuple[int, ...]:
    found = []
    while units:
        found.append(lowest_unit(units))
        units &= units - 1
    return tuple(found)
