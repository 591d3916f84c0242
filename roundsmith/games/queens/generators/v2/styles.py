"""The four styles: what each dislikes, how its walls are best moved, and the lanes that its regions follow."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from roundsmith.games.regions.cells import Cells
from roundsmith.games.rng import Rng

Joins = tuple[Cells, Cells]  # The cells in one lane with their left neighbour, and with the one above.


class Weights(NamedTuple):
    """What each of these adds to a board's cost."""

    cut_lane: int = 0  # A cell's length of wall across a lane.
    crossed_lane: int = 0  # A cell's length of a lane's side with no wall.
    bend: int = 0
    straight: int = 0  # Three cells' length of straight wall.
    dead_end: int = 0
    thin: int = 0  # A cell where its region is one cell wide.
    notch: int = 0  # An inward corner of a region. Further ones cost more.
    bar: int = 0  # A region within one line.


class Style(NamedTuple):
    weights: Weights
    speck: int  # Divided by a region's cells.
    sprawl: int  # For a region of twice the mean size. It grows with the square of the excess.
    long_slides: int  # The percentage of slides that move a whole stretch of wall.
    recuts: int  # The percentage of changes that cut a region anew.
    lanes: Callable[[int, Rng], Joins]


def one_lane(size: int, _: Rng) -> Joins:
    return _joins([0] * size * size, size)


def parallel_lanes(size: int, rng: Rng) -> Joins:
    upright = rng.below(2)
    return _joins([cell % size if upright else cell // size for cell in range(size * size)], size)


def rings(size: int, rng: Rng) -> Joins:
    """Squares about a point near the middle, which is a cell's centre or corner. It is given in half cells."""
    x = size - 1 + rng.between(-(size // 4), size // 4)
    y = x + 2 * rng.between(-(size // 8), size // 8) if rng.below(2) else 2 * (size - 1) - x
    cells = (divmod(cell, size) for cell in range(size * size))
    return _joins([max(abs(2 * column - x), abs(2 * row - y)) // 2 for row, column in cells], size)


def _joins(lanes: list[int], size: int) -> Joins:
    return _joins_of(bytes(lanes), size)


@lru_cache(maxsize=256)
def _joins_of(lanes: bytes, size: int) -> Joins:
    left = sum(1 << cell for cell in range(len(lanes)) if cell % size and lanes[cell] == lanes[cell - 1])
    above = sum(1 << cell for cell in range(size, len(lanes)) if lanes[cell] == lanes[cell - size])
    return left, above


STYLES = {
    "blocks": Style(Weights(cut_lane=1, bend=4, dead_end=4, thin=3, notch=14), 40, 6, 70, 44, one_lane),
    "organic": Style(Weights(cut_lane=5, bend=-7, straight=15, dead_end=14, thin=8), 90, 30, 45, 22, one_lane),
    "frames": Style(Weights(cut_lane=16, crossed_lane=28, bend=20), 70, 6, 42, 60, rings),
    "stripes": Style(Weights(cut_lane=8, crossed_lane=15, bend=10), 45, 4, 48, 25, parallel_lanes),
}
