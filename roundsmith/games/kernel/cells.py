"""The kernel's vocabulary, as plain ints and lists. Compiled code gets the same names from cells.hpp."""

Cells = int  # A set of cells: bit `size * row + column` for each.
Units = int  # A set of units: the regions come first, then the rows, then the columns.


def only(cell: int) -> Cells:
    return 1 << cell


def lowest(cells: Cells) -> int:
    return (cells & -cells).bit_length() - 1


def highest(cells: Cells) -> int:
    return cells.bit_length() - 1


def stretch(cells: Cells, start: int) -> Units:
    """The bits from `start` on, for at least the length of a row."""
    return cells >> start


def cell_sets(length: int) -> list[Cells]:
    return [0] * length


count = int.bit_count
to_int = from_int = int  # Between a set of cells and a Python int, which must lie within the board.
only_unit, lowest_unit, count_units = only, lowest, count
unit_sets = numbers = cell_sets
