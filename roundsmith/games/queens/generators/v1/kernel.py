"""Generator 1's entry to compiled code."""

from roundsmith.games.kernel.grid import grid_of
from roundsmith.games.queens.generators.v1.growth import Grower
from roundsmith.games.queens.generators.v1.layout import Layout
from roundsmith.games.queens.generators.v1.shape_cost import ShapeCost
from roundsmith.games.queens.generators.v1.steering import Steerer
from roundsmith.games.queens.generators.v1.target import Target
from roundsmith.games.queens.solving.position import Position

# The weights of ShapeCost. A tidy board has few pushes left that keep it solvable, so steering cares less for shapes.
STRICT = 4
LOOSE = 1


class BoardSearch:
    """The search for one round's board."""

    def __init__(
        self, size: int, tiers: tuple[int, int], deductions: tuple[int, int], areas: tuple[int, int], seed: int
    ) -> None:
        target = Target(tiers, deductions, areas)
        self.layout = Layout(Position(grid_of(size)), seed)
        strict = ShapeCost(self.layout, target, STRICT)
        self.grower = Grower(self.layout, target, strict)
        self.steerer = Steerer(self.layout, target, ShapeCost(self.layout, target, LOOSE), strict)
