"""What a drawing shows, whether it goes to a terminal or into a picture."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from roundsmith.games.game import Hint
from roundsmith.games.queens.regions import Cell, Rows

Cells = frozenset[Cell]


def cells(pairs: Iterable[Sequence[int]]) -> Cells:
    return frozenset((row, column) for row, column in pairs)


@dataclass(frozen=True)
class Scene:
    rows: Rows
    tigers: Cells = frozenset()
    crosses: Cells = frozenset()
    new: Cells = frozenset()  # The tigers and crosses that the hint makes.
    lit: Cells = frozenset()  # When there are any, the other cells are dimmed.
    focus: Cells = frozenset()  # Outlined.
    assumed: tuple[Cell, ...] = ()  # Supposed tigers, in order.
    blocked: Cells = frozenset()  # Closed only by the supposed tigers.
    badges: Mapping[Cell, str] = field(default_factory=dict)  # Letters of the regions that the caption names.
    caption: str = ""

    def solved_by(self, solution: Sequence[int]) -> Self:
        return replace(self, tigers=frozenset(enumerate(solution)))

    def after(self, hint: Hint) -> Self:
        cleared = cells(hint["clear"])
        return replace(
            self,
            tigers=self.tigers - cleared | cells(hint["place"]),
            crosses=self.crosses - cleared | cells(hint["cross"]),
        )

    def showing(self, card: Hint) -> Self:
        placed, crossed = cells(card["place"]), cells(card["cross"])
        return replace(
            self,
            tigers=self.tigers | placed,
            crosses=self.crosses | crossed,
            new=placed | crossed,
            lit=cells(card["lit"]),
            focus=cells(card["focus"]),
            assumed=tuple((row, column) for row, column in card["assumed"]),
            blocked=cells(card["blocked"]),
            badges={(named["cell"][0], named["cell"][1]): named["letter"] for named in card["regions"]},
            caption=card["text"],
        )

    def dims(self, cell: Cell) -> bool:
        return bool(self.lit) and cell not in self.lit
