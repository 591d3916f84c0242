"""The search for the fewest cells to move so that logic finishes a board, which also proves it unique.

A crude repair, which only kept regions can stop, sets the number to beat.
Beam searches then try to beat it, each wider than the last,
until the budget is spent.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import prod
from typing import NamedTuple

from roundsmith.games.queens.repairing.moves import Board, Draft
from roundsmith.games.queens.repairing.solutions import Solved, with_solutions
from roundsmith.games.queens.solving.solver import Solver, grade
from roundsmith.games.queens.tiers import EXCLUSION
from roundsmith.games.regions.cells import each
from roundsmith.games.regions.shapes import Coords, Rows
from roundsmith.games.spec import rng_for

BUDGET = 60_000  # Steps: a board tried, or a node of a search for its solutions.
WIDTHS = (1, 4, 16, 64)
COUNTED = 32  # Solutions. Boards with more are compared by how much room logic leaves.
NODES = 400  # For one count.
SHORTLIST = 3  # Boards whose solutions are counted, for each that is kept.
OPEN_CELLS = 40  # Where solutions are too many to count, only so many cells of the tightest regions are moved.
SOLUTION_TRIES = 6
BLIND_MOVES = 2  # Nothing says which board without a solution is nearer to one, so only so many are tried blindly.
QUICK_TIER = EXCLUSION  # Chains cost many times more, so they are tried only on boards that seem unique.

Solutions = list[list[int]]
Child = tuple[int, Draft]  # With how many of its parent's solutions it should have left.


class Freedom(NamedTuple):
    """What logic leaves open on a board."""

    ways: int  # To pick a free cell in each region: 0 where it finds that there is no solution.
    solved: bool


def nearest_puzzle(rows: Rows, max_tier: int, kept: str = "") -> Rows | None:
    """A board near this one that tiers up to `max_tier` finish. There is none at sizes 2 and 3."""
    search = _Search(Draft(tuple(rows), kept=kept), max_tier)
    starts = [] if len(rows) in (2, 3) else search.starts()
    best = search.run(starts) if starts else None
    return best.rows if best else None


class _Search:
    def __init__(self, original: Draft, max_tier: int) -> None:
        self.original, self.max_tier = original, max_tier
        self.steps = 0
        self.freedoms: dict[Board, Freedom] = {}
        self.counts: dict[Board, Solutions] = {}

    def starts(self) -> list[Solved]:
        if known := self.solutions(self.original):
            return [(self.original, list(enumerate(known[0])))]
        return with_solutions(self.original, rng_for("mend", self.original.rows), SOLUTION_TRIES)

    def run(self, starts: list[Solved]) -> Draft | None:
        crude = self.crude_repair(*min(starts, key=lambda start: len(start[0].moved)))
        best = self.trimmed(crude) if crude else None
        drafts = [self.original, *(draft for draft, _ in starts)]
        for width in WIDTHS:
            if found := self.beam(drafts, width, len(best.moved) if best else len(self.original.rows) ** 2 // 2):
                best = min(self.trimmed(found), best or found, key=_cost)
        return best

    def crude_repair(self, draft: Draft, tigers: list[Coords]) -> Draft | None:
        """The largest region takes every cell that stands in logic's way. At worst it leaves the others one each."""
        largest = max(draft.regions, key=lambda letter: (letter not in draft.kept, len(draft.regions[letter])))
        stays = largest + draft.kept
        while rivals := [
            cell for cell in self.tightest(draft) if cell not in tigers and draft.letter(cell) not in stays
        ]:
            goals = [cell for cell in rivals if draft.letter(cell) == draft.letter(rivals[0])]
            if not (grown := draft.reaching(largest, goals, tigers) or draft.reaching(largest, rivals, tigers)):
                break
            draft = grown
        return draft if self.finishes(draft) else None

    def trimmed(self, draft: Draft) -> Draft:
        """With every move taken back that proves needless."""
        before = None
        while draft is not before:
            before = draft
            for cell in before.moved:
                if (simpler := draft.restored(cell)) and self.finishes(simpler):
                    draft = simpler
        return draft

    def beam(self, starts: list[Draft], width: int, most: int) -> Draft | None:
        """Goes through drafts by their number of moved cells, and builds on the `width` nearest to unique at each."""
        levels: dict[int, dict[Board, Child]] = defaultdict(dict)
        children: Iterable[Child] = ((0, draft) for draft in starts)
        for moves in range(most + 1):
            for left, draft in children:
                if moves <= len(draft.moved) <= most:
                    levels[len(draft.moved)].setdefault(draft.rows, (left, draft))
            if self.steps > BUDGET:
                break
            affordable = islice(levels.pop(moves, {}).values(), BUDGET - self.steps)
            level = [
                draft for _, draft in sorted(affordable, key=lambda child: (child[0], self.freedom(child[1]).ways))
            ]
            kept = self.shortlisted([draft for draft in level if self.freedom(draft).ways], width)
            if done := [draft for draft in level if self.freedom(draft).solved]:
                return min(done, key=_cost)
            if moves < BLIND_MOVES and not self.solutions(self.original):
                kept += [draft for draft in level if draft not in kept][: 2 * width]
            children = chain.from_iterable(map(self.children, kept if moves < most else []))
        return None

    def shortlisted(self, drafts: list[Draft], width: int) -> list[Draft]:
        counted: list[Draft] = []
        for draft in drafts:
            if len(counted) == SHORTLIST * width or self.steps > BUDGET:
                break
            if self.solutions(draft):
                counted.append(draft)
        return sorted(counted, key=lambda draft: (len(self.solutions(draft)), self.freedom(draft).ways))[:width]

    def children(self, parent: Draft) -> Iterator[Child]:
        """A solution dies when one of its tigers' cells changes region, though the change may let in others."""
        solutions = self.solutions(parent)
        if not 1 < len(solutions) < COUNTED:
            cells = self.tightest(parent)[:OPEN_CELLS] if solutions else chain(*parent.regions.values())
            yield from ((COUNTED, draft) for _, draft in _changes(parent, cells))
            return
        uses = Counter(cell for solution in solutions for cell in enumerate(solution))
        for handed, draft in _changes(parent, (cell for cell in uses if uses[cell] < len(solutions))):
            left = sum(all(solution[row] != column for row, column in handed) for solution in solutions)
            yield left or len(solutions), draft

    def settled(self, draft: Draft) -> Solver:
        self.steps += 1
        solver = Solver(draft.rows)
        solver.settle(min(self.max_tier, QUICK_TIER))
        return solver

    def tightest(self, draft: Draft) -> list[Coords]:
        """The cells that logic leaves free, those of the regions with the fewest first."""
        cells = _free_cells(self.settled(draft))
        free = Counter(map(draft.letter, cells))
        return sorted(cells, key=lambda cell: (free[draft.letter(cell)], draft.letter(cell)))

    def freedom(self, draft: Draft) -> Freedom:
        if draft.rows not in self.freedoms:
            solver = self.settled(draft)
            ways = prod(Counter(map(draft.letter, _free_cells(solver))).values()) * (solver.empty_unit() is None)
            self.freedoms[draft.rows] = Freedom(ways, solver.solved())
        return self.freedoms[draft.rows]

    def solutions(self, draft: Draft) -> Solutions:
        if draft.rows not in self.counts:
            found = self.settled(draft).solutions(NODES, COUNTED)
            self.steps += found.nodes
            self.counts[draft.rows] = found.solutions
            if len(found.solutions) == 1 and self.finishes(draft):
                self.freedoms[draft.rows] = Freedom(1, solved=True)
        return self.counts[draft.rows]

    def finishes(self, draft: Draft) -> bool:
        return grade(draft.rows, self.max_tier).solved


def _free_cells(solver: Solver) -> list[Coords]:
    return [divmod(cell, solver.size) for cell in each(solver.free())]


def _changes(draft: Draft, cells: Iterable[Coords]) -> Iterator[tuple[list[Coords], Draft]]:
    for cell in cells:
        for handed, taker in draft.handovers(cell):
            yield handed, draft.given(handed, taker)


def _cost(draft: Draft) -> tuple[int, int]:
    """Moved cells, and then one-cell regions, each of which gives a tiger away."""
    return len(draft.moved), sum(len(cells) == 1 for cells in draft.regions.values())
