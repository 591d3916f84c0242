"""Which step to teach next, from a player's marks. Validation plays a board with it, so it builds no sentences."""

from collections.abc import Iterator, Sequence

from roundsmith.games.queens import tiers
from roundsmith.games.queens.board import Step, Technique
from roundsmith.games.queens.solving.solver import Solver
from roundsmith.games.queens.solving.what_if import WhatIf
from roundsmith.games.regions.cells import Cells, each

# Players find "what if here?" easier than counting regions, though the grader ranks it higher.
PLAIN_TIERS = (*range(tiers.LAST_IN_REGION, tiers.SHAPE + 1), tiers.EXCLUSION)
SHORT_CHAIN = 2  # Forced tigers that fit one to a card. A longer chain waits until counting has nothing to offer.


def steps_to_teach(
    rows: Sequence[str], top_tier: int, tigers: Cells = 0, crosses: Cells = 0, solution: Cells = 0
) -> Iterator[Step]:
    """The steps from marks that are taken to be right, until the board is finished or nothing more can be said.

    Each step depends on the marks alone. `solution` serves only for a reveal, and without it there is none.
    """
    solver = Solver(rows)
    solver.mark(tigers, crosses)
    blank = ((1 << len(rows) ** 2) - 1) & ~tigers & ~crosses
    what_if = WhatIf(rows) if top_tier == tiers.WHAT_IF else None
    while not solver.solved() and solver.empty_unit() is None:
        if blocked := blank & ~solver.free():
            yield Step(Technique.BLOCKED, cross=blocked)
            blank &= ~blocked
        step = _easiest_to_teach(solver, top_tier) or (what_if and what_if.step(solver)) or _reveal(solution & blank)
        if not step:
            return
        solver.apply(step)
        yield step
        blank &= ~(step.place | step.cross)


def _easiest_to_teach(solver: Solver, top_tier: int) -> Step | None:
    for tier in PLAIN_TIERS:
        if tier <= top_tier and (step := solver.step(tier)):
            return step
    chain = solver.step(tiers.CHAIN) if top_tier >= tiers.CHAIN else None
    if chain and len(chain.then) <= SHORT_CHAIN:
        return _widened(solver, chain)
    counting = solver.step(tiers.FILL_LINES) if top_tier >= tiers.FILL_LINES else None
    return counting or (chain and _widened(solver, chain))


def _widened(solver: Solver, chain: Step) -> Step:
    """The chain, crossing every cell that blocks all that its supposed tiger must block to set it off."""
    forced, needed = solver.copy(), 0
    for link in chain.then:
        needed |= forced.free_in(link.units[0]) & ~link.place
        forced.apply(link)
    cells = forced.free()
    for cell in each(needed | forced.free_in(chain.units[0])):
        taken = solver.copy()
        taken.place(cell)
        cells &= ~(1 << cell | taken.free())
    return chain._replace(cross=cells)


def _reveal(hidden: Cells) -> Step | None:
    return Step(Technique.REVEAL, place=hidden & -hidden) if hidden else None
