"""Names a board's cells and units in one language, counting from 1."""

from collections.abc import Sequence
from string import ascii_uppercase

from roundsmith.games.game import Language
from roundsmith.games.messages import Message, message, speaker
from roundsmith.games.regions.cells import KINDS, Cells, Unit, each


class Names:
    def __init__(self, size: int, language: Language) -> None:
        self.size, self.say = size, speaker("queens", language)

    def cells(self, cells: Cells) -> str:
        if cells.bit_count() != 1:
            return self.say("cells", count=cells.bit_count())
        row, column = divmod(each(cells)[0], self.size)
        return self.say("cell", row=row + 1, column=column + 1)

    def target(self, cells: Cells) -> str:
        """The cells as the object of a verb, where "cross out row 3, column 4" would read as two whole lines."""
        return self.say("the-cell", cell=self.cells(cells)) if cells.bit_count() == 1 else self.cells(cells)

    def units(self, units: Sequence[Unit]) -> str:
        """Units of one kind."""
        if not units:
            return ""
        kind, numbers = KINDS[units[0] // self.size], sorted(unit % self.size for unit in units)
        return self.say(kind, names=[ascii_uppercase[number] if kind == "region" else number + 1 for number in numbers])

    def ways(self, keys: Sequence[str]) -> list[Message]:
        return [message(key) for key in keys]
