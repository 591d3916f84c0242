"""A band of adjacent lines gets its stars from the regions that reach into it."""

from roundsmith.games.kernel.cells import Cells, Units, lowest, lowest_unit, numbers, only, only_unit, unit_sets
from roundsmith.games.starbattle.solving.blocks import fewest_blocks, finds_rest
from roundsmith.games.starbattle.solving.position import Position

# Partial counting stops where a person would lose track.
WIDEST_PARTIAL = 4
MOST_BLOCKS = 4


class Bands:
    def __init__(self, position: Position) -> None:
        self.position = position
        # By line: the regions with an open cell in it, in the lines before it, and in those after it.
        self.reaching = unit_sets(self.position.unit_count)
        self.before = unit_sets(self.position.unit_count)
        self.after = unit_sets(self.position.unit_count)
        # By first line, for the width in hand: the regions that reach into the band, and its missing stars.
        self.regions = unit_sets(self.position.unit_count)
        self.need = numbers(self.position.unit_count)
        self.room = numbers(self.position.size)  # By region: how many stars its part in hand can hold.

    def finds(self, partial: bool) -> bool:
        """Tries narrow bands first, and rows before columns. A band that ends in a full line says nothing new."""
        position, size = self.position, self.position.size
        self.survey()
        for width in range(1, min(WIDEST_PARTIAL + 1, size) if partial else size):
            for kind in range(1, 3):
                for first in range(kind * size, (kind + 1) * size - width + 1):
                    last = first + width - 1
                    self.regions[first] |= self.reaching[last]
                    self.need[first] += position.need[last]
                    if position.need[first] and position.need[last] and self.applies(first, last, partial):
                        return True
        return False

    def survey(self) -> None:
        position, size = self.position, self.position.size
        for line in range(size, 3 * size):
            self.reaching[line] = self.before[line] = self.after[line] = self.regions[line] = 0
            self.need[line] = 0
        cells = position.free
        while cells:
            cell = lowest(cells)
            cells ^= only(cell)
            self.reaching[position.grid.row[cell]] |= only_unit(position.owner[cell])
            self.reaching[position.grid.column[cell]] |= only_unit(position.owner[cell])
        for kind in range(1, 3):
            for offset in range(1, size):
                line, mirrored = kind * size + offset, (kind + 1) * size - 1 - offset
                self.before[line] = self.before[line - 1] | self.reaching[line - 1]
                self.after[mirrored] = self.after[mirrored + 1] | self.reaching[mirrored + 1]

    def applies(self, first: int, last: int, partial: bool) -> bool:
        lines: Units = only_unit(last + 1) - only_unit(first)
        regions, need = self.regions[first], self.need[first]
        if partial:
            return self.counts_parts(lines, regions, need, True) or self.counts_parts(lines, regions, need, False)
        inside = regions & ~(self.before[first] | self.after[last])
        return self.is_full(inside, lines, need - self.need_of(inside)) or self.is_full(
            lines, regions, self.need_of(regions) - need
        )

    def need_of(self, regions: Units) -> int:
        need = 0
        while regions:
            region = lowest_unit(regions)
            regions ^= only_unit(region)
            need += self.position.need[region]
        return need

    def is_full(self, sources: Units, within: Units, spare: int) -> bool:
        """`within` has `spare` stars beyond those that `sources` put there. With none, its other cells are empty."""
        if spare > 0:
            return False
        position = self.position
        if spare < 0:
            return position.found(0, 0, sources, within)
        others = position.free & position.cells_of(within) & ~position.cells_of(sources)
        return others != 0 and position.found(0, others, sources, within)

    def counts_parts(self, lines: Units, regions: Units, need: int, outside: bool) -> bool:
        """Bound by blocks what each region can hold outside the band, or else inside it, and add the bounds up."""
        position = self.position
        band = position.cells_of(lines)
        zone: Cells = position.free & ~band if outside else position.free & band
        spare = need - self.need_of(regions) if outside else -need
        bounded: Units = 0  # The regions whose part cannot hold all their stars.
        boxes = 0
        left = regions
        while left:
            region = lowest_unit(left)
            left ^= only_unit(region)
            self.room[region] = fewest_blocks(position, position.units[region] & zone, position.need[region])
            spare += self.room[region]
            if self.room[region] < position.need[region]:
                bounded |= only_unit(region)
                boxes += self.room[region]
        if spare >= position.stars or boxes > MOST_BLOCKS:
            return False
        sources: Units = bounded if outside else lines
        within: Units = lines if outside else regions ^ bounded
        return self.is_full(sources, within, spare) or self.fills_a_part(regions, zone, spare, sources, within)

    def fills_a_part(self, regions: Units, zone: Cells, spare: int, sources: Units, within: Units) -> bool:
        """The regions' bounds add up to `spare` more stars than the band holds, so none gives fewer by more."""
        position = self.position
        while regions:
            region = lowest_unit(regions)
            regions ^= only_unit(region)
            least = self.room[region] - spare
            if least > 0 and finds_rest(position, position.units[region] & zone, least):
                position.sources, position.within = sources, within & ~only_unit(region)
                if not sources & ~position.grid.regions:
                    position.sources |= only_unit(region)
                return True
        return False
