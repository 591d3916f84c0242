"""Steering a grown board to its target, a push at a time, and then tidying it without leaving the target."""

from roundsmith.games.queens.generators.v1.layout import Layout
from roundsmith.games.queens.generators.v1.shape_cost import ShapeCost
from roundsmith.games.queens.generators.v1.target import Target
from roundsmith.games.queens.solving.grader import Grader

GAP_COST = 150  # In the units of ShapeCost, for each deduction or cell that a board is off its target.
NOISE = 100  # A push may add up to this much cost by luck, which lets the walk leave a dead end.
WORTH_GRADING = 60  # A push whose shapes cost this much more than its noise allows is not graded.
BAR_TIME = 8  # Bars are lifted after this many tries a region, since the board has moved on.


class Steerer:
    def __init__(self, layout: Layout, target: Target, loose: ShapeCost, strict: ShapeCost) -> None:
        self.layout = layout
        self.target = target
        self.loose = loose
        self.strict = strict
        self.grader = Grader(self.layout.position)
        self.gap = 0
        self.tries = 0
        self.repairs = 0
        # The nearest that any board came to the target: its gap, tier, deductions, and least and greatest region.
        self.nearest_gap = -1
        self.nearest = (0, 0, 0, 0)

    def measure(self) -> int:
        """Grade the board, and give its distance from the target, or -1 if logic does not finish it."""
        self.layout.position.restart()
        if not self.grader.settle(self.target.max_tier):
            return -1
        gap = self.target.grade_gap(self.grader.tier, self.grader.deductions)
        for region in range(self.layout.size):
            gap += self.target.area_gap(self.layout.area_of(region))
        return gap

    def on_target(self) -> bool:
        """Judge the board as it would ship: the order of its letters can change its number of deductions."""
        self.layout.reletter()
        self.gap = self.measure()
        return self.gap == 0

    def steer(self, patience: int) -> bool:
        """Walk until the board is on target, or has come no nearer for `patience` tries."""
        nearest, idle = self.gap + 1, 0
        while idle < patience and self.gap > 0:
            if self.gap < nearest:
                nearest, idle = self.gap, 0
                self.note_if_nearest()
            idle += 1
            self.tries += 1
            if idle % (BAR_TIME * self.layout.size) == 0:
                self.layout.lift_bars()
            if self.choose_move() and self.push_if_nearer() and self.gap == 0:
                self.on_target()
        return self.gap == 0

    def choose_move(self) -> bool:
        rng = self.layout.rng
        region = rng.below(self.layout.size)
        whole = rng.below(2) == 0
        if rng.below(2):
            return self.layout.choose_push(region, whole)
        return self.layout.choose_pull(region, whole)

    def push_if_nearer(self) -> bool:
        slack = self.layout.rng.below(NOISE) - self.loose.cost_of_push()
        if slack + WORTH_GRADING < 0:
            return False
        self.layout.push()
        gap = self.measure()
        if gap < 0:
            self.layout.refuse(self.layout.position.free)
            return False
        if GAP_COST * (gap - self.gap) > slack:
            self.layout.take_back()
            return False
        self.gap = gap
        self.repairs += 1
        return True

    def tidy(self, pushes: int) -> None:
        """Keep only pushes that improve the shapes and leave it on target."""
        for _ in range(pushes):
            if self.strict.finds_improvement():
                self.layout.push()
                gap = self.measure()
                if gap != 0:
                    self.layout.refuse(self.layout.position.free if gap < 0 else self.layout.strip)

    def note_if_nearest(self) -> None:
        if self.nearest_gap < 0 or self.gap < self.nearest_gap:
            self.nearest_gap = self.gap
            areas = [self.layout.area_of(region) for region in range(self.layout.size)]
            self.nearest = (self.grader.tier, self.grader.deductions, min(areas), max(areas))
