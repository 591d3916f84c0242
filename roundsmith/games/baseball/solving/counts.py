"""Every rule and every clue is a count: exactly so many digits lie in these cells."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.solving.notes import (
    COLUMNS,
    WHOLE_LANE,
    Cells,
    Notes,
    anywhere,
    cell,
    confine,
    digits_of,
    settle,
)

# `hits` counts the code's digits in a guess, and `others` those outside it.
Kind = Literal["code", "place", "hits", "others", "strikes", "balls"]
EVERYWHERE = anywhere(range(10))


class Count(NamedTuple):
    kind: Kind
    cells: Cells
    total: int
    row: int | None = None  # The clue that says so; a rule of the game has none.

    def missing(self, notes: Notes) -> tuple[int, Cells]:
        """How many digits are still to be found, and the cells of the digits that may or may not be among them."""
        inside, outside = digits_of(notes & self.cells), digits_of(notes & ~self.cells)
        return self.total - (inside & ~outside).bit_count(), (inside & outside) * WHOLE_LANE & self.cells

    def apply(self, notes: Notes) -> Notes | None:
        """The notes with whatever this count forces, or None if they break it."""
        inside, outside = digits_of(notes & self.cells), digits_of(notes & ~self.cells)
        least, most = (inside & ~outside).bit_count(), inside.bit_count()
        if least < self.total < most or least == self.total == most:
            return notes
        undecided = (inside & outside) * WHOLE_LANE & self.cells
        if least == self.total:
            return settle(notes & ~undecided)
        return settle(confine(notes, undecided)) if most == self.total else None


RULES = (Count("code", EVERYWHERE, len(PLACES)), *(Count("place", column, 1) for column in COLUMNS))


def counts_of(clues: Sequence[Row], kinds: Sequence[Kind]) -> list[Count]:
    """The rules' counts and the clues', in the order of `kinds`."""
    counts = list(RULES)
    for row, (guess, score) in enumerate(clues):
        guessed = anywhere(map(int, guess))
        own = sum(cell(place, int(digit)) for place, digit in enumerate(guess))
        counts += [
            Count("hits", guessed, sum(score), row),
            Count("others", EVERYWHERE & ~guessed, len(PLACES) - sum(score), row),
            Count("strikes", own, score.strikes, row),
            Count("balls", guessed & ~own, score.balls, row),
        ]
    return [count for kind in kinds for count in counts if count.kind == kind]
