"""Chooses what to teach next from a player's marks. Validation plays a board with it, so it builds no sentences."""

from collections.abc import Iterator, Sequence

from roundsmith.games.queens import logic
from roundsmith.games.queens.bridge import mark, restated
from roundsmith.games.queens.steps import Cells, Step, cells_at, each
from roundsmith.games.queens.whatif import WhatIf

# Players find "what if here?" easier than counting regions, though the grader ranks it higher.
PLAIN_TIERS = (1, 2, 3, 4, 5, 7)
SHORT_CHAIN = 2  # Forced tigers that fit one to a card. A longer chain waits until counting has nothing to offer.


def lessons(
    rows: Sequence[str], top_tier: int, tigers: Cells = 0, crosses: Cells = 0, solution: Cells = 0
) -> Iterator[Step]:
    """The steps from marks that are taken to be right, until the board is finished or nothing more can be said.

    Each step depends on the marks alone. `solution` serves only for a reveal, and without it there is none.
    """
    size = len(rows)
    position = logic.Position(rows)
    mark(position, Step("marks", tigers, crosses))
    blank = ((1 << size * size) - 1) & ~tigers & ~crosses
    what_if = WhatIf(rows) if top_tier == 9 else None
    placed = tigers
    while not position.solved() and position.empty_unit() is None:
        if placed and (blocked := blank & ~cells_at(position.free(), size)):
            yield Step("blocked", cross=blocked)
            blank &= ~blocked
        if found := _teachable(position, top_tier):
            step = restated(found, size)
            position.apply(found)
        elif harder := (what_if and what_if.step(position)) or _reveal(solution & blank):
            step = harder
            mark(position, step)
        else:
            return
        yield step
        blank &= ~(step.place | step.cross)
        placed = step.place


def _teachable(position: logic.Position, top_tier: int) -> logic.Step | None:
    for tier in PLAIN_TIERS:
        if tier <= top_tier and (step := position.step(tier)):
            return step
    chain = position.step(8) if top_tier >= 8 else None
    if chain and len(chain.chain) <= SHORT_CHAIN:
        return _widened(position, chain)
    counting = position.step(6) if top_tier >= 6 else None
    return counting or (chain and _widened(position, chain))


def _widened(position: logic.Position, step: logic.Step) -> logic.Step:
    """The chain, crossing each cell that would set it off by blocking the same ways out as the supposed tiger."""
    forced = position.copy()
    ways_out = []
    for cell, unit in step.chain:
        ways_out += [other for other in forced.free_in(unit) if other != cell]
        forced.place(cell)
    cells = set(forced.free())
    for way_out in ways_out + forced.free_in(step.units[0]):
        taken = position.copy()
        taken.place(way_out)
        cells -= {way_out, *taken.free()}
    return step._replace(cross=sorted(cells))


def _reveal(hidden: Cells) -> Step | None:
    return Step("reveal", place=1 << each(hidden)[0]) if hidden else None
