"""How far a solved draft's shapes give its tigers away.

Making a board unique tends to leave tigers in dead ends and corners, since those cells could not be handed on.
"""

from roundsmith.games.kernel.cells import Cells, count, numbers, only
from roundsmith.games.queens.generators.v2.draft import Draft
from roundsmith.games.queens.generators.v2.looks import dead_ends

TIGER = 256  # Tigers are counted in these fractions of one.
ALLOWED = 300  # In the same fractions, for each tiger that chance would put on a kind of cell.


class Tells:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.grid = self.draft.grid
        size = self.grid.size
        self.board_corners = only(0) | only(size - 1) | only(self.grid.area - size) | only(self.grid.area - 1)
        self.shares = numbers(self.grid.size)  # By region, what each of its cells is allowed.
        self.giveaways: Cells = 0  # The tigers on kinds of cell that hold too many.

    def excess(self) -> int:
        """The tigers, beyond what is allowed, in dead ends, corners, necks, sides, middles and the board's corners."""
        size, left, above = self.grid.size, self.draft.left, self.draft.above
        across, down = left & left >> 1, above & above >> size
        sideways, upright = left | left >> 1, above | above >> size
        for region in range(size):
            self.shares[region] = ALLOWED * TIGER // count(self.draft.position.units[region])
        self.giveaways = 0
        excess = self.excess_on(dead_ends(left, above, size)) + self.excess_on((sideways ^ across) & (upright ^ down))
        excess += self.excess_on(across & ~upright | down & ~sideways)
        excess += self.excess_on(across & (upright ^ down) | down & (sideways ^ across))
        return excess + self.excess_on(across & down) + self.excess_on(self.board_corners)

    def excess_on(self, cells: Cells) -> int:
        """Chance is the lesser of two: with tigers anywhere in their regions, and anywhere on the board."""
        tigers = cells & self.draft.position.tigers
        if not tigers:
            return 0
        allowed = 0
        for region in range(self.grid.size):
            allowed += self.shares[region] * count(cells & self.draft.position.units[region])
        excess = TIGER * count(tigers) - min(allowed // TIGER, ALLOWED * count(cells) // self.grid.size)
        if excess <= 0:
            return 0
        self.giveaways |= tigers
        return excess
