"""Finding room. A difference's ring stays clear of the edges, of other rings and of every other doodle."""

from collections.abc import Iterator

from roundsmith.games.rng import Rng
from roundsmith.games.spot.art.landscape import MEADOW, SKYLINE, Landscape
from roundsmith.games.spot.generators.v1.changes import Change
from roundsmith.games.spot.generators.v1.ranges import RANGES
from roundsmith.games.spot.pen import HEIGHT, WIDTH, Box
from roundsmith.games.spot.rings import Ring
from roundsmith.games.spot.scene import FLYING, Doodle, T

EDGE = 8
RING_GAP = 6
TRIES = 400
SPACINGS = (30, 25, 20, 15, 10, 5, 0)  # Beyond the least, tried in turn: things spread out while there is room.
WALKERS = (T.PERSON, T.SHEEP, T.RABBIT, T.FOX)  # Only these may stand in the road.
BUILDINGS = (T.HOUSE, T.HOUSE, T.WINDMILL)
ABOVE_SKYLINE = (T.SUN, T.MOON, T.STAR)  # These never pass in front of a mountain.


def within_edges(box: Box) -> bool:
    return min(box.left, box.top, WIDTH - box.right, HEIGHT - box.bottom) >= EDGE


class Layout:
    def __init__(self, landscape: Landscape, rng: Rng) -> None:
        self.landscape, self.rng = landscape, rng
        self.rings: list[Ring] = []
        self.boxes = list(landscape.landmarks)
        self.tries = 0

    def add(self, doodle: Doodle) -> Doodle | None:
        """Put a doodle that is the same in both pictures where there is room, if there is."""
        origin = doodle.box()
        for x, y, spacing in self._spots(doodle, origin, origin):
            box = origin.moved(x, y)
            left, top, right, bottom = wide = Box(
                box.left - spacing, box.top - spacing, box.right + spacing, box.bottom + spacing
            )
            if any(b.left < right and left < b.right and b.top < bottom and top < b.bottom for b in self.boxes):
                continue
            if not any(ring.touches(wide) for ring in self.rings):
                self.boxes.append(box)
                return doodle.moved(x, y)
        return None

    def room_for(self, change: Change) -> Change | None:
        """The change where there is room for it, which is not yet taken."""
        origin = change.ring()
        for x, y, spacing in self._spots(max(change.doodles, key=lambda d: d.size), change.box(), origin.box()):
            ring = Ring(origin.x + x, origin.y + y, origin.radius + spacing)
            if not any(ring.meets(other, RING_GAP) for other in self.rings) and not any(map(ring.touches, self.boxes)):
                return change.moved(x, y)
        return None

    def _spots(self, doodle: Doodle, drawn: Box, claimed: Box) -> Iterator[tuple[int, int, int]]:
        """Places for something at the origin that suit its nature, each with the spacing to ask for."""
        highest, lowest = self._heights(doodle, drawn, claimed)
        rooted = doodle.thing not in FLYING and doodle.thing not in WALKERS
        foot = drawn.right * 2 // 3 if doodle.thing == T.TREE else drawn.right
        for attempt in range(TRIES if highest <= lowest else 0):
            self.tries += 1
            x, y = (
                self.rng.between(EDGE - claimed.left, WIDTH - EDGE - claimed.right),
                self.rng.between(highest, lowest),
            )
            if rooted:
                left, right = self.landscape.road(y)
                if left - foot < x < right + foot:
                    continue
            yield x, y, SPACINGS[min(attempt // 12, len(SPACINGS) - 1)]

    @staticmethod
    def _heights(doodle: Doodle, drawn: Box, claimed: Box) -> tuple[int, int]:
        if doodle.thing in FLYING:
            return EDGE - claimed.top, SKYLINE + (0 if doodle.thing in ABOVE_SKYLINE else 24) - drawn.bottom
        if doodle.thing in BUILDINGS:  # At the back, where they rightly look larger than people.
            return MEADOW, MEADOW + 70
        # The larger a thing is for its kind, the nearer it stands.
        smallest, largest, _ = RANGES[T(doodle.thing)]
        nearest = HEIGHT - EDGE - claimed.bottom
        depth = MEADOW + (nearest - MEADOW) * (doodle.size - smallest) // (largest - smallest)
        return max(MEADOW, min(depth, nearest) - 80), min(nearest, max(depth, MEADOW) + 80)
