"""The techniques that look at one unit, or at two lines as one."""

from roundsmith.games.kernel.cells import Cells, count, lowest, lowest_unit, only, only_unit
from roundsmith.games.starbattle.solving.blocks import fewest_blocks, finds_rest
from roundsmith.games.starbattle.solving.position import Position
from roundsmith.games.starbattle.tiers import ARRANGEMENTS, BLOCKS, FILL, MOST_WAYS, SHORTAGE, TWO_LINES


def finds_in_a_unit(position: Position, tier: int) -> bool:
    """Tries the regions, then the rows, then the columns."""
    while position.unseen[tier]:
        unit = lowest_unit(position.unseen[tier])
        if position.need[unit] and applies(position, tier, unit):
            return True
        position.unseen[tier] ^= only_unit(unit)
    return False


def applies(position: Position, tier: int, unit: int) -> bool:
    if tier == FILL:
        return fill(position, unit)
    if tier == SHORTAGE:
        return shortage(position, unit)
    if tier == ARRANGEMENTS:
        return arrangements(position, unit)
    if tier == BLOCKS:
        return blocks(position, unit)
    return crowding(position, unit)


def shortage(position: Position, unit: int) -> bool:
    need = position.need[unit]
    return fewest_blocks(position, position.open_in(unit), need) < need and position.found(0, 0, only_unit(unit), 0)


def fill(position: Position, unit: int) -> bool:
    """As many open cells as missing stars. If they clash, one is placed, which leaves a shortage to be found."""
    cells = position.open_in(unit)
    if count(cells) != position.need[unit]:
        return False
    lists_ways(position, unit)
    if not position.way_count:
        cells = only(lowest(cells))
    return position.found(cells, 0, only_unit(unit), 0)


def arrangements(position: Position, unit: int) -> bool:
    """Place what each of a unit's few ways places. Failing that, cross what each blocks."""
    if count(position.open_in(unit)) > MOST_WAYS * position.need[unit] + 1:
        return False
    if not lists_ways(position, unit) or not position.way_count:
        return False
    certain, unused = position.free, position.free
    for way in range(position.way_count):
        certain &= position.ways[way]
        unused &= ~position.ways[way]
    if certain:
        return position.found(certain, 0, only_unit(unit), 0)
    unused &= position.cross
    return unused != 0 and position.found(0, unused, only_unit(unit), 0)


def lists_ways(position: Position, unit: int) -> bool:
    """False if there are too many. Leaves in `position.cross` the cells that every way closes."""
    position.way_count, position.cross = 0, position.free
    return extends_way(position, position.open_in(unit), position.need[unit], 0, 0)


def extends_way(position: Position, options: Cells, need: int, way: Cells, closed: Cells) -> bool:
    if need == 0:
        if position.way_count == MOST_WAYS:
            return False
        position.ways[position.way_count] = way
        position.way_count += 1
        position.cross &= closed
        return True
    while options:
        cell = lowest(options)
        options ^= only(cell)
        blocked = position.blocked_by(cell)
        position.add_need(cell, -1)
        few = extends_way(position, options & ~blocked, need - 1, way | only(cell), closed | blocked)
        position.add_need(cell, 1)
        if not few:
            return False
    return True


def blocks(position: Position, unit: int) -> bool:
    position.sources, position.within = only_unit(unit), 0
    return finds_rest(position, position.open_in(unit), position.need[unit])


def crowding(position: Position, unit: int) -> bool:
    """A star here would leave the unit's open cells in fewer blocks than it has stars to place."""
    cells, suspects = position.open_in(unit), may_crowd(position, unit)
    while suspects:
        cell = lowest(suspects)
        need = position.need[unit] - count(cells & only(cell))
        left = cells & ~position.blocked_by(cell)
        if fewest_blocks(position, left, need) < need:
            return position.found(0, crowding_alike(position, suspects, unit, left, need), only_unit(unit), 0)
        suspects ^= only(cell)
    return False


def crowding_alike(position: Position, suspects: Cells, unit: int, left: Cells, need: int) -> Cells:
    """Those of the suspects where a star would leave the unit only cells within `left`, and as many stars to place."""
    cells = position.open_in(unit)
    alike: Cells = 0
    while suspects:
        cell = lowest(suspects)
        suspects ^= only(cell)
        if position.need[unit] - count(cells & only(cell)) >= need and not cells & ~position.blocked_by(cell) & ~left:
            alike |= only(cell)
    return alike


def may_crowd(position: Position, unit: int) -> Cells:
    """Picks cells of the unit that do not touch. A star that crowds it must block all but `need - 1` of them."""
    cells = position.open_in(unit)
    blocks_one: Cells = 0
    blocks_two: Cells = 0
    for picked in range(position.need[unit] + 1):
        if not cells:
            return position.free & blocks_one if picked == position.need[unit] else position.free
        cell = lowest(cells)
        cells &= ~(position.grid.touching[cell] | only(cell))
        blockers = position.blocked_by(cell)  # Blocking is mutual.
        blocks_two |= blocks_one & blockers
        blocks_one |= blockers
    return position.free & blocks_two


def two_lines(position: Position) -> bool:
    """`blocks`, for two adjacent lines that as many blocks cover as they have stars to place."""
    for line in range(position.size, position.unit_count - 1):
        pair = only_unit(line) | only_unit(line + 1)
        if position.unseen[TWO_LINES] & pair and line + 1 != 2 * position.size and is_tight(position, line):
            position.sources, position.within = pair, 0
            need = position.need[line] + position.need[line + 1]
            if finds_rest(position, position.cells_of(pair) & position.free, need):
                return True
        position.unseen[TWO_LINES] &= ~only_unit(line)
    position.unseen[TWO_LINES] = 0
    return False


def is_tight(position: Position, line: int) -> bool:
    if not position.need[line] or not position.need[line + 1]:
        return False
    need = position.need[line] + position.need[line + 1]
    return fewest_blocks(position, position.open_in(line) | position.open_in(line + 1), need + 1) <= need
