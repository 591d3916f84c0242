"""Growing regions out from their tigers. Logic solves the board after every push, so it is always unique."""

from roundsmith.games.kernel.cells import Cells, count
from roundsmith.games.queens.generators.v1.layout import Layout
from roundsmith.games.queens.generators.v1.shape_cost import ShapeCost
from roundsmith.games.queens.generators.v1.target import Target
from roundsmith.games.queens.generators.v1.trail import Trail
from roundsmith.games.queens.solving.grader import next_tier
from roundsmith.games.queens.tiers import SHAPE

SHUFFLES = 200  # One in twelve is a solution at 4x4, and more at any other size.
START_AREA = 3  # Every region tries for this many cells before any grows on.
START_TRIES = 12
LONG_DETOUR = 4


class Grower:
    def __init__(self, layout: Layout, target: Target, cost: ShapeCost) -> None:
        self.layout = layout
        self.position = self.layout.position
        self.target = target
        self.cost = cost
        self.trail = Trail(self.layout.grid.area)
        self.detour = Trail(self.layout.grid.area)

    def grow(self, pushes: int) -> bool:
        """Start a new board, and try this many pushes on it. Fails if it keeps a forbidden one-cell region."""
        if not (self.start() and self.grow_evenly()):
            return False
        for _ in range(pushes):
            if self.cost.finds_improvement():
                self.push_if_solvable()
        return True

    def start(self) -> bool:
        for _ in range(SHUFFLES):
            if self.layout.draw_solution():
                self.layout.start()
                self.position.restart()
                self.trail.length = 0
                return self.repair_trail(0, self.position.free)
        return False

    def grow_evenly(self) -> bool:
        """All regions grow together, since the last to stay small is the one that every solve must start from."""
        for area in range(2, START_AREA + 1):
            for region in range(self.layout.size - 1):
                self.enlarge(region, area)
                if self.layout.area_of(region) == 1 and self.target.min_region > 1:
                    return False
        return True

    def enlarge(self, region: int, area: int) -> None:
        layout = self.layout
        for _ in range(START_TRIES):
            if layout.area_of(region) >= area:
                return
            if layout.choose_push(region, True) and layout.area_of(layout.giver) - count(layout.strip) > area:
                self.push_if_solvable()

    def push_if_solvable(self) -> None:
        self.layout.push()
        step = self.trail.first_broken(self.layout.strip, self.layout.taker)
        if step >= 0:
            self.position.restore(self.trail.free[step], 0, self.trail.open[step])
            if not self.repair_trail(step, self.layout.strip):
                self.layout.refuse(self.position.free)

    def repair_trail(self, step: int, moved: Cells) -> bool:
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
        """The tiers past shapes cost the most to look for, and seldom rescue a detour that has already run long."""
        if self.detour.length < LONG_DETOUR or self.target.min_tier > SHAPE:
            return self.target.max_tier
        return min(self.target.max_tier, SHAPE)
