"""Boards that a player would call the same."""

from collections.abc import Iterator, Sequence

LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def canonical(rows: Sequence[str]) -> str:
    """The same text for a board however it is turned, mirrored or lettered, and for no other board."""
    letters, turned = set("".join(rows).encode()), list(_orientations(rows))
    # The least text starts with the longest run of one letter, so only those orientations need lettering.
    rests = [len(cells.lstrip(cells[:1])) for cells in turned]
    least = min(rests)
    return min(_relettered(cells, letters) for cells, rest in zip(turned, rests, strict=True) if rest == least).decode()


def in_reading_order(rows: Sequence[str]) -> list[str]:
    """The board lettered from A as its regions are met."""
    size, letters = len(rows), "".join(rows).encode()
    cells = _relettered(letters, set(letters)).decode()
    return [cells[start : start + size] for start in range(0, size * size, size)]


def _orientations(rows: Sequence[str]) -> Iterator[bytes]:
    """The cells, in reading order, of all eight."""
    size, cells = len(rows), "".join(rows)
    for lines in (rows, [cells[column::size] for column in range(size)]):
        for order in (lines, lines[::-1]):
            flat = "".join(order).encode()
            yield flat
            yield flat[::-1]


def _relettered(cells: bytes, letters: set[int]) -> bytes:
    met = bytes(sorted(letters, key=cells.find))
    return cells.translate(bytes.maketrans(met, LETTERS[: len(met)]))
