"""A 2x2 block holds at most one star, so covering cells with blocks bounds their stars."""

from roundsmith.games.kernel.cells import Cells, count, lowest, only
from roundsmith.games.starbattle.solving.position import Position

MOST_IN_REST = 8  # No more cells can all touch one cell.
# What a `rest` is worth, beside the number of cells that it crosses.
PLACES = 100
IS_EMPTY = 200


def fewest_blocks(position: Position, cells: Cells, most: int) -> int:
    """How many blocks it takes to cover the cells, or `most` if that is less."""
    if most == 0 or not cells:
        return 0
    if most == 1 or count(cells) > 4 * (most - 1):
        return most
    cell = lowest(cells)
    after_right = cells & ~position.block_right[cell]
    others = fewest_blocks(position, after_right, most - 1)
    if after_right & position.block_left[cell]:
        others = fewest_blocks(position, cells & ~position.block_left[cell], others)
    return 1 + others


def finds_rest(position: Position, cells: Cells, stars: int) -> bool:
    """The cells hold at least this many stars, so whatever one block fewer leaves uncovered holds a star.

    Looks for the rest that says most: one cell, to place, or cells that some open cell touches all of, to cross.
    """
    position.worth = 0
    try_rests(position, cells, stars - 1, 0, position.free)
    return position.worth > 0


def try_rests(position: Position, cells: Cells, blocks: int, rest: Cells, touching_all: Cells) -> None:
    """Each cell in turn either starts a block or joins the rest."""
    if count(cells) > 4 * blocks + MOST_IN_REST:
        return
    while cells:
        cell = lowest(cells)
        if blocks:
            after_right = cells & ~position.block_right[cell]
            try_rests(position, after_right, blocks - 1, rest, touching_all)
            if after_right & position.block_left[cell]:
                try_rests(position, cells & ~position.block_left[cell], blocks - 1, rest, touching_all)
        touching_all &= position.grid.touching[cell]
        if rest != 0 and not touching_all:
            return
        rest |= only(cell)
        cells ^= only(cell)
    keep_if_best(position, rest, touching_all)


def keep_if_best(position: Position, rest: Cells, touching_all: Cells) -> None:
    size = count(rest)
    worth = IS_EMPTY if size == 0 else PLACES if size == 1 else count(touching_all)
    if worth > position.worth:
        position.worth, position.rest = worth, rest
        position.place = position.cross = 0
        if size == 1:
            position.place = rest
        elif size:
            position.cross = touching_all
