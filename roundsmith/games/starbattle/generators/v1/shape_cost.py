"""What makes regions look drawn: few corners, sizes near the mean, and no shape that gives a star away."""

from roundsmith.games.kernel.cells import Cells, count
from roundsmith.games.kernel.walls import Walls
from roundsmith.games.starbattle.solving.blocks import PLACES, try_rests
from roundsmith.games.starbattle.solving.position import Position

# Costs, in arbitrary units.
CORNER = 8
SMALL = 20  # Falls off as a region grows.
LARGE = 4  # Rises with the square of a region's cells over the mean, and past twice the mean in proportion.
GIVEAWAY = 1000  # More than any move can gain, so none makes such a region.


def gives_a_star_away(position: Position, region: Cells) -> bool:
    """Whether the shape alone, wherever it lies, has a cell that must hold a star."""
    position.worth = 0
    try_rests(position, region, position.stars - 1, 0, 0)
    return position.worth >= PLACES


class ShapeCost:
    def __init__(self, position: Position, walls: Walls, may_give_away: bool) -> None:
        self.position = position
        self.walls = walls
        self.may_give_away = may_give_away

    def is_faulty(self, region: Cells) -> bool:
        return not self.may_give_away and gives_a_star_away(self.position, region)

    def of_region(self, region: Cells) -> int:
        size, area = self.walls.size, count(region)
        excess = max(area - size, 0)
        # Quadratic at first, then linear. Otherwise shrinking the largest region outweighs any number of corners.
        squared = min(excess, size)
        cost = SMALL * size * self.position.stars // area + LARGE * squared * (2 * excess - squared) // size
        return cost + CORNER * self.walls.grid.corners(region) + GIVEAWAY * self.is_faulty(region)

    def chooses_move(self, whole: bool) -> bool:
        """Any region may push a wall outward. The larger it is, the likelier it is to be pushed in."""
        walls = self.walls
        if walls.rng.below(2):
            return walls.choose_push(walls.rng.below(walls.size), whole)
        return walls.choose_pull(self.position.owner[walls.rng.below(walls.grid.area)], whole)

    def of_push(self) -> int:
        """What the push in hand would add."""
        walls = self.walls
        taker, giver = self.position.units[walls.taker], self.position.units[walls.giver]
        before = self.of_region(taker) + self.of_region(giver)
        return self.of_region(taker | walls.strip) + self.of_region(giver ^ walls.strip) - before
