"""The two ways to change a draft: slide a stretch of wall, or give a region up and cut a new one elsewhere."""

from roundsmith.games.kernel.cells import Cells, cell_sets, highest, lowest, lowest_unit, numbers, only
from roundsmith.games.queens.generators.v2.draft import Draft

# Chances, in percent.
ONE_PAIR = 75  # That a sliding stretch ends where the region on one side of it does.
SAME_REGION = 38  # That a region is cut again from itself and a neighbour.
FURTHER_SIDE = 30  # That a cut has each of its other three sides.
SLOTS = 4093  # For changes that failed. Two may share one, which only costs a change that might have been tried.


class Moves:
    """Each proposes a change at a cell, or says that it found none. Directions are those of Grid.shifted."""

    def __init__(self, draft: Draft, long_slides: int, recuts: int, memory: int) -> None:
        self.draft = draft
        self.grid = self.draft.grid
        self.long_slides = long_slides
        self.recuts = recuts
        # Few changes are cheap enough to try, so the same ones come up again and again.
        self.memory = memory  # How many tries a failed change is left alone for.
        self.tries = self.slot = 0
        self.barred_until = numbers(SLOTS)
        self.moved: Cells = 0  # Where the change acts.
        self.before = cell_sets(3 * self.grid.size)  # By line, the lines above it or to its left.
        for line in range(self.grid.size + 1, 3 * self.grid.size):
            if line != 2 * self.grid.size:
                self.before[line] = self.before[line - 1] | self.grid.lines[line - 1]

    def chance(self, percent: int) -> bool:
        return self.draft.rng.below(100) < percent

    def change(self, cell: int) -> bool:
        if self.draft.motif & only(cell):
            return False
        self.draft.touched = 0
        self.tries += 1
        if not (self.recut(cell) if self.chance(self.recuts) else self.slide(cell)):
            return False
        touched = self.draft.touched
        regions = 16 * lowest_unit(touched) + lowest_unit(touched & (touched - 1))
        self.slot = ((lowest(self.moved) * 257 + highest(self.moved)) * 263 + regions) % SLOTS
        return self.barred_until[self.slot] < self.tries

    def bar(self, slot: int) -> None:
        self.barred_until[slot] = self.tries + self.memory

    def region_at(self, cell: int) -> Cells:
        return self.draft.position.units[self.draft.position.owner[cell]]

    def line_across(self, cell: int, direction: int) -> int:
        return self.grid.column[cell] if direction < 2 else self.grid.row[cell]

    def slide(self, cell: int) -> bool:
        """Move one of the cell's walls over it."""
        first = self.draft.rng.below(4)
        others = self.grid.cells & ~self.region_at(cell) & ~self.draft.motif
        for turn in range(4):
            direction = first ^ turn
            behind = self.grid.shifted(only(cell), direction ^ 1) & others
            if behind:
                self.moved = (
                    self.stretch_of_wall(cell, lowest(behind), direction)
                    if self.chance(self.long_slides)
                    else only(cell)
                )
                return self.take_from_behind(direction)
        return False

    def stretch_of_wall(self, cell: int, behind: int, direction: int) -> Cells:
        """The cells in line with this one that the same straight wall would pass over."""
        draft = self.draft
        walled = self.grid.with_left & ~draft.left if direction < 2 else draft.looks.with_above & ~draft.above
        if direction & 1:
            walled = self.grid.shifted(walled, direction)
        walled &= self.grid.lines[self.line_across(cell, direction)]
        walled &= ~(draft.motif | self.grid.shifted(draft.motif, direction))
        if self.chance(ONE_PAIR):
            walled &= self.region_at(cell)
        if self.chance(ONE_PAIR):
            walled &= self.grid.shifted(self.region_at(behind), direction)
        return self.grid.flood(only(cell), walled)

    def take_from_behind(self, direction: int) -> bool:
        cells = self.moved | self.grid.shifted(self.moved, direction ^ 1)
        while cells:
            region = self.draft.position.owner[lowest(cells)]
            old = self.draft.position.units[region]
            cells &= ~old
            new = old & ~self.moved | self.grid.shifted(old, direction) & self.moved
            if not new:
                return False
            self.draft.propose(region, new)
        return True

    def recut(self, cell: int) -> bool:
        """A region joins a neighbour, and starts again as a piece cut from the region that then holds the cell."""
        draft = self.draft
        position = draft.position
        region = position.owner[cell] if self.chance(SAME_REGION) else draft.rng.below(self.grid.size)
        cells = position.units[region]
        beside = self.grid.shifted(cells, draft.rng.below(4)) & ~cells & ~draft.motif
        if beside == 0 or cells == draft.motif:
            return False
        heir = position.owner[draft.any_of(beside)]
        giver = heir if cells & only(cell) else position.owner[cell]
        draft.propose(giver, position.units[giver])
        draft.propose(heir, position.units[heir] | cells)
        whole = draft.new_regions[giver]
        piece = self.grid.flood(only(cell), whole & self.cutter(cell))
        unchanged = piece == cells or piece == position.units[heir]
        if unchanged or piece == whole:
            return False
        draft.propose(region, piece)
        draft.propose(giver, whole ^ piece)
        self.moved = piece | cells
        return True

    def cutter(self, cell: int) -> Cells:
        """A rectangle with the cell on one side. Most of its other sides are the board's."""
        first = self.draft.rng.below(4)
        rectangle = self.onward(cell, first)
        for turn in range(1, 4):
            if self.chance(FURTHER_SIDE):
                half = self.onward(cell, first ^ turn)
                for _ in range(self.draft.rng.below(3)):
                    half |= self.grid.shifted(half, first ^ turn ^ 1)
                rectangle &= half
        return rectangle

    def onward(self, cell: int, direction: int) -> Cells:
        """The cell's line, and all that lies beyond it in this direction."""
        line = self.line_across(cell, direction)
        return self.before[line] | self.grid.lines[line] if direction & 1 else self.grid.cells ^ self.before[line]
