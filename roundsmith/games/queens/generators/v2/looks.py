"""What a style dislikes in a board, as a cost.

The walls are read from two sets: the cells joined to their left neighbour, and those joined to the one above.
"""

from roundsmith.games.kernel.cells import Cells, count, highest, lowest, numbers
from roundsmith.games.kernel.grid import Grid

RIM_CUTS = 4  # With under four regions on the rim, a tiger must serve two of its lines from a corner of the board.


class Looks:
    def __init__(self, grid: Grid, weights: tuple[int, ...], area_costs: list[int]) -> None:
        """The weights are those of styles.Weights."""
        self.grid = grid
        self.size = grid.size
        self.cut_lane, self.crossed_lane, self.bend, self.straight = weights[:4]
        self.dead_end, self.thin, self.notch, self.whole_rim, self.bar = weights[4:]
        self.area_costs = numbers(self.grid.area + 1)
        for area in range(self.grid.area + 1):
            self.area_costs[area] = area_costs[area]
        self.with_above = self.grid.cells & ~self.grid.lines[self.size]
        self.end_rows = self.grid.lines[self.size] | self.grid.lines[2 * self.size - 1]
        self.end_columns = self.grid.cells & ~(self.grid.with_left & self.grid.with_right)
        self.lane_left: Cells = 0
        self.lane_above: Cells = 0
        self.lane_bends: Cells = 0

    def set_lanes(self, left: Cells, above: Cells) -> None:
        """The joins of the pattern that regions should follow. Its own bends cost nothing."""
        self.lane_left = left
        self.lane_above = above
        self.lane_bends = self.bends(self.grid.with_left & ~self.lane_left, self.with_above & ~self.lane_above)

    def walls_cost(self, left: Cells, above: Cells) -> int:
        upright, level = self.grid.with_left & ~left, self.with_above & ~above
        cost = self.cut_lane * (count(upright & self.lane_left) + count(level & self.lane_above))
        cost += self.bend * count(self.bends(upright, level) & ~self.lane_bends)
        if self.crossed_lane:
            cost += self.crossed_lane * (count(left & ~self.lane_left) + count(above & ~self.lane_above))
        if self.whole_rim:
            cuts = count(upright & self.end_rows) + count(level & self.end_columns)
            cost += self.whole_rim * max(RIM_CUTS - cuts, 0)
        if self.straight:
            cost += self.straight * self.straight_runs(upright, level)
        if self.thin:
            cost += self.dead_end * count(dead_ends(left, above, self.size))
            cost += self.thin * count(self.grid.cells & ~((left | left >> 1) & (above | above >> self.size)))
        return cost

    def bends(self, upright: Cells, level: Cells) -> Cells:
        """The cells at whose top left corner a wall turns, with no other wall meeting it."""
        return (upright ^ upright << self.size) & (level ^ level << 1) & self.grid.inner

    def straight_runs(self, upright: Cells, level: Cells) -> int:
        """How many stretches of wall run straight for three cells."""
        upright &= upright << self.size
        level &= level << 1 & self.grid.with_left
        return count(upright & upright << self.size) + count(level & level << 1)

    def region_cost(self, cells: Cells) -> int:
        cost = self.area_costs[count(cells)]
        if self.bar and self.is_bar(cells):
            cost += self.bar
        if self.notch:
            notches = self.notches(cells)
            cost += self.notch * notches * (notches + 3) // 4  # An L is still a block, and a comb is not.
        return cost

    def is_bar(self, cells: Cells) -> bool:
        first, last = lowest(cells), highest(cells)
        return self.grid.row[first] == self.grid.row[last] or not cells & ~self.grid.lines[self.grid.column[first]]

    def notches(self, cells: Cells) -> int:
        """How many squares of four cells the region has three of."""
        both, one = cells & cells << 1, cells ^ cells << 1
        return count((both & one << self.size | one & both << self.size) & self.grid.inner)


def dead_ends(left: Cells, above: Cells, size: int) -> Cells:
    """The cells that are joined to just one neighbour."""
    right, below = left >> 1, above >> size
    return (left ^ right ^ above ^ below) & ~(left & right) & ~(above & below)
