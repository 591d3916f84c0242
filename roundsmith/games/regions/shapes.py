"""The shapes of a board's regions."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

Rows = Sequence[str]  # A letter for each cell.
Coords = tuple[int, int]  # Row and column, from 0.

LARGEST_BOARD = len(ascii_uppercase)


def regions_of(rows: Rows) -> dict[str, list[Coords]]:
    """Each region's cells in reading order, by letter in alphabetical order."""
    regions: dict[str, list[Coords]] = {}
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            regions.setdefault(letter, []).append((row, column))
    return dict(sorted(regions.items()))


def beside(cell: Coords, size: int) -> list[Coords]:
    """The cells that share a side with this one."""
    row, column = cell
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return [(r, c) for r, c in around if 0 <= r < size and 0 <= c < size]


def pieces(cells: Iterable[Coords]) -> list[list[Coords]]:
    """The groups that these cells form, joined side to side."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        piece = [next(iter(left))]
        del left[piece[0]]
        for row, column in piece:
            for other in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
                if other in left:
                    del left[other]
                    piece.append(other)
        found.append(piece)
    return found


def in_pieces(rows: Rows) -> list[str]:
    """The letters of the regions that are not one piece."""
    return [letter for letter, cells in regions_of(rows).items() if len(pieces(cells)) > 1]
