"""Finds the easiest step among a set of techniques. The what-ifs are here, since they use the others."""

from roundsmith.games.kernel.cells import lowest, only
from roundsmith.games.starbattle.solving.counting import Bands
from roundsmith.games.starbattle.solving.position import Position
from roundsmith.games.starbattle.solving.techniques import finds_in_a_unit, two_lines
from roundsmith.games.starbattle.tiers import (
    BLOCKS,
    COUNTING,
    CROWDING,
    DEEP_WHAT_IF,
    FILL,
    PARTIAL_COUNTING,
    SHORTAGE,
    STUCK,
    TWO_LINES,
    WHAT_IF,
    WHAT_IF_STEPS,
    up_to,
)

WHAT_IF_TECHNIQUES = 1 << FILL | 1 << BLOCKS
DEEP_BUDGET = 200_000  # Once a board has taken so many supposed stars, no deep what-if is begun.


class Ladder:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.bands = Bands(position)
        self.followed = 0  # The techniques that the last what-if was followed through with.
        self.few_steps = 0  # A deep what-if of so many steps is taken without looking for a shorter one.
        self.budget = DEEP_BUDGET  # Supposed stars left for deep what-ifs.

    def easiest(self, techniques: int) -> int:
        """The tier of the step that the position now holds, or STUCK."""
        for tier in range(DEEP_WHAT_IF + 1):
            if techniques >> tier & 1 and self.finds(tier):
                return tier
        return STUCK

    def finds(self, tier: int) -> bool:
        if tier == TWO_LINES:
            return two_lines(self.position)
        if tier == WHAT_IF:
            return self.what_if(WHAT_IF_TECHNIQUES, WHAT_IF_STEPS, 1)
        if tier == DEEP_WHAT_IF:
            return self.deep_what_if()
        if tier == COUNTING or tier == PARTIAL_COUNTING:  # noqa: SIM109 (a tuple would be a Python object)
            return self.bands.finds(tier == PARTIAL_COUNTING)
        return finds_in_a_unit(self.position, tier)

    def settles(self, techniques: int) -> bool:
        """Take every step that these techniques find. False if they end in a shortage."""
        while self.easiest(techniques | 1 << SHORTAGE) != STUCK:
            if not self.position.take_step():
                return False
        return True

    def what_if(self, techniques: int, most: int, few: int) -> bool:
        """Cross the cell where a star leads to a shortage in the fewest steps, or the first where `few` will do."""
        best = -1
        cells = self.position.free
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            self.budget -= 1
            steps = self.steps_to_shortage(cell, techniques, most)
            if steps != STUCK:
                best, most = cell, steps - 1
                if steps <= few:
                    break
        self.followed = techniques
        return best >= 0 and self.position.found(0, only(best), 0, 0)

    def deep_what_if(self) -> bool:
        """The dearer techniques are seldom needed in it, so they wait until the cheaper ones have failed."""
        area = self.position.grid.area
        return self.budget > 0 and (
            self.what_if(up_to(CROWDING), area, self.few_steps)
            or self.what_if(up_to(PARTIAL_COUNTING), area, self.few_steps)
            or self.what_if(up_to(WHAT_IF), area, area)
        )

    def steps_to_shortage(self, cell: int, techniques: int, most: int) -> int:
        """After a star on this cell; STUCK if it takes more than `most`. The easier techniques must be exhausted."""
        position = self.position
        free, placed = position.free, position.placed
        position.set_unseen(0)
        position.put(cell)
        result = STUCK
        for steps in range(most + 1):
            if self.easiest(1 << SHORTAGE | techniques * (steps < most)) == STUCK:
                break
            if not position.take_step():
                result = steps
                break
        position.restore(free, placed)
        return result
