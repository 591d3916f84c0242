"""The techniques up to chains. Each leaves its next step on the position and says whether it found one.

Units are looked at in their own order: regions, rows, columns.
Generators count deductions in that order, so it never changes.
"""

from roundsmith.games.kernel.cells import Units, highest, lowest, lowest_unit, only, only_unit
from roundsmith.games.queens.solving.chain import chain
from roundsmith.games.queens.solving.fill_lines import regions_fill_lines
from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.tiers import (
    CHAIN,
    FILL_LINES,
    LAST_IN_LINE,
    LAST_IN_REGION,
    LINE_IN_REGION,
    REGION_IN_LINE,
    SHAPE,
)


def find_step(position: Position, tier: int) -> bool:
    grid = position.grid
    if tier <= LAST_IN_LINE:
        return one_spot_left(position, grid.regions if tier == LAST_IN_REGION else grid.rows | grid.columns)
    if tier == FILL_LINES:
        return regions_fill_lines(position)
    if tier == CHAIN:
        return chain(position)
    units = position.unseen[tier] & position.open
    if tier <= LINE_IN_REGION:
        units &= grid.regions if tier == REGION_IN_LINE else grid.rows | grid.columns
    while units:
        unit = lowest_unit(units)
        if rules_out(position, unit, tier):
            position.sources = only_unit(unit)
            position.unseen[tier] = units
            return True
        units &= units - 1
    position.unseen[tier] = 0
    return False


def rules_out(position: Position, unit: int, tier: int) -> bool:
    if tier == REGION_IN_LINE:
        return region_in_line(position, unit)
    if tier == LINE_IN_REGION:
        return line_in_region(position, unit)
    position.within = 0
    return shape(position, unit) if tier == SHAPE else exclusion(position, unit)


def one_spot_left(position: Position, among: Units) -> bool:
    """A unit's last free cell holds its tiger."""
    if not position.scarce & among:
        return False
    unit = lowest_unit(position.scarce & among)
    position.marks = position.units[unit] & position.free
    position.sources = only_unit(unit)
    position.within = 0
    return True


def region_in_line(position: Position, region: int) -> bool:
    """A region that lies in one line takes that line's tiger."""
    first = lowest(position.units[region] & position.free)
    row, column = position.grid.row[first], position.grid.column[first]
    return confined(position, region, row) or confined(position, region, column)


def line_in_region(position: Position, line: int) -> bool:
    """A line that lies in one region takes that region's tiger."""
    return confined(position, line, position.owner[lowest(position.units[line] & position.free)])


def confined(position: Position, unit: int, holder: int) -> bool:
    if position.left[holder] <= position.left[unit]:
        return False
    if position.free & position.units[unit] & ~position.units[holder]:
        return False
    position.marks = position.free & position.units[holder] & ~position.units[unit]
    position.within = only_unit(holder)
    return True


def shape(position: Position, unit: int) -> bool:
    """No tiger can touch every cell that a unit has left."""
    if position.left[unit] > (8 if unit < position.size else 3):
        return False
    cells = position.units[unit] & position.free
    marks = position.free & position.grid.touching[highest(cells)]
    while cells and marks:
        cell = lowest(cells)
        cells ^= only(cell)
        marks &= position.grid.touching[cell]
    position.marks = marks
    return marks != 0


def exclusion(position: Position, unit: int) -> bool:
    """No tiger outside a unit can block every cell that it has left."""
    cells = position.units[unit] & position.free
    marks = position.free & ~cells & position.blocked_by(highest(cells))
    while cells and marks:
        cell = lowest(cells)
        cells ^= only(cell)
        marks &= position.blocked_by(cell)
    position.marks = marks
    return marks != 0
