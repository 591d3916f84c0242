"""Growing regions out from their tigers. Logic solves the board after every push, so it is always unique."""

from .cells import Cells, count
from .grader import next_tier
from .layout import Layout
from .looks import Looks
from .target import Target
from .trail import Trail

SHUFFLES = 200  # One in twelve is a solution at 4x4, and more at any other size.
SPROUT = 3  # Every island tries for this many cells before any grows on.
SPROUT_TRIES = 12
LONG_DETOUR = 4
QUICK_TIERS = 5


class Grower:
    def __init__(self, layout: Layout, target: Target, looks: Looks) -> None:
        self.layout = layout
        self.position = self.layout.position
        self.target = target
        self.looks = looks
        self.trail = Trail(self.layout.grid.area)
        self.detour = Trail(self.layout.grid.area)

    def grow(self, pushes: int) -> bool:
        """Start a new board, and try this many pushes on it. Fails if it keeps a forbidden one-cell region."""
        if not (self.sow() and self.sprout()):
            return False
        for _ in range(pushes):
            if self.looks.finds_improvement():
                self.push_if_solvable()
        return True

    def sow(self) -> bool:
        for _ in range(SHUFFLES):
            if self.layout.draw_solution():
                self.layout.sow()
                self.position.restart()
                self.trail.length = 0
                return self.mend_trail(0, self.position.free)
        return False

    def sprout(self) -> bool:
        """The islands grow in step, since the last to be small is the one that the whole solving leans on."""
        for area in range(2, SPROUT + 1):
            for region in range(self.layout.size - 1):
                self.enlarge(region, area)
                if self.layout.area_of(region) == 1 and self.target.min_region > 1:
                    return False
        return True

    def enlarge(self, region: int, area: int) -> None:
        layout = self.layout
        for _ in range(SPROUT_TRIES):
            if layout.area_of(region) >= area:
                return
            if layout.choose_push(region, True) and layout.area_of(layout.giver) - count(layout.strip) > area:
                self.push_if_solvable()

    def push_if_solvable(self) -> None:
        self.layout.push()
        step = self.trail.first_broken(self.layout.strip, self.layout.taker)
        if step >= 0:
            self.position.restore(self.trail.free[step], 0, self.trail.open[step])
            if not self.mend_trail(step, self.layout.strip):
                self.layout.refuse(self.position.free)

    def mend_trail(self, step: int, moved: Cells) -> bool:
        """Solve on until the moved cells are crossed. What is left was solvable before they moved, and still is."""
        self.detour.length = 0
        while self.position.free & moved:
            tier = next_tier(self.position, self.top_tier())
            if not tier:
                return False
            self.detour.note(self.position, tier)
            self.position.take_step(tier)
        self.trail.splice(step, self.detour, self.position)
        return True

    def top_tier(self) -> int:
        """Tiers 6 and up cost the most to look for, and seldom rescue a detour that has already run long."""
        if self.detour.length < LONG_DETOUR or self.target.min_tier > QUICK_TIERS:
            return self.target.max_tier
        return min(self.target.max_tier, QUICK_TIERS)
