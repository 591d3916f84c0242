"""Generator 1's entry to compiled code."""

from roundsmith.games.kernel.cells import to_int
from roundsmith.games.kernel.grid import grid_of
from roundsmith.games.kernel.walls import Walls
from roundsmith.games.starbattle.generators.v1.growth import Grower
from roundsmith.games.starbattle.generators.v1.layout import Layout
from roundsmith.games.starbattle.generators.v1.shape_cost import ShapeCost
from roundsmith.games.starbattle.generators.v1.steering import Steerer
from roundsmith.games.starbattle.solving.grader import Grader
from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.solving.position import Position

JOININGS = 4  # Tries at joining the stars of one solution.


class BoardSearch:
    """The search for one round's board."""

    def __init__(
        self, size: int, stars: int, tiers: tuple[int, int], band: tuple[int, int], may_give_away: bool, seed: int
    ) -> None:
        position = Position(grid_of(size), stars)
        self.walls = Walls(position, seed)
        ladder, shape_cost = Ladder(position), ShapeCost(position, self.walls, may_give_away)
        self.layout = Layout(ladder, self.walls)
        self.grower = Grower(ladder, shape_cost, tiers[1])
        self.steerer = Steerer(Grader(ladder), shape_cost, tiers, band)

    def drafts(self) -> bool:
        """One try at a board of thin regions that logic finishes, and whose shapes give no star away."""
        if self.layout.draws_solution():
            for _ in range(JOININGS):
                if (
                    self.layout.joins_stars()
                    and self.grower.closes(self.walls.grid.cells)
                    and self.grower.mends_shapes()
                ):
                    return True
        return False

    def stars(self) -> int:
        return to_int(self.walls.pieces)

    def grade(self) -> tuple[int, int]:
        """The tier and the deductions of the board that was graded last."""
        return self.steerer.grader.tier, self.steerer.grader.deductions
