"""Tier 9: suppose a tiger, reason on with the other techniques or with another what-if, and meet an empty unit."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from roundsmith.games.queens import logic
from roundsmith.games.queens.bridge import mark, numbered, restated
from roundsmith.games.queens.steps import KINDS, Cells, Step, cells_at

BUDGET = 100_000  # Supposed tigers for one board, at all depths together.
DEPTH = 3  # What-ifs within what-ifs.
INNER_TIER = 7  # A chain is itself a what-if, so it comes in at the next depth and is paid for.
CHOICES = 24  # Refutations compared for one hint.


class Spent(Exception):
    """The budget has run out."""


class Link(NamedTuple):
    """A step of an argument. It holds wherever `needs` is closed, and then closes `closes`."""

    step: Step
    needs: Cells
    closes: Cells


def effort(step: Step) -> int:
    """Roughly how much a reader must follow."""
    own = 1 if step.place else 1 + len(step.units)
    return own + sum(map(effort, step.then))


def _valid(links: Sequence[Link], closed: Cells, goal: Cells) -> list[Link] | None:
    """Those of the links that still hold, if they close the goal."""
    kept = []
    for link in links:
        if not link.needs & ~closed:
            kept.append(link)
            closed |= link.closes
    return None if goal & ~closed else kept


def _pruned(links: list[Link], closed: Cells, goal: Cells) -> list[Link]:
    """The argument without each link that it can spare, the hardest to follow first."""
    for spare in sorted(links, key=lambda link: effort(link.step))[::-1]:
        shorter = _valid([link for link in links if link is not spare], closed, goal)
        links = links if shorter is None else shorter
    return links


def _narrowed(links: Sequence[Link], closed: Cells, goal: Cells) -> tuple[tuple[Step, ...], Cells]:
    """The steps, each crossing only what is used later, and all the cells that the argument needs closed."""
    used = goal
    for link in links:
        used |= link.needs
    steps = []
    for step, _, closes in links:
        steps.append(step if step.place else step._replace(cross=closes & used & ~closed))
        closed |= closes
    return tuple(steps), used


class WhatIf:
    """Finds tier 9 steps on one board, all of them from one budget."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.size, self.budget = len(rows), BUDGET
        self.blank = logic.Position(rows)
        self.whole = (1 << self.size**2) - 1
        self.units = [logic.Unit(kind, number) for kind in KINDS for number in range(self.size)]
        self.unit_cells = [cells_at(self.blank.free_in(unit), self.size) for unit in self.units]
        self.blocks: dict[logic.Cell, Cells] = {}

    def step(self, position: logic.Position) -> Step | None:
        """The shallowest what-if that repays its reading best. None if there is none within the budget."""
        found: list[Step] = []
        try:
            for depth in range(1, DEPTH + 1):
                for link in islice(self._refutations(position, depth), CHOICES):
                    found.append(link.step)
                if found:
                    break
        except Spent:
            pass
        return max(found, key=lambda step: self._worth(position, step), default=None)

    def _worth(self, position: logic.Position, step: Step) -> int:
        """The cells that the step lets easier techniques close, for each unit of effort."""
        after = position.copy()
        mark(after, step)
        after.settle(INNER_TIER)
        return (len(position.free()) - len(after.free())) * 1000 // effort(step)

    def _refutations(self, position: logic.Position, depth: int) -> Iterator[Link]:
        """Cells of the tightest units come first: crossing them is likeliest to place a tiger."""
        rooms = sorted(map(position.free_in, self.units), key=len)
        for cell in dict.fromkeys(cell for room in rooms for cell in room):
            if link := self._refutation(position, cell, depth):
                yield link

    def _refutation(self, position: logic.Position, cell: logic.Cell, depth: int) -> Link | None:
        if self.budget <= 0:
            raise Spent
        self.budget -= 1
        trial = position.copy()
        trial.place(cell)
        if depth == 1 and not self._fails(trial.copy()):
            return None
        links = []
        while (empty := trial.empty_unit()) is None:
            link = self._next_link(trial, depth)
            if link is None:
                return None
            links.append(link)
            mark(trial, link.step)
        units = numbered([empty], self.size)
        goal, blocked = self.unit_cells[units[0]], self._blocked_by(cell)
        closed = self._closed(position)
        then, used = _narrowed(_pruned(links, closed | blocked, goal), closed | blocked, goal)
        technique = "chain" if all(step.place for step in then) else "what-if"
        cross = cells_at([cell], self.size)
        return Link(Step(technique, 0, cross, units, then=then), used & closed & ~blocked, cross)

    @staticmethod
    def _fails(trial: logic.Position) -> bool:
        """Most suppositions lead nowhere, and the kernel finds that out without writing any step down."""
        trial.settle(INNER_TIER)
        return trial.empty_unit() is not None

    def _next_link(self, trial: logic.Position, depth: int) -> Link | None:
        found = trial.next_step(INNER_TIER)
        if found is None:
            deeper = (link for inner in range(1, depth) for link in self._refutations(trial, inner))
            return next(deeper, None)
        step = restated(found, self.size)
        inner = sum(self.unit_cells[unit] for unit in step.units)
        if found.place is not None:
            return Link(step, inner & ~step.place, self._blocked_by(found.place))
        if step.within:
            outer = sum(self.unit_cells[unit] for unit in step.within)
            return Link(step, inner & ~outer, outer & ~inner)
        return Link(step, inner & ~cells_at(trial.free_in(found.units[0]), self.size), step.cross)

    def _closed(self, position: logic.Position) -> Cells:
        return self.whole & ~cells_at(position.free() + position.tigers(), self.size)

    def _blocked_by(self, cell: logic.Cell) -> Cells:
        if cell not in self.blocks:
            alone = self.blank.copy()
            alone.place(cell)
            self.blocks[cell] = self._closed(alone)
        return self.blocks[cell]
