"""A board as kernels load it."""

from collections.abc import Sequence
from string import ascii_uppercase

from roundsmith.games.kernel import WIDE


def checked_letters(rows: Sequence[str]) -> bytes:
    """Compiled code checks no index, so a board is checked before it gets there."""
    size, letters = len(rows), "".join(rows)
    is_square = 1 <= size <= WIDE and all(len(row) == size for row in rows)
    if not is_square or set(letters) != set(ascii_uppercase[:size]):
        raise ValueError(f"a board is N rows of N letters, using the first N of A to Z, with N up to {WIDE}")
    return letters.encode()
