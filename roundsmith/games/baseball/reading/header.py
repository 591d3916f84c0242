"""The header of a history kept as a table. It gives the order of the counts, and lets other columns be passed over."""

import csv
from typing import NamedTuple

from roundsmith.games.baseball.reading.scores import LABELS

GUESS_WORDS = ("guess", "guesses", "추측", "입력", "digits", "code", "숫자", "number")  # The surest first.
SCORE_WORDS = {"score", "result", "feedback", "answer", "결과", "판정"}


class Header(NamedTuple):
    delimiter: str = " "
    width: int = 0
    columns: tuple[int, ...] = ()  # The guess's, then those of its score.
    order: tuple[str, ...] = ("s", "l")
    names_counts: bool = False  # Strikes and balls, which no other game has; "number" and "score" could be any's.

    def wanted(self, text: str) -> str:
        """The guess and score of a line that is laid out as the header is; any other line as it is."""
        cells = _cells(text, self.delimiter)
        if not self.columns or len(cells) <= max(self.columns) or (self.delimiter == " " and len(cells) != self.width):
            return text
        return " ".join(cells[column] for column in self.columns)


def _cells(text: str, delimiter: str) -> list[str]:
    cells = text.split() if delimiter == " " else next(csv.reader([text], delimiter=delimiter))
    return [cell.strip() for cell in cells]


def header_in(text: str) -> Header | None:
    """`text` is one line in lower case. "Cows and bulls" is a title, and says nothing about order."""
    delimiter = next((mark for mark in "\t;|," if mark in text), " ")
    names = [cell.strip("#*_: ") for cell in _cells(text, delimiter)]
    if any(name[:1].isdecimal() or name in ("and", "&") for name in names):
        return None
    guess = [names.index(word) for word in GUESS_WORDS if word in names][:1]
    counts = [column for column, name in enumerate(names) if LABELS.get(name, "o") != "o"]
    if len(counts) == 2 and (guess or all(len(names[column]) > 1 for column in counts)):
        order = tuple(LABELS[names[column]] for column in counts)
        return Header(delimiter, len(names), (*guess, *counts) if guess else (), order, names_counts=True)
    score = [column for column, name in enumerate(names) if name in SCORE_WORDS][:1]
    return Header(delimiter, len(names), (*guess, *score)) if guess and score else None
