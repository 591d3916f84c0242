"""The proof checker: from the rules alone, it confirms that a step's evidence forces the step's marks.

It shares no code with the techniques, builds its own picture of the board, and is never given a solution. Its one
invariant is that every solution lies within `possible`. So a trail that places all the tigers proves the board unique.
"""

from collections.abc import Callable, Sequence, Set

from roundsmith.games.game import Hint
from roundsmith.games.queens.board import Step, Technique, step_from_json
from roundsmith.games.regions.cells import KINDS, Cell, Cells, Unit, each
from roundsmith.games.regions.geometry import Geometry
from roundsmith.games.regions.validate import Unproved as Unproved
from roundsmith.games.regions.validate import require


class Proof(Geometry):
    """What has been proved about a board so far. A player's `tigers` and `crosses` are taken as given."""

    def __init__(self, rows: Sequence[str], tigers: Cells = 0, crosses: Cells = 0) -> None:
        super().__init__(rows)
        self.tigers = 0
        self.possible = self.whole & ~crosses
        self.take_as_given(tigers)

    def take_as_given(self, tigers: Cells) -> None:
        self.tigers |= tigers
        self.possible &= ~self.blocked_by(tigers)

    @property
    def complete(self) -> bool:
        return (self.tigers & self.possible).bit_count() == self.size

    def accept(self, step: Step) -> None:
        """Take the step's marks as proved, or raise Unproved."""
        if step.technique is Technique.BLOCKED:
            require(step.cross and not step.place, "it must cross cells, and place nothing")
            require(not step.cross & ~self.blocked_by(self.tigers), "it crosses a cell that no tiger blocks")
        else:
            possible = self.after(step, self.possible)
            require(step.place & ~self.tigers or step.cross & self.possible, "it marks nothing new")
            self.possible = possible
            self.tigers |= step.place

    def after(self, step: Step, possible: Cells) -> Cells:
        """What is still possible after the step, which must follow from `possible`."""
        require(step.technique in RULES, "no rule of the game stands behind it")
        require(all(0 <= unit < len(self.units) for unit in step.units + step.within), "it names an unknown unit")
        require(not (step.place | step.cross) >> len(self.letters), "it marks a cell off the board")
        rule, kinds = RULES[step.technique]
        require((self._kind(step.units), self._kind(step.within)) in kinds, "its evidence is another technique's")
        require(bool(step.place) != bool(step.cross), "it must either place or cross")
        rule(self, step, possible)
        return possible & ~step.cross & ~self.blocked_by(step.place)

    def _last_cell(self, step: Step, possible: Cells) -> None:
        """A unit needs a tiger, and has one cell for it."""
        room = possible & self.units[step.units[0]]
        require(step.place.bit_count() == 1 and room == step.place, "that is not the unit's one cell left")

    def _confined(self, step: Step, possible: Cells) -> None:
        """K units that share no cell need K tigers. Where K other units hold them all, those have no more to give."""
        require(len(set(step.units)) == len(step.units) == len(step.within), "the two sets of units differ in number")
        inner, outer = self.union(step.units), self.union(step.within)
        require(not possible & inner & ~outer, "a cell lies outside the units said to hold them all")
        require(step.cross and not step.cross & ~(outer & ~inner), "it marks a cell that the confinement leaves free")

    def _touches_all(self, step: Step, possible: Cells) -> None:
        room = possible & self.units[step.units[0]]
        touching = all(not room & ~self.around[cell] for cell in each(step.cross))
        require(step.cross and touching, "it marks a cell that does not touch all that the unit has left")

    def _blocks_all(self, step: Step, possible: Cells) -> None:
        room = possible & self.units[step.units[0]]
        blocking = all(not room & ~self.blocks(cell) for cell in each(step.cross))
        require(step.cross and blocking, "it marks a cell that does not block all that the unit has left")

    def _chain(self, step: Step, possible: Cells) -> None:
        require(all(inner.place for inner in step.then), "a chain only places tigers")
        self._what_if(step, possible)

    def _what_if(self, step: Step, possible: Cells) -> None:
        """With a tiger on any one of the crossed cells, checked steps leave a unit empty."""
        require(step.cross, "it supposes no tiger")
        for tiger in each(step.cross):
            supposed = possible & ~self.blocks(tiger)
            for inner in step.then:
                supposed = self.after(inner, supposed)
            require(not supposed & self.units[step.units[0]], "the supposed tiger leaves the unit a cell")

    def blocks(self, cell: Cell) -> Cells:
        return (self.row_of(cell) | self.column_of(cell) | self.region_of(cell) | self.around[cell]) ^ 1 << cell

    def blocked_by(self, tigers: Cells) -> Cells:
        blocked = 0
        for cell in each(tigers):
            blocked |= self.blocks(cell)
        return blocked

    def _kind(self, units: Sequence[Unit]) -> str:
        """Such as "row" or "regions". Distinct units of one kind share no cell."""
        kinds = {KINDS[unit // self.size] for unit in units}
        return "+".join(sorted(kinds)) + "s" * (len(units) > 1)


LINES = ("row", "column")
ANY_UNIT = {(kind, "") for kind in KINDS}
# Each technique's rule, and the kinds that its `units` and `within` may have: a hard step cannot pass as an easy one.
RULES: dict[Technique, tuple[Callable[[Proof, Step, Cells], None], Set[tuple[str, str]]]] = {
    Technique.LAST_IN_REGION: (Proof._last_cell, {("region", "")}),
    Technique.LAST_IN_LINE: (Proof._last_cell, {(line, "") for line in LINES}),
    Technique.REGION_IN_LINE: (Proof._confined, {("region", line) for line in LINES}),
    Technique.LINE_IN_REGION: (Proof._confined, {(line, "region") for line in LINES}),
    Technique.SHAPE: (Proof._touches_all, ANY_UNIT),
    Technique.REGIONS_IN_LINES: (Proof._confined, {("regions", "rows"), ("regions", "columns")}),
    Technique.LINES_IN_REGIONS: (Proof._confined, {("rows", "regions"), ("columns", "regions")}),
    Technique.EXCLUSION: (Proof._blocks_all, ANY_UNIT),
    Technique.CHAIN: (Proof._chain, ANY_UNIT),
    Technique.WHAT_IF: (Proof._what_if, ANY_UNIT),
}


def proved_solution(rows: Sequence[str], hints: Sequence[Hint]) -> list[int] | None:
    """The board's only solution, if the hints prove it from the empty board; None if they stop short.

    Raises Unproved for a hint that does not follow.
    """
    proof = Proof(rows)
    for hint in hints:
        try:
            step = step_from_json(hint, proof.size)
        except ValueError as unknown:
            raise Unproved(str(unknown)) from None
        proof.accept(step)
    return [cell % proof.size for cell in each(proof.tigers)] if proof.complete else None
