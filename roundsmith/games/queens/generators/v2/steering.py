"""Annealing a draft that logic finishes: towards its goal, better looks and no tells."""

from roundsmith.games.kernel.cells import Cells, count
from roundsmith.games.queens.generators.v2.draft import Draft
from roundsmith.games.queens.generators.v2.goal import Goal
from roundsmith.games.queens.generators.v2.moves import Moves
from roundsmith.games.queens.generators.v2.tells import TIGER, Tells
from roundsmith.games.queens.timing.logarithms import DOUBLING

TIDY_HEAT = 2
HOPED_PROGRESS = 850  # The most that one change is expected to bring the goal nearer.
FOCUS = 45  # The chance, in percent, that a change is tried at a small region, where most steps come from.
MEND_TRIES = 30
MEND_SOLVES = 5
TOO_DEAR = 100_000_000


class Steerer:
    def __init__(self, draft: Draft, moves: Moves, goal: Goal, tell_cost: int) -> None:
        self.draft = draft
        self.moves = moves
        self.goal = goal
        self.solves = self.goal.solves
        self.tells = Tells(draft)
        self.tell_cost = tell_cost  # For each tiger in excess.
        self.pull = 0  # The cost of being twice or half as long as the target. At 0, the goal is ignored.
        # Of the draft as last saved.
        self.excess = self.estimate = self.distance = self.path = 0
        self.wants_harder = False
        self.near_giveaways: Cells = 0

    def tidy(self, tries: int) -> None:
        self.pull = 0
        self.solves.solve()
        self.keep(self.tells.excess(), 0)
        for _ in range(tries):
            self.try_change(self.draft.rng.below(self.draft.grid.area), TIDY_HEAT)

    def steer(self, tries: int, heat: int, pull: int, bias: int, patience: int) -> bool:
        """The pull grows as it goes on. So does the excess that it settles for, by a tiger each `patience` tries."""
        self.goal.bias = bias
        self.pull = pull
        self.solves.solve()
        self.keep(self.tells.excess(), self.goal.estimate())
        unjudged = True
        for tried in range(tries):
            if unjudged and not self.distance and self.excess <= TIGER * tried // patience:
                if self.judge():
                    return True
                unjudged = False
            self.pull = pull + 3 * pull * tried // tries
            unjudged |= self.try_change(self.choose_cell(), heat)
        return False

    def judge(self) -> bool:
        """Take the board as it would ship: the order of its letters can change its number of deductions."""
        self.draft.put_in_reading_order()
        self.solves.solve()
        met = self.goal.is_met(self.estimate)
        self.keep(self.tells.excess(), self.estimate)
        return met

    def keep(self, excess: int, estimate: int) -> None:
        self.draft.save()
        self.excess, self.estimate, self.path = excess, estimate, self.solves.path
        self.distance = self.goal.distance(estimate) if self.pull else 0
        self.wants_harder = self.goal.wants_harder(estimate)
        near = self.tells.giveaways
        self.near_giveaways = near | near << 1 | near >> 1 | near << self.draft.size | near >> self.draft.size

    def choose_cell(self) -> int:
        draft = self.draft
        if not self.distance or not self.moves.chance(FOCUS):
            return draft.rng.below(draft.grid.area)
        one = draft.position.units[draft.rng.below(draft.size)]
        other = draft.position.units[draft.rng.below(draft.size)]
        cells = one if count(one) <= count(other) else other
        beside = draft.grid.shifted(cells, draft.rng.below(4)) & ~cells
        return draft.any_of(beside if self.wants_harder and beside != 0 else cells)

    def try_change(self, cell: int, heat: int) -> bool:
        """Each test costs more than the one before, so a change leaves at the first that it cannot hope to pay for."""
        draft = self.draft
        if not self.moves.change(cell):
            return False
        slack = draft.luck(heat) - draft.price()
        hope = min(self.distance, HOPED_PROGRESS) * self.pull // DOUBLING
        hope_of_tells = self.tell_cost // 2 if self.moves.moved & self.near_giveaways else 0
        if slack + hope + hope_of_tells < 0 or not draft.keeps_regions_whole():
            return False
        draft.swap()
        if not self.solves.solve():
            slack -= self.mend(slack + hope + hope_of_tells) if self.pull else TOO_DEAR
        if slack + hope + hope_of_tells >= 0 and self.keep_if_better(slack, hope):
            return True
        draft.go_back()
        return False

    def keep_if_better(self, slack: int, hope: int) -> bool:
        excess = self.tells.excess()
        slack += self.excess * self.tell_cost // TIGER - excess * self.tell_cost // TIGER
        if slack + hope < 0:
            return False
        estimate = self.estimate
        if self.pull and self.solves.path != self.path:
            estimate = self.goal.estimate()
        if self.pull * (self.goal.distance(estimate) - self.distance) > DOUBLING * slack:
            return False
        self.keep(excess, estimate)
        return True

    def mend(self, budget: int) -> int:
        """Try to make logic finish the draft again, if it nearly does. Returns what that cost."""
        draft = self.draft
        free, spent, last_solve = draft.position.free, 0, self.solves.made + MEND_SOLVES
        if draft.position.empty or 3 * count(free) > draft.grid.area:
            return TOO_DEAR
        for _ in range(MEND_TRIES):
            if self.solves.made == last_solve:
                break
            price = draft.price() if self.moves.change(draft.any_of(free)) else TOO_DEAR
            if spent + price <= budget and draft.keeps_regions_whole():
                draft.swap()
                if self.solves.solve():
                    return spent + price
                if draft.position.empty or count(draft.position.free) >= count(free):
                    draft.swap()
                else:
                    free, spent = draft.position.free, spent + price
        return TOO_DEAR
