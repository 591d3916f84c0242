"""What makes a board look designed: long straight walls, and regions that are neither tiny nor huge."""

from roundsmith.games.kernel.cells import count, numbers
from roundsmith.games.queens.generators.v1.layout import Layout
from roundsmith.games.queens.generators.v1.target import Target

# Costs, in arbitrary units.
CORNER = 3
SMALL_REGION = 20  # Falls off as a region grows.
LARGE_REGION = 1  # Rises with the square of a region's cells over the mean.
HUGE_REGION = 36  # For cells beyond a third of the board.
OUT_OF_BOUNDS = 200  # For each cell by which a region misses the recipe's bounds.
LEEWAY = 25


class ShapeCost:
    """What a push adds to the cost of the shapes. `strictness` weighs corners and large regions."""

    def __init__(self, layout: Layout, target: Target, strictness: int) -> None:
        self.layout = layout
        self.target = target
        self.strictness = strictness
        # A small board has few tidy forms, so some costly pushes must pass or its rounds would repeat.
        self.leeway = 1 + LEEWAY * max(8 - self.layout.size, 0)
        self.by_area = numbers(self.layout.grid.area + 1)
        for area in range(1, self.layout.grid.area + 1):
            self.by_area[area] = self.area_cost(area)

    def area_cost(self, area: int) -> int:
        size = self.layout.size
        over_mean = max(area - size, 0)
        over_third = max(area - size * size // 3, 0)
        large = LARGE_REGION * over_mean * over_mean // (2 * size) + HUGE_REGION * over_third // size
        cost = SMALL_REGION * size // area + self.strictness * large + self.leeway // 2 * over_third
        return cost + OUT_OF_BOUNDS * self.target.area_gap(area)

    def finds_improvement(self) -> bool:
        """Choose a push at random, and say whether it leaves the shapes no worse."""
        rng = self.layout.rng
        taker = rng.below(self.layout.size)
        return self.layout.choose_push(taker, rng.below(8) > 0) and self.cost_of_push() <= rng.below(self.leeway)

    def cost_of_push(self) -> int:
        return self.cost_of_change(self.layout.taker) + self.cost_of_change(self.layout.giver)

    def cost_of_change(self, region: int) -> int:
        before = self.layout.position.units[region]
        after = before ^ self.layout.strip
        corners = self.layout.grid.corners(after) - self.layout.grid.corners(before)
        return self.strictness * CORNER * corners + self.by_area[count(after)] - self.by_area[count(before)]
