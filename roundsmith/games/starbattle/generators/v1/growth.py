"""Growing thin regions into full ones. Logic finishes the board after every push, so it is always unique."""

from roundsmith.games.kernel.cells import Cells
from roundsmith.games.starbattle.generators.v1.shape_cost import ShapeCost
from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.tiers import STUCK, up_to

MENDING_TURNS = 9
MENDING_TRIES = 12  # To choose one push.
MENDING_ALLOWANCE = 60
BAR_TIME = 3  # Tries for each cell, after which the board has moved on and a refused push may pass.


class Grower:
    def __init__(self, ladder: Ladder, shape_cost: ShapeCost, max_tier: int) -> None:
        self.ladder = ladder
        self.position = self.ladder.position
        self.shape_cost = shape_cost
        self.walls = self.shape_cost.walls
        self.techniques = up_to(max_tier)
        self.tests = 0

    def closes(self, cells: Cells) -> bool:
        """Whether logic, from the empty board, marks all these cells."""
        position = self.position
        position.restart()
        self.tests += 1
        while position.free & cells:
            if self.ladder.easiest(self.techniques) == STUCK:
                return False
            position.take_step()
        return True

    def push_if_solvable(self) -> None:
        """It is enough that logic crosses the moved cells: the rest of the board was solvable before the move."""
        self.walls.push()
        if not self.closes(self.walls.strip):
            self.walls.refuse(self.position.free)

    def mends_shapes(self) -> bool:
        """Grow the regions that give a star away, in turns, since a solve must start from the last one left."""
        for _ in range(MENDING_TURNS):
            sound = True
            for region in range(self.walls.size):
                if self.shape_cost.is_faulty(self.position.units[region]):
                    sound = False
                    self.grow_once(region)
            if sound:
                return True
        return False

    def grow_once(self, region: int) -> None:
        walls = self.walls
        for _ in range(MENDING_TRIES):
            if walls.choose_push(region, walls.rng.below(2) == 0) and self.shape_cost.of_push() <= MENDING_ALLOWANCE:
                self.push_if_solvable()
                return

    def grow(self, tries: int, allowance: int) -> None:
        """`allowance` is the most that one push may add to the cost of the shapes."""
        walls = self.walls
        for number in range(tries):
            if number % (BAR_TIME * walls.grid.area) == 0:
                walls.lift_bars()
            if self.shape_cost.chooses_move(walls.rng.below(8) > 0) and self.shape_cost.of_push() <= allowance:
                self.push_if_solvable()
