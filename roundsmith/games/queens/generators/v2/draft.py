"""A board being drawn, what its looks cost, and a change to it that can be priced before it is made.

No solution is fixed. Regions move freely, and the solution is whatever logic finds once it finishes the board.
"""

from roundsmith.games.kernel.cells import Cells, Units, cell_sets, lowest, lowest_unit, numbers, only, only_unit
from roundsmith.games.kernel.walls import Walls
from roundsmith.games.queens.generators.v2.looks import Looks
from roundsmith.games.queens.solving.position import Position


class Draft(Walls):
    def __init__(self, position: Position, looks: Looks, seed: int) -> None:
        Walls.__init__(self, position, seed)
        self.position = position
        self.looks = looks
        self.motif: Cells = 0  # A region that no change may touch.
        self.left: Cells = 0
        self.above: Cells = 0
        self.walls_cost = 0
        self.region_costs = numbers(self.size)
        self.saved = cell_sets(self.size)

        # The change in hand: the regions that it touches, and what each of the above would become.
        self.touched: Units = 0
        self.new_regions = cell_sets(self.size)
        self.new_left: Cells = 0
        self.new_above: Cells = 0
        self.new_walls_cost = 0
        self.new_region_costs = numbers(self.size)

    def propose(self, region: int, cells: Cells) -> None:
        self.touched |= only_unit(region)
        self.new_regions[region] = cells

    def price(self) -> int:
        """The cost that the change would add."""
        left, above, added = self.left, self.above, 0
        regions = self.touched
        while regions:
            region = lowest_unit(regions)
            regions &= regions - 1
            cells = self.new_regions[region]
            left = left & ~cells | cells & cells << 1 & self.grid.with_left
            above = above & ~cells | cells & cells << self.size
            self.new_region_costs[region] = self.looks.region_cost(cells)
            added += self.new_region_costs[region] - self.region_costs[region]
        self.new_left, self.new_above = left, above
        self.new_walls_cost = self.looks.walls_cost(left, above)
        return added + self.new_walls_cost - self.walls_cost

    def keeps_regions_whole(self) -> bool:
        regions = self.touched
        while regions:
            region = lowest_unit(regions)
            regions &= regions - 1
            cells = self.new_regions[region]
            if self.grid.flood(only(lowest(cells)), cells) != cells:
                return False
        return True

    def swap(self) -> None:
        """Make the change, once it is priced. A second swap takes it back."""
        regions = self.touched
        while regions:
            region = lowest_unit(regions)
            regions &= regions - 1
            old, new = self.position.units[region], self.new_regions[region]
            self.position.units[region], self.new_regions[region] = new, old
            self.region_costs[region], self.new_region_costs[region] = (
                self.new_region_costs[region],
                self.region_costs[region],
            )
            gained = new & ~old
            while gained:
                cell = lowest(gained)
                gained ^= only(cell)
                self.position.owner[cell] = region
        self.left, self.new_left = self.new_left, self.left
        self.above, self.new_above = self.new_above, self.above
        self.walls_cost, self.new_walls_cost = self.new_walls_cost, self.walls_cost

    def clear(self) -> None:
        for region in range(self.size):
            self.position.units[region] = 0
            self.region_costs[region] = 0
        self.left = 0
        self.above = 0
        self.walls_cost = self.looks.walls_cost(0, 0)

    def save(self) -> None:
        for region in range(self.size):
            self.saved[region] = self.position.units[region]

    def go_back(self) -> None:
        """To the board last saved, however many changes ago."""
        self.touched = 0
        for region in range(self.size):
            if self.saved[region] != self.position.units[region]:
                self.propose(region, self.saved[region])
        self.price()
        self.swap()

    def put_in_reading_order(self) -> None:
        self.reletter()
        for region in range(self.size):
            self.region_costs[region] = self.looks.region_cost(self.position.units[region])

    def threshold(self, temperature: int) -> int:
        """The cost that a change may add and still be kept. Each further `temperature` of it is half as likely."""
        halvings = lowest_unit(self.rng.below(4096) | 4096)
        return temperature * halvings + self.rng.below(temperature)
