"""K regions within K lines take those lines' tigers, and the converse. The smallest K comes first.

Trying every subset would take too long. Pair each region with a line of its own instead: a unit's family is then
whatever it reaches through the partners of the units that it meets, and is the smallest such group to hold it.
"""

from roundsmith.games.kernel.cells import Units, count_units, lowest_unit, only_unit
from roundsmith.games.queens.solving.position import Position
from roundsmith.games.queens.tiers import FILL_LINES


def regions_fill_lines(position: Position) -> bool:
    regions = position.open & position.grid.regions
    link_to_lines(position, regions & position.unseen[FILL_LINES])
    position.unseen[FILL_LINES] = position.sources = 0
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
        position.links[line] = regions_meeting(position, line, regions)


def regions_meeting(position: Position, line: int, among: Units) -> Units:
    found: Units = 0
    while among:
        region = lowest_unit(among)
        among &= among - 1
        found |= (position.links[region] >> line & 1) << region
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
