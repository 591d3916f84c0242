"""The techniques of tiers 1 to 8. Each leaves its next step on the position and says whether it found one.

Units are looked at in their own order: regions, rows, columns. That order is part of the generator's version.
"""

from .cells import Cells, Units, count, count_units, highest, lowest, lowest_unit, only, only_unit
from .position import Position


def find_step(position: Position, tier: int) -> bool:
    grid = position.grid
    if tier <= 2:
        return one_spot_left(position, grid.regions if tier == 1 else grid.rows | grid.columns)
    if tier == 6:
        return regions_fill_lines(position)
    if tier == 8:
        return chain(position)
    units = position.unseen[tier] & position.open
    if tier <= 4:
        units &= grid.regions if tier == 3 else grid.rows | grid.columns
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
    if tier == 3:
        return region_in_line(position, unit)
    if tier == 4:
        return line_in_region(position, unit)
    position.within = 0
    return shape(position, unit) if tier == 5 else exclusion(position, unit)


def one_spot_left(position: Position, among: Units) -> bool:
    """Tiers 1 and 2: a unit's last free cell holds its tiger."""
    if not position.scarce & among:
        return False
    unit = lowest_unit(position.scarce & among)
    position.marks = position.units[unit] & position.free
    position.sources = only_unit(unit)
    position.within = 0
    return True


def region_in_line(position: Position, region: int) -> bool:
    """Tier 3: a region that lies in one line takes that line's tiger."""
    first = lowest(position.units[region] & position.free)
    row, column = position.grid.row[first], position.grid.column[first]
    return confined(position, region, row) or confined(position, region, column)


def line_in_region(position: Position, line: int) -> bool:
    """Tier 4: a line that lies in one region takes that region's tiger."""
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
    """Tier 5: no tiger can touch every cell that a unit has left."""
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
    """Tier 7: no tiger outside a unit can block every cell that it has left."""
    cells = position.units[unit] & position.free
    marks = position.free & ~cells & position.blocked_by(highest(cells))
    while cells and marks:
        cell = lowest(cells)
        cells ^= only(cell)
        marks &= position.blocked_by(cell)
    position.marks = marks
    return marks != 0


def regions_fill_lines(position: Position) -> bool:
    """Tier 6: K regions within K lines take those lines' tigers, and the converse. The smallest K comes first.

    Trying every subset would take too long. Pair each region with a line of its own instead: a unit's family is then
    whatever it reaches through the partners of the units that it meets, and is the smallest such group to hold it.
    """
    regions = position.open & position.grid.regions
    link_to_lines(position, regions & position.unseen[6])
    position.unseen[6] = position.sources = 0
    for axis in range(2):
        lines = position.open & (position.grid.columns if axis else position.grid.rows)
        if not pair_up(position, regions, lines):
            break
        keep_smallest_family(position, regions, lines)
        if position.sources:  # Lines within regions cross nothing unless the other regions lie within the other lines.
            link_to_regions(position, lines, regions)
            keep_smallest_family(position, lines, regions)
    if position.sources:
        position.marks = position.free & position.cells_of(position.within) & ~position.cells_of(position.sources)
    return position.sources != 0


def link_to_lines(position: Position, regions: Units) -> None:
    """Note the lines that each region still meets."""
    while regions:
        region = lowest_unit(regions)
        regions &= regions - 1
        position.links[region] = position.grid.lines_through(position.units[region] & position.free)


def link_to_regions(position: Position, lines: Units, regions: Units) -> None:
    while lines:
        line = lowest_unit(lines)
        lines &= lines - 1
        position.links[line] = meeting(position, regions, only_unit(line))


def meeting(position: Position, among: Units, units: Units) -> Units:
    found: Units = 0
    while among:
        found |= (among & -among) * (position.links[lowest_unit(among)] & units != 0)
        among &= among - 1
    return found


def pair_up(position: Position, regions: Units, lines: Units) -> bool:
    """If a region can get no line, the regions in its way fill all that it meets: that is the step to keep."""
    unpaired = lines
    while regions:
        region = lowest_unit(regions)
        regions &= regions - 1
        position.tried = 0
        line = find_partner(position, region, lines, unpaired)
        if line < 0:
            position.sources, position.within = partners(position, position.tried), position.tried
            return False
        unpaired ^= only_unit(line)
    return True


def find_partner(position: Position, region: int, lines: Units, unpaired: Units) -> int:
    """Give a region a line, moving others along if need be. Returns the unpaired line that this used up, or -1."""
    options = position.links[region] & unpaired
    used = line = lowest_unit(options) if options else -1
    while used < 0:
        options = position.links[region] & lines & ~position.tried
        if not options:
            return -1
        line = lowest_unit(options)
        position.tried |= only_unit(line)
        used = find_partner(position, position.partner[line], lines, unpaired)
    position.partner[region], position.partner[line] = line, region
    return used


def partners(position: Position, units: Units) -> Units:
    found: Units = 0
    while units:
        found |= only_unit(position.partner[lowest_unit(units)])
        units &= units - 1
    return found


def keep_smallest_family(position: Position, side: Units, other: Units) -> None:
    too_many = count_units(position.sources if position.sources else other)
    overgrown: Units = 0  # The partners of units whose family is too large, as is that of any unit reaching them.
    while side:
        unit = lowest_unit(side)
        side &= side - 1
        held = waiting = position.links[unit] & other
        members: Units = 0
        spare = 0  # How many free cells the held units have, beyond the members' own.
        while waiting and not held & overgrown and count_units(held) < too_many:
            holder = lowest_unit(waiting)
            member = position.partner[holder]
            members |= only_unit(member)
            spare += position.left[holder] - position.left[member]
            more = position.links[member] & other & ~held
            held |= more
            waiting = (waiting & (waiting - 1)) | more
        if waiting:
            overgrown |= only_unit(position.partner[unit])
        elif spare:
            position.sources, position.within = members, held
            too_many = count_units(held)


def chain(position: Position) -> bool:
    """Tier 8: a tiger here forces others, and then a unit is empty. The shortest such chain comes first."""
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
