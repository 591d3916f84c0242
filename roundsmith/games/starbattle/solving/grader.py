"""Grading: always take the easiest step. Generator 1's rounds state what this counts, so its order never changes."""

from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.tiers import FILL, STUCK, up_to


class Grader:
    def __init__(self, ladder: Ladder) -> None:
        self.ladder = ladder
        self.tier = 0
        self.deductions = 0

    def finishes(self, max_tier: int) -> bool:
        """From the position as it stands."""
        position = self.ladder.position
        self.tier = self.deductions = 0
        while not position.solved():
            tier = self.ladder.easiest(up_to(max_tier))
            if tier == STUCK or not position.take_step():
                return False
            self.tier = max(self.tier, tier)
            self.deductions += tier > FILL
        return True
