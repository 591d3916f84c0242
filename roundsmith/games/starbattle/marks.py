"""A board's marks, and what the rules alone say of them. It holds no technique."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roundsmith.games.regions.cells import Cell, Cells, Unit, each
from roundsmith.games.regions.geometry import Geometry
from roundsmith.games.starbattle.board import Step


class Tally(NamedTuple):
    """Where the missing stars of a step's `units` can go."""

    need: int
    within: int  # The most that the step's `within` can take.
    boxes: list[Cells]  # The other open cells that each block covers. Each takes at most one.
    rest: Cells  # The open cells that are left.

    @property
    def capacity(self) -> int:
        """The most stars that fit outside the rest."""
        return self.within + len(self.boxes)


class Marks(NamedTuple):
    board: Geometry
    quota: int  # The stars of each unit.
    stars: Cells
    open: Cells  # The cells that may still be given a star.

    @classmethod
    def empty(cls, rows: Sequence[str], quota: int) -> "Marks":
        board = Geometry(rows)
        return cls(board, quota, 0, board.whole)

    @property
    def complete(self) -> bool:
        return self.stars.bit_count() == self.quota * self.board.size

    def need(self, units: Iterable[Unit]) -> int:
        return sum(self.quota - (self.board.units[unit] & self.stars).bit_count() for unit in units)

    def room(self, units: Iterable[Unit]) -> Cells:
        return self.board.union(units) & self.open

    def after(self, place: Cells = 0, cross: Cells = 0) -> "Marks":
        """A star closes the cells that touch it, and the rest of each unit that then has its quota."""
        board, stars, closed = self.board, self.stars | place, place | cross
        for cell in each(place):
            closed |= board.around[cell]
            for unit in (board.row_of(cell), board.column_of(cell), board.region_of(cell)):
                if (unit & stars).bit_count() >= self.quota:
                    closed |= unit
        return Marks(board, self.quota, stars, self.open & ~closed)

    def clashes(self, cell: Cell) -> bool:
        """Whether the star on this cell breaks a rule."""
        board = self.board
        units = (board.row_of(cell), board.column_of(cell), board.region_of(cell))
        return bool(board.around[cell] & self.stars) or any((u & self.stars).bit_count() > self.quota for u in units)

    def touching_all(self, cells: Cells) -> Cells:
        touching = self.open
        for cell in each(cells):
            touching &= self.board.around[cell]
        return touching

    def tally(self, step: Step) -> Tally:
        rest, boxes = self.room(step.units) & ~self.board.union(step.within), []
        for block in step.blocks:
            if block & rest:
                boxes.append(block & rest)
                rest &= ~block
        return Tally(self.need(step.units), self.need(step.within), boxes, rest)
