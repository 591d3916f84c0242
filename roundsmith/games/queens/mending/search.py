"""The search for the fewest cells to move so that logic finishes a board, which also proves it unique.

A crude mend that cannot fail sets the number to beat. Beam searches then try to beat it, each wider than the last,
until the budget is spent or one has looked at everything.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from roundsmith.games.queens.logic import Position
from roundsmith.games.queens.mending.moves import Board, Draft
from roundsmith.games.queens.mending.seating import seatings
from roundsmith.games.queens.regions import Cell, Rows
from roundsmith.games.spec import rng_for

BUDGET = 60_000  # Steps: a board tried, or a node of a search for its solutions.
WIDTHS = (1, 4, 16, 64)
COUNTED = 32  # Solutions. Boards with more are compared by how much room logic leaves.
NODES = 400
SHORTLIST = 3  # Boards whose solutions are counted, for each that is kept.
OPEN_CELLS = 40  # Where solutions are too many to count, only so many cells of the tightest regions are moved.
SEATINGS = 6
QUICK_TIER = 7  # Chains cost many times more, so they are tried only on boards known to be unique.


class Trial(NamedTuple):
    draft: Draft
    position: Position  # After logic has done what it can.
    free: list[Cell]
    room: int  # The ways to pick a free cell in each region.


class Counted(NamedTuple):
    trial: Trial
    solutions: list[list[int]]


def mend(rows: Rows, max_tier: int) -> Rows | None:
    """A board near this one that tiers up to `max_tier` finish. There is none at sizes 2 and 3."""
    best = None if len(rows) in (2, 3) else _Search(Draft(tuple(rows)), max_tier).run()
    return best.rows if best else None


class _Search:
    def __init__(self, original: Draft, max_tier: int) -> None:
        self.original, self.max_tier = original, max_tier
        self.size = len(original.rows)
        self.steps = 0
        self.trials: dict[Board, Trial] = {}
        self.counts: dict[Board, Counted] = {}

    def run(self) -> Draft | None:
        starts = self.starts()
        if not starts:
            return None
        best = self.trimmed(self.drained(*min(starts, key=lambda start: len(start[0].moved))))
        for width in WIDTHS:
            if len(best.moved) > 0 and (found := self.beam([draft for draft, _ in starts], width, len(best.moved))):
                best = min(self.trimmed(found), best, key=self.damage)
            if len(best.moved) <= 1:
                break
        return best

    def starts(self) -> list[tuple[Draft, list[Cell]]]:
        """Drafts that have a solution, each with one."""
        if known := self.count(self.trial(self.original)).solutions:
            return [(self.original, list(enumerate(known[0])))]
        rng = rng_for("mend", self.original.rows)
        return seatings(self.original, rng, SEATINGS)

    def drained(self, draft: Draft, tigers: list[Cell]) -> Draft:
        """The largest region takes every cell that stands in logic's way. At worst it leaves the others one each."""
        sink = max(draft.regions, key=lambda letter: len(draft.regions[letter]))
        while not (trial := self.trial(draft)).position.solved():
            rivals = [cell for cell in self.tightest(trial) if cell not in tigers and draft.letter(cell) != sink]
            draft = draft.reaching(sink, [c for c in rivals if draft.letter(c) == draft.letter(rivals[0])], tigers)
        return draft

    def trimmed(self, draft: Draft) -> Draft:
        """With every move taken back that proves needless."""
        while True:
            before = draft
            for cell in before.moved:
                if (simpler := draft.restored(cell)) and self.finishes(self.trial(simpler)):
                    draft = simpler
            if draft is before:
                return draft

    def beam(self, starts: list[Draft], width: int, most: int) -> Draft | None:
        """Goes through drafts by their number of moved cells, and builds on the `width` nearest to unique at each."""
        levels: dict[int, dict[Board, tuple[int, Draft]]] = defaultdict(dict)
        for draft in starts:
            levels[len(draft.moved)][draft.rows] = (0, draft)
        if starts[0].moved:
            for _, draft in self.changes(self.original, [c for cs in self.original.regions.values() for c in cs]):
                levels[len(draft.moved)][draft.rows] = (0, draft)
        for moves in range(most + 1):
            if self.steps > BUDGET:
                break
            tried = [(left, self.trial(draft)) for left, draft in levels.pop(moves, {}).values()]
            hopeful = sorted((item for item in tried if item[1].room), key=lambda item: (item[0], item[1].room))
            kept = self.shortlisted([trial for _, trial in hopeful], width)
            if done := [trial.draft for _, trial in tried if trial.position.solved()]:
                return min(done, key=self.damage)
            for parent in kept if moves < most else []:
                for left, draft in self.children(parent):
                    if moves < len(draft.moved) <= most:
                        levels[len(draft.moved)].setdefault(draft.rows, (left, draft))
        return None

    def shortlisted(self, trials: list[Trial], width: int) -> list[Counted]:
        counted: list[Counted] = []
        for trial in trials:
            if len(counted) == SHORTLIST * width or self.steps > BUDGET:
                break
            if (found := self.count(trial)).solutions:
                counted.append(found)
        return sorted(counted, key=lambda found: (len(found.solutions), found.trial.room))[:width]

    def children(self, parent: Counted) -> Iterator[tuple[int, Draft]]:
        """Drafts one move on, each with how many of the parent's solutions it should have left."""
        trial, solutions = parent
        if not 1 < len(solutions) < COUNTED:
            cells = self.tightest(trial)[:OPEN_CELLS]
            yield from ((COUNTED, draft) for _, draft in self.changes(trial.draft, cells))
            return
        cells = sorted({cell for solution in solutions for cell in enumerate(solution)} & set(trial.free))
        for handed, draft in self.changes(trial.draft, cells):
            left = sum(all(solution[row] != column for row, column in handed) for solution in solutions)
            yield left or len(solutions), draft

    def changes(self, draft: Draft, cells: list[Cell]) -> Iterator[tuple[list[Cell], Draft]]:
        for cell in cells:
            for handed, taker in draft.handovers(cell):
                yield handed, draft.given(handed, taker)

    def tightest(self, trial: Trial) -> list[Cell]:
        """The free cells, those of the regions with the fewest first."""
        free = Counter(map(trial.draft.letter, trial.free))
        return sorted(trial.free, key=lambda cell: (free[trial.draft.letter(cell)], trial.draft.letter(cell)))

    def trial(self, draft: Draft) -> Trial:
        if draft.rows not in self.trials:
            self.steps += 1
            position = Position(draft.rows)
            position.settle(min(self.max_tier, QUICK_TIER))
            free = position.free()
            room = 0 if position.empty_unit() else prod(Counter(map(draft.letter, free)).values())
            self.trials[draft.rows] = Trial(draft, position, free, room)
        return self.trials[draft.rows]

    def count(self, trial: Trial) -> Counted:
        if trial.draft.rows not in self.counts:
            found = trial.position.solutions(NODES, COUNTED)
            self.steps += found.nodes
            if len(found.solutions) == 1:
                self.finishes(trial)
            self.counts[trial.draft.rows] = Counted(trial, found.solutions)
        return self.counts[trial.draft.rows]

    def finishes(self, trial: Trial) -> bool:
        return trial.position.settle(self.max_tier).solved

    def damage(self, draft: Draft) -> tuple[int, int]:
        """Moved cells, and then one-cell regions, each of which gives a tiger away."""
        return len(draft.moved), sum(len(cells) == 1 for cells in draft.regions.values())
