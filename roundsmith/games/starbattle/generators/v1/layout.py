"""A board's first form: a random solution, with its stars joined into thin regions."""

from roundsmith.games.kernel.cells import Cells, cell_sets, highest, lowest, only
from roundsmith.games.kernel.walls import Walls
from roundsmith.games.starbattle.solving.ladder import Ladder
from roundsmith.games.starbattle.solving.search import tightest_unit
from roundsmith.games.starbattle.tiers import BLOCKS, FILL, TWO_LINES

GUESSES = 150  # For one try at a solution. Starting again beats digging out of an early mistake.
JOIN_TRIES = 6


class Layout:
    def __init__(self, ladder: Ladder, walls: Walls) -> None:
        self.ladder = ladder
        self.position = self.ladder.position
        self.walls = walls
        self.guesses = 0
        self.rings = cell_sets(self.walls.grid.area)  # The cells at each distance from a region.

    def draws_solution(self) -> bool:
        """With each row as a region, only the lines and touching count."""
        for cell in range(self.walls.grid.area):
            self.position.assign(cell, cell // self.walls.size)
        self.position.restart()
        self.guesses = GUESSES
        if not self.completes_solution():
            return False
        self.walls.pieces = self.position.placed
        return True

    def completes_solution(self) -> bool:
        position = self.position
        while self.guesses > 0 and self.ladder.settles(1 << FILL | 1 << BLOCKS | 1 << TWO_LINES):
            if position.solved():
                return True
            self.guesses -= 1
            free, placed = position.free, position.placed
            cell = self.walls.any_of(tightest_unit(position) if placed else free)
            position.put(cell)
            if self.completes_solution():
                return True
            position.restore(free ^ only(cell), placed)
        return False

    def joins_stars(self) -> bool:
        """Cut the regions out of the last one, from the edges inward, so that its own stars end up near each other."""
        walls, last = self.walls, self.walls.size - 1
        walls.hand(walls.grid.cells, last)
        centre = walls.any_of(walls.pieces)
        for region in range(last):
            if not self.cuts_out(region, centre):
                return False
        walls.lift_bars()
        return True

    def cuts_out(self, region: int, centre: int) -> bool:
        walls = self.walls
        remainder = self.position.units[walls.size - 1]
        stars = remainder & walls.pieces
        for attempt in range(JOIN_TRIES):
            joined = only(walls.any_of(stars) if attempt else self.farthest(stars, centre))
            for _ in range(self.position.stars - 1):
                joined |= self.path_to_a_star(joined, remainder)
            kept = walls.grid.flood(only(lowest(stars & ~joined)), remainder ^ joined)
            if not stars & ~joined & ~kept:
                walls.hand(remainder ^ kept, region)
                return True
        return False

    def farthest(self, stars: Cells, centre: int) -> int:
        grid = self.walls.grid
        best, longest = 0, -1
        while stars:
            star = lowest(stars)
            stars ^= only(star)
            down, across = grid.row[star] - grid.row[centre], grid.column[star] - grid.column[centre]
            if down * down + across * across > longest:
                best, longest = star, down * down + across * across
        return best

    def path_to_a_star(self, start: Cells, within: Cells) -> Cells:
        """A shortest path to one of the nearest other stars. `within` is connected, so there is one."""
        walls = self.walls
        reached, distance = start, 0
        ring = self.beside(start) & within & ~start
        while not ring & walls.pieces:
            self.rings[distance] = ring
            reached |= ring
            ring = self.beside(ring) & within & ~reached
            distance += 1
        cell = walls.any_of(ring & walls.pieces)
        path = only(cell)
        upper = walls.rng.below(2)  # Keeping to one side gives the path few bends.
        while distance:
            distance -= 1
            back = self.beside(only(cell)) & self.rings[distance]
            cell = lowest(back) if upper else highest(back)
            path |= only(cell)
        return path

    def beside(self, cells: Cells) -> Cells:
        grid = self.walls.grid
        return grid.shifted(cells, 0) | grid.shifted(cells, 1) | grid.shifted(cells, 2) | grid.shifted(cells, 3)
