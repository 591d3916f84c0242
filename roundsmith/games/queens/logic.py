"""Solving any Queens board, in rows and columns: its solutions, its grade, and each step with its evidence."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from typing import Any, Literal, NamedTuple

from roundsmith.games.queens.kernel import WIDE, module

Cell = tuple[int, int]
Kind = Literal["region", "row", "column"]
KINDS: tuple[Kind, ...] = ("region", "row", "column")
HARDEST_TIER = 8
SEARCH_BUDGET = 50_000


class Unit(NamedTuple):
    kind: Kind
    number: int  # Region A is 0.


class Forced(NamedTuple):
    """`unit` had only `cell` left."""

    cell: Cell
    unit: Unit


class Step(NamedTuple):
    tier: int
    place: Cell | None
    cross: list[Cell]
    units: list[Unit]  # With one cell left (tiers 1, 2), confined (3, 4, 6), or about to be emptied (5, 7, 8).
    within: list[Unit]  # What holds the confined units.
    chain: list[Forced]  # In tier 8, what a tiger on the crossed cell would force, in order.


class Found(NamedTuple):
    solutions: list[list[int]]  # Each a column for every row.
    complete: bool  # False if the budget ran out first.
    nodes: int


class Grade(NamedTuple):
    tier: int
    deductions: int
    solved: bool
    solution: list[int] | None


@cache
def grid(size: int) -> Any:
    return module("grid", size).Grid(size)


class Position:
    """Compiled code checks no index, so everything that reaches the kernel is checked here."""

    def __init__(self, rows: Sequence[str]) -> None:
        size = self.size = len(rows)
        regions = [ord(letter) - ord("A") for row in rows for letter in row]
        if not 1 <= size <= WIDE or any(len(row) != size for row in rows) or set(regions) != set(range(size)):
            raise ValueError(f"a board is N rows of N letters, using the first N of A to Z, with N up to {WIDE}")
        self._kernel = module("position", size).Position(grid(size))
        self._kernel.load(regions)

    def copy(self) -> "Position":
        twin = copy(self)
        twin._kernel = self._kernel.copy()
        return twin

    def place(self, cell: Cell) -> None:
        if not self._kernel.has_room_for(self._index(cell)):
            raise ValueError(f"{cell} shares a row, column or region with a tiger")
        self._kernel.place(self._index(cell))

    def cross(self, cells: Iterable[Cell]) -> None:
        self._kernel.cross([self._index(cell) for cell in cells])

    def apply(self, step: Step) -> None:
        if step.place:
            self.place(step.place)
        else:
            self.cross(step.cross)

    def free(self) -> list[Cell]:
        return self._cells(self._kernel.free_cells())

    def free_in(self, unit: Unit) -> list[Cell]:
        if not 0 <= unit.number < self.size:
            raise ValueError(f"{unit} is off the board")
        return self._cells(self._kernel.free_cells_in(self.size * KINDS.index(unit.kind) + unit.number))

    def tigers(self) -> list[Cell]:
        return self._cells(self._kernel.tiger_cells())

    def solved(self) -> bool:
        return bool(self._kernel.is_solved())

    def empty_unit(self) -> Unit | None:
        """A unit with no tiger and no free cell."""
        return next(map(self._unit, self._kernel.empty_units()), None)

    def step(self, tier: int) -> Step | None:
        """One technique's next step."""
        if not 1 <= tier <= HARDEST_TIER:
            raise ValueError(f"the kernel has no tier {tier}")
        found = not self.empty_unit() and module("techniques", self.size).find_step(self._kernel, tier)
        return self._step(tier) if found else None

    def next_step(self, max_tier: int = HARDEST_TIER) -> Step | None:
        """The step that the grader would take."""
        tier = module("grader", self.size).next_tier(self._kernel, min(max_tier, HARDEST_TIER))
        return self._step(tier) if tier else None

    def settle(self, max_tier: int = HARDEST_TIER) -> Grade:
        """Take steps until the board is solved, a unit is empty, or there are no more."""
        grader = module("grader", self.size).Grader(self._kernel)
        solved = grader.settle(min(max_tier, HARDEST_TIER))
        solution = self._columns(self._kernel.tiger_cells()) if solved else None
        return Grade(grader.tier, grader.deductions, solved, solution)

    def solutions(self, budget: int = SEARCH_BUDGET, limit: int = 2) -> Found:
        search = module("search", self.size).Search(self._kernel, budget, limit)
        search.explore()
        return Found([self._columns(cells) for cells in search.solutions], search.complete, search.nodes)

    def _step(self, tier: int) -> Step:
        marks, sources, within = self._kernel.evidence()
        cells = self._cells(marks)
        links = self._kernel.forced_tigers() if tier == 8 else []
        return Step(
            tier,
            cells[0] if tier <= 2 else None,
            cells if tier > 2 else [],
            [self._unit(unit) for unit in sources],
            [self._unit(unit) for unit in within],
            [Forced(divmod(cell, self.size), self._unit(unit)) for cell, unit in links],
        )

    def _index(self, cell: Cell) -> int:
        row, column = cell
        if not (0 <= row < self.size and 0 <= column < self.size):
            raise ValueError(f"{cell} is off the board")
        return self.size * row + column

    def _cells(self, indexes: list[int]) -> list[Cell]:
        return [divmod(index, self.size) for index in indexes]

    def _columns(self, tigers: list[int]) -> list[int]:
        return [index % self.size for index in tigers]

    def _unit(self, index: int) -> Unit:
        return Unit(KINDS[index // self.size], index % self.size)


def solutions(rows: Sequence[str], budget: int = SEARCH_BUDGET, limit: int = 2) -> Found:
    return Position(rows).solutions(budget, limit)


def grade(rows: Sequence[str], max_tier: int = HARDEST_TIER) -> Grade:
    return Position(rows).settle(max_tier)
