"""What makes a board look designed: long straight walls, and regions that are neither specks nor seas."""

from .cells import count, numbers
from .layout import Layout
from .target import Target

# Costs, in arbitrary units.
CORNER = 3
SPECK = 20  # Falls off as a region grows.
SPRAWL = 1  # Rises with the square of a region's cells over the mean.
SEA = 36  # For cells beyond a third of the board.
OUT_OF_BOUNDS = 200  # For each cell by which a region misses the recipe's bounds.
WHIM = 25


class Looks:
    """Scores a push by the ugliness that it adds. `strictness` weighs corners and large regions."""

    def __init__(self, layout: Layout, target: Target, strictness: int) -> None:
        self.layout = layout
        self.target = target
        self.strictness = strictness
        # A small board has few tidy forms, so some ugly pushes must pass or its rounds would repeat.
        self.whim = 1 + WHIM * max(8 - self.layout.size, 0)
        self.by_area = numbers(self.layout.grid.area + 1)
        for area in range(1, self.layout.grid.area + 1):
            self.by_area[area] = self.area_cost(area)

    def area_cost(self, area: int) -> int:
        size = self.layout.size
        over_mean = max(area - size, 0)
        over_third = max(area - size * size // 3, 0)
        large = SPRAWL * over_mean * over_mean // (2 * size) + SEA * over_third // size
        cost = SPECK * size // area + self.strictness * large + self.whim // 2 * over_third
        return cost + OUT_OF_BOUNDS * self.target.area_gap(area)

    def finds_improvement(self) -> bool:
        """Choose a push at random, and say whether it would do the board's looks no harm."""
        dice = self.layout.dice
        taker = dice.below(self.layout.size)
        return self.layout.choose_push(taker, dice.below(8) > 0) and self.cost_of_push() <= dice.below(self.whim)

    def cost_of_push(self) -> int:
        return self.cost_of_change(self.layout.taker) + self.cost_of_change(self.layout.giver)

    def cost_of_change(self, region: int) -> int:
        before = self.layout.position.units[region]
        after = before ^ self.layout.strip
        corners = self.layout.grid.corners(after) - self.layout.grid.corners(before)
        return self.strictness * CORNER * corners + self.by_area[count(after)] - self.by_area[count(before)]
