"""Making a board."""

from .cells import count, numbers
from .dice import Dice
from .grader import next_tier
from .grid import Grid
from .layout import Layout
from .leeway import Leeway
from .position import Position


class Generator:
    def __init__(
        self,
        grid: Grid,
        seed: int,
        min_tier: int,
        max_tier: int,
        fewest: int,
        most: int,
        min_region: int,
        max_region: int,
        knobs: list[int],
    ) -> None:
        self.size = grid.size
        self.position = Position(grid)
        self.dice = Dice(seed)
        self.layout = Layout(self.position, self.dice)
        self.leeway = Leeway(self.size)
        self.draft = Leeway(self.size)
        self.min_tier, self.max_tier, self.fewest, self.most = min_tier, max_tier, fewest, most
        self.min_region, self.max_region = min_region, max_region
        self.k = knobs
        self.tier = self.deductions = self.grades = self.pushes = self.tries = 0
        self.area_cost = numbers(grid.area + 1)
        for area in range(1, grid.area + 1):
            large = max(area - self.size, 0)
            self.area_cost[area] = (
                self.k[0] * self.size // area + self.k[1] * large * large // self.size + self.k[2] * self.excess(area)
            )

    def excess(self, area: int) -> int:
        return max(self.min_region - area, area - self.max_region, 0)

    def solves(self) -> bool:
        self.grades += 1
        self.position.restart()
        self.draft.clear(self.size)
        self.tier = self.deductions = 0
        while tier := next_tier(self.position, self.max_tier):
            self.tier = max(self.tier, tier)
            self.deductions += tier >= 3
            self.draft.note(self.position, tier)
            self.position.take_step(tier)
        return not self.position.open

    def keep(self) -> None:
        self.leeway, self.draft = self.draft, self.leeway

    def ugliness(self) -> int:
        moved = count(self.layout.strip)
        taken, given = self.layout.area_of(self.layout.taker), self.layout.area_of(self.layout.giver)
        return (
            self.area_cost[taken + moved]
            + self.area_cost[given - moved]
            - self.area_cost[taken]
            - self.area_cost[given]
            + self.k[3] * self.layout.added_corners()
        )

    def refuse(self) -> None:
        self.layout.barred[self.layout.taker] |= self.layout.strip & self.position.free
        self.layout.take_back()

    def try_push(self) -> bool:
        self.layout.push()
        if self.leeway.allows(self.layout.strip, self.layout.taker):
            return True
        if self.solves():
            self.keep()
            return True
        self.refuse()
        return False

    def sprout(self) -> bool:
        for _ in range(200):
            if self.layout.draw_solution():
                break
        else:
            return False
        self.layout.sow()
        self.solves()
        self.keep()
        for area in range(2, self.k[4] + 1):
            for region in range(self.size - 1):
                for _ in range(12):
                    if self.layout.area_of(region) >= area:
                        break
                    if (
                        self.layout.choose_push(region, True)
                        and self.layout.area_of(self.layout.giver) - count(self.layout.strip) > area
                    ):
                        self.try_push()
                if self.layout.area_of(region) < min(2, self.min_region):
                    return False
        return True

    def spread(self) -> None:
        for _ in range(self.k[5] * self.size * self.size // 10):
            self.tries += 1
            if (
                self.layout.choose_push(self.dice.below(self.size), self.dice.below(16) >= self.k[6])
                and self.ugliness() < self.k[7]
            ):
                self.try_push()
        self.layout.reletter()
        self.solves()
        self.keep()

    def gap(self) -> int:
        gap = max(self.fewest - self.deductions, self.deductions - self.most, 0) + 2 * (self.tier < self.min_tier)
        for region in range(self.size):
            gap += self.excess(self.layout.area_of(region))
        return gap

    def steer(self) -> bool:
        gap = best = self.gap()
        idle = 0
        while gap and idle < self.k[8] * self.size:
            idle += 1
            self.tries += 1
            if idle % (self.k[13] * self.size) == 0:
                self.layout.lift_bars()
            if not self.layout.choose_push(self.dice.below(self.size), self.dice.below(16) >= self.k[9]):
                continue
            slack = self.dice.below(self.k[10]) - self.ugliness()
            if slack + self.k[11] < 0:
                continue
            if slack < 0 and self.deductions < self.fewest and self.leeway.allows(self.layout.strip, self.layout.taker):
                continue
            self.layout.push()
            if not self.solves():
                self.refuse()
                continue
            new = self.gap()
            if self.k[12] * (new - gap) > slack:
                self.layout.take_back()
                continue
            self.pushes += 1
            self.keep()
            gap = new
            if not gap:
                self.layout.reletter()
                self.solves()
                self.keep()
                gap = self.gap()
            if gap < best:
                best, idle = gap, 0
        return gap == 0
