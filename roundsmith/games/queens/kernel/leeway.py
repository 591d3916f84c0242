"""Which cells can change region without disturbing a board's solving, so that moving them needs no new grade."""

from .cells import Cells, cell_sets, lowest, lowest_unit
from .position import Position


class Leeway:
    """A step that rests on a region's extent holds while the region gains no cell that was then free. A step that
    rests on cells belonging to a region holds while they stay in it."""

    def __init__(self, size: int) -> None:
        self.closed = cell_sets(size)
        self.pinned: Cells = 0

    def clear(self, size: int) -> None:
        for region in range(size):
            self.closed[region] = 0
        self.pinned = 0

    def note(self, position: Position, tier: int) -> None:
        regions = (position.open if tier == 8 else position.sources) & position.grid.regions
        if tier == 2:
            self.pinned |= position.free & position.units[position.owner[lowest(position.marks)]]
        elif tier == 8:
            self.pinned |= position.free
        elif not regions and tier != 5:
            self.pinned |= position.marks | (position.free & position.cells_of(position.sources))
        while regions:
            self.closed[lowest_unit(regions)] |= position.free
            regions &= regions - 1

    def allows(self, cells: Cells, taker: int) -> bool:
        return not cells & (self.closed[taker] | self.pinned)
