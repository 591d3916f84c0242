"""Checks that a round of any game of regions must pass."""

from collections.abc import Sequence
from string import ascii_uppercase

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry, Json
from roundsmith.games.regions.geometry import Geometry


class Unproved(Exception):
    """A hint's evidence does not force its marks."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Unproved(otherwise)


def check_layout(rows: Sequence[str], size: int, wanted: int) -> None:
    if size != wanted:
        raise Invalid("board", f"its size is {size}, and the recipe asks for {wanted}")
    if len(rows) != size or any(len(row) != size for row in rows):
        raise Invalid("board", f"it does not have {size} rows of {size} cells")
    letters = ascii_uppercase[:size]
    if "".join(dict.fromkeys("".join(rows))) != letters:
        raise Invalid("board", f"its regions are not lettered A to {letters[-1]} in reading order")


def check_connected(board: Geometry) -> None:
    for letter, region in board.regions.items():
        if not board.is_one_piece(region):
            raise Invalid("board", f"region {letter} is in pieces")


def check_stated(entry: Entry, measured: Json) -> None:
    for key, value in measured.items():
        if entry.get(key) != value:
            raise Invalid("grade", f"it states {key} {entry.get(key)}, and grading gives {value}")


def check_within(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Invalid("target", f"{name} is {value}, and the recipe asks for {low} to {high}")
