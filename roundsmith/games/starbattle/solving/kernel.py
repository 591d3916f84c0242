"""The solver's entry to compiled code. Sets of cells cross it as Python ints."""

from roundsmith.games.kernel.cells import from_int, to_int
from roundsmith.games.kernel.grid import grid_of, listed_units
from roundsmith.games.starbattle.solving.blocks import fewest_blocks
from roundsmith.games.starbattle.solving.grader import Grader
from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.solving.position import Position
from roundsmith.games.starbattle.solving.search import Search

SIDES = (16, 26)


class Kernel:
    def __init__(self, size: int, stars: int, letters: bytes) -> None:
        self.position = Position(grid_of(size), stars)
        self.position.load(letters)
        self.position.restart()
        self.ladder = Ladder(self.position)

    def placed(self) -> int:
        return to_int(self.position.placed)

    def restore(self, free: int, placed: int) -> None:
        self.position.restore(from_int(free), from_int(placed))

    def easiest(self, techniques: int) -> int:
        return self.ladder.easiest(techniques)

    def last_step(self) -> tuple[int, int, int, tuple[int, ...], tuple[int, ...]]:
        """Its stars, its crosses and its rest; the units that it counts, and those that take their stars."""
        position = self.position
        place, cross, rest = to_int(position.place), to_int(position.cross), to_int(position.rest)
        return place, cross, rest, listed_units(position.sources), listed_units(position.within)

    def last_ways(self) -> list[int]:
        return [to_int(self.position.ways[way]) for way in range(self.position.way_count)]

    def blocks_to_cover(self, cells: int, most: int) -> int:
        return fewest_blocks(self.position, from_int(cells), most)

    def last_followed(self) -> int:
        return self.ladder.followed

    def settle(self, max_tier: int, few_steps: int) -> tuple[int, int]:
        """The hardest tier that it took, and the number of deductions."""
        self.ladder.few_steps = few_steps
        grader = Grader(self.ladder)
        grader.finishes(max_tier)
        return grader.tier, grader.deductions

    def search(self, guesses: int) -> tuple[list[int], bool]:
        """Up to two solutions, and whether the guesses lasted."""
        free, placed = self.position.free, self.position.placed
        search = Search(self.ladder, guesses)
        search.explore()
        self.position.restore(free, placed)
        return [to_int(search.solutions[number]) for number in range(search.found)], search.guesses >= 0
