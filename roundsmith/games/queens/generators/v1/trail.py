"""Steps that solve a board, kept so that after a push only those that it breaks need to be found again."""

from roundsmith.games.kernel.cells import Cells, Units, cell_sets, lowest, only_unit, unit_sets
from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.tiers import CHAIN, LAST_IN_LINE, SHAPE


class Trail:
    """A step that rests on where a region lies holds while that region gains no cell that was then free. A step that
    rests on cells belonging to some region holds while those cells stay put. Every step marks a cell, so there
    are never more steps than cells."""

    def __init__(self, longest: int) -> None:
        self.length = 0
        self.free = cell_sets(longest)
        self.open = unit_sets(longest)
        self.bounded = unit_sets(longest)
        self.pinned = cell_sets(longest)

    def note(self, position: Position, tier: int) -> None:
        """Add the step that the position is about to take."""
        regions: Units = (position.open if tier == CHAIN else position.sources) & position.grid.regions
        pinned: Cells = 0
        if tier == LAST_IN_LINE:
            regions = only_unit(position.owner[lowest(position.marks)])
            pinned = position.cells_of(regions)
        elif tier == CHAIN:
            pinned = position.free
        elif tier != SHAPE and not regions:
            pinned = position.marks | position.cells_of(position.sources)
        self.add(position.free, position.open, regions, pinned)

    def add(self, free: Cells, unfilled: Units, bounded: Units, pinned: Cells) -> None:
        step = self.length
        self.free[step], self.open[step], self.bounded[step], self.pinned[step] = free, unfilled, bounded, pinned & free
        self.length += 1

    def first_broken(self, cells: Cells, taker: int) -> int:
        """The first step that may fail once a region takes these cells, or -1 if all hold."""
        for step in range(self.length):
            if not cells & self.free[step]:
                break
            if self.bounded[step] & only_unit(taker):
                return step
            if cells & self.pinned[step]:
                return step
        return -1

    def splice(self, start: int, detour: "Trail", position: Position) -> None:
        """Put a detour in at `start`. It ends at `position`, and the old steps that still mark a cell follow it."""
        for step in range(start, self.length):
            free = self.free[step] & position.free
            marked = free & ~self.free[step + 1] if step + 1 < self.length else free
            if marked:
                detour.add(free, self.open[step] & position.open, self.bounded[step], self.pinned[step])
        self.length = start
        for step in range(detour.length):
            self.add(detour.free[step], detour.open[step], detour.bounded[step], detour.pinned[step])
