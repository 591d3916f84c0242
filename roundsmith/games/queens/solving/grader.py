"""Solving as a person would: always by the lowest tier that makes progress."""

from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.solving.techniques import find_step
from roundsmith.games.queens.tiers import LAST_IN_LINE, LAST_IN_REGION


def next_tier(position: Position, max_tier: int) -> int:
    """Leave the easiest step on the position and return its tier, or 0 if there is none."""
    if position.open and not position.empty:
        for tier in range(LAST_IN_REGION, max_tier + 1):
            if find_step(position, tier):
                return tier
    return 0


class Grader:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.tier = 0
        self.deductions = 0

    def settle(self, max_tier: int) -> bool:
        """Take every step that there is, and say whether they finish the board."""
        self.tier = self.deductions = 0
        while tier := next_tier(self.position, max_tier):
            self.tier = max(self.tier, tier)
            self.deductions += tier > LAST_IN_LINE
            self.position.take_step(tier)
        return not self.position.open
