"""Changing a sketch, where logic stalls on it, until logic finishes it."""

from roundsmith.games.kernel.cells import Cells, Units, count, count_units, lowest_unit
from roundsmith.games.queens.generators.v2.draft import Draft
from roundsmith.games.queens.generators.v2.looks import dead_ends
from roundsmith.games.queens.generators.v2.moves import Moves
from roundsmith.games.queens.generators.v2.solves import NO_SOLUTION, Solves

REPAIR_HEAT = 7
HOPED_GAIN = 16  # A change that would have to remove more doubt than this to pay for itself is not tried.
TIGER_IN_DEAD_END = 12
FULL_WEIGHT = 256


class Repairer:
    def __init__(self, draft: Draft, moves: Moves, solves: Solves) -> None:
        self.draft = draft
        self.moves = moves
        self.solves = solves
        self.kept = 0
        # Where logic stalls on the draft.
        self.doubt = 0
        self.free: Cells = 0
        self.open_regions: Units = 0

    def repair(self, tries: int, half_life: int) -> bool:
        """Looks count for less as it goes on: for half after `half_life` tries."""
        self.free, self.open_regions = self.draft.grid.cells, self.draft.grid.regions
        self.note_stall(self.measure())
        for tried in range(tries):
            if not self.open_regions:
                return True
            if self.moves.change(self.doubtful_cell()):
                self.keep_if_better(FULL_WEIGHT * half_life // (half_life + tried))
        return False

    def measure(self) -> int:
        draft = self.draft
        self.solves.solve()
        doubt = self.solves.doubt()
        if doubt == NO_SOLUTION:
            return doubt
        return doubt + TIGER_IN_DEAD_END * count(draft.position.tigers & dead_ends(draft.left, draft.above, draft.size))

    def note_stall(self, doubt: int) -> None:
        self.doubt = doubt
        if doubt != NO_SOLUTION:
            self.free, self.open_regions = self.draft.position.free, self.draft.position.open & self.draft.grid.regions

    def doubtful_cell(self) -> int:
        """Each open region is as likely, so the cells of those that are nearly decided come up most."""
        regions = self.open_regions
        for _ in range(self.draft.rng.below(count_units(regions))):
            regions &= regions - 1
        return self.draft.any_of(self.draft.position.units[lowest_unit(regions)] & self.free)

    def keep_if_better(self, weight_of_looks: int) -> None:
        draft = self.draft
        slack = FULL_WEIGHT * draft.luck(REPAIR_HEAT) - weight_of_looks * draft.price()
        if slack + FULL_WEIGHT * HOPED_GAIN < 0 or not draft.keeps_regions_whole():
            return
        draft.swap()
        doubt = self.measure()
        if FULL_WEIGHT * (doubt - self.doubt) > slack:
            draft.swap()
        else:
            self.kept += 1
            self.note_stall(doubt)
