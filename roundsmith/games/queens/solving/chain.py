"""A chain: a tiger here forces others, and then a unit is empty. The shortest such chain comes first."""

from roundsmith.games.kernel.cells import Cells, Units, count, count_units, lowest, lowest_unit, only, only_unit
from roundsmith.games.queens.solving.position import Position


def chain(position: Position) -> bool:
    best, shortest = -1, position.size
    cells = position.free
    while cells != 0 and shortest > 1:
        cell = lowest(cells)
        cells ^= only(cell)
        if follow_chain(position, cell) and count_units(position.needed) < shortest:
            best, shortest = cell, count_units(position.needed)
    if best < 0:
        return False
    position.marks = only(best)
    position.within = 0
    return follow_chain(position, best)


def follow_chain(position: Position, cell: int) -> bool:
    """Assume a tiger and place those that it forces. Says whether that empties a unit."""
    free, unfilled = position.free, position.open
    for link in range(position.size):
        position.chain_cells[link] = cell
        position.chain_blocks[link] = free & position.blocked_by(cell)
        free ^= position.chain_blocks[link]
        unfilled &= ~position.units_of(cell)
        unit = scarcest_unit(position, free, unfilled)
        if unit < 0 or count(position.units[unit] & free) > 1:
            return False
        if not position.units[unit] & free:
            trace_chain(position, link, unit)
            return True
        position.chain_units[link + 1] = unit
        cell = lowest(position.units[unit] & free)
    return False


def scarcest_unit(position: Position, free: Cells, among: Units) -> int:
    best, fewest = -1, position.grid.area + 1
    while among:
        unit = lowest_unit(among)
        among &= among - 1
        left = count(position.units[unit] & free)
        if left < fewest:
            best, fewest = unit, left
    return best


def trace_chain(position: Position, last: int, emptied: int) -> None:
    """Keep only the forced tigers that help to empty the unit, or to force one that does."""
    position.sources = only_unit(emptied)
    position.needed = 0
    cleared = position.units[emptied]
    for link in range(last, 0, -1):
        if position.chain_blocks[link] & cleared:
            position.needed |= only_unit(link)
            cleared |= position.units[position.chain_units[link]]
