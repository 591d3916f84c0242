"""Steering a grown board to its target, by a random walk that prefers a nearer grade and better shapes."""

from roundsmith.games.starbattle.generators.v1.shape_cost import ShapeCost
from roundsmith.games.starbattle.solving.grader import Grader
from roundsmith.games.starbattle.tiers import STUCK

TIER_GAP = 3  # A missing tier counts as this many deductions.
FORGET_TIME = 8  # Tries for each region, after which refused pushes may be tried again.
# In the units of ShapeCost.
GAP_COST = 40  # For each deduction that the board is off its target.
LUCK = 40  # A move may add up to this much, which lets the walk leave a dead end.
WORTH_GRADING = 30  # A move whose shapes cost this much more than its luck allows is not graded.


class Steerer:
    def __init__(self, grader: Grader, shape_cost: ShapeCost, tiers: tuple[int, int], band: tuple[int, int]) -> None:
        self.grader = grader
        self.shape_cost = shape_cost
        self.walls = self.shape_cost.walls
        self.min_tier, self.max_tier = tiers
        self.fewest, self.most = band
        self.gap = STUCK  # From the target, in deductions.
        self.gradings = self.moves = 0
        self.nearest_gap, self.nearest_tier, self.nearest_deductions = STUCK, 0, 0

    def measure(self) -> int:
        """The board's gap, or STUCK if logic does not finish it."""
        grader = self.grader
        self.gradings += 1
        grader.ladder.position.restart()
        if not grader.finishes(self.max_tier):
            return STUCK
        gap = max(self.fewest - grader.deductions, grader.deductions - self.most, 0)
        gap += TIER_GAP * max(self.min_tier - grader.tier, 0)
        if gap < self.nearest_gap:
            self.nearest_gap, self.nearest_tier, self.nearest_deductions = gap, grader.tier, grader.deductions
        return gap

    def on_target(self) -> bool:
        """As it would ship: the grader tries regions in the order of their letters."""
        self.walls.reletter()
        self.gap = self.measure()
        return self.gap == 0

    def steers(self, patience: int) -> bool:
        """Walk until the board is on target, or `patience` tries have brought it no nearer."""
        nearest, idle = self.gap, 0
        while idle < patience:
            idle += 1
            if idle % (FORGET_TIME * self.walls.size) == 0:
                self.walls.lift_bars()
            if self.tries_a_move(LUCK) and self.gap == 0 and self.on_target():
                return True
            if self.gap < nearest:
                nearest, idle = self.gap, 0
        return False

    def tidy(self, tries: int) -> None:
        """Make only moves that cost nothing, which undoes the worst shapes that steering made."""
        for _ in range(tries):
            self.tries_a_move(0)

    def tries_a_move(self, luck: int) -> bool:
        walls = self.walls
        if not self.shape_cost.chooses_move(walls.rng.below(4) > 0):
            return False
        allowance = walls.rng.below(luck + 1) - self.shape_cost.of_push()
        if allowance + (WORTH_GRADING if luck else -1) < 0:
            return False
        walls.push()
        gap = self.measure()
        if gap == STUCK:
            walls.refuse(self.grader.ladder.position.free)
            return False
        if GAP_COST * (gap - self.gap) > allowance:
            walls.take_back()
            return False
        self.gap = gap
        self.moves += 1
        return True
