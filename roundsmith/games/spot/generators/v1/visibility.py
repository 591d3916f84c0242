"""The visibility that steers generation, in integers alone. pixels.py measures the same on rendered pictures.

A difference's visibility is the area, in pixels at phone width, where the two pictures are at least NOTICEABLE apart
in CIEDE2000, for the sight that sees least of it. Outlines that slip by a hair, as a mirrored doodle's do, add up to an
area that nobody sees, so a difference with less than SOLID in solid patches counts those patches alone.
"""

from collections.abc import Iterable
from itertools import pairwise
from pkgutil import get_data

from roundsmith.games.spot.art.landscape import Landscape
from roundsmith.games.spot.generators.v1.changes import Change
from roundsmith.games.spot.palette import THEMES, C, Colour
from roundsmith.games.spot.pen import FINE, WIDTH, Box, Point, Shape, traced

DISTANCES = (get_data(__name__, "distances.txt") or b"").decode().split()  # See tabulate.py.
PHONE_WIDTH = 360
NOTICEABLE = 12
FLOOR = 150  # No recipe may ask for less.
SOLID = 64
MARGIN = 75  # Rendered pictures must show this percentage of a difference's stated visibility,
RENDERED_SOLID = 60  # and this much in solid patches.
Mask = int  # A bit for each canvas pixel of a window, row by row.
Layers = dict[Colour, Mask]  # Where each colour shows.


def distances(theme: int, one: int, other: int) -> list[int]:
    """For each of the four sights."""
    low, high = sorted((one, other))
    start = 4 * (high * (high - 1) // 2 + low)
    return [int(digit, 36) for digit in DISTANCES[theme][start : start + 4]] if low != high else [0] * 4


class Window:
    """Paints shapes into a part of the canvas. Its outermost pixels are not exact, so leave a border."""

    def __init__(self, box: Box) -> None:
        self.box, self.width, self.height = box, box.right - box.left, box.bottom - box.top

    def grown(self, mask: Mask) -> Mask:
        return mask | mask << 1 | mask >> 1 | mask << self.width | mask >> self.width

    def shrunk(self, mask: Mask) -> Mask:
        return mask & mask << 1 & mask >> 1 & mask << self.width & mask >> self.width

    def trimmed(self, mask: Mask) -> Mask:
        """Shrunk by half as much."""
        return mask & mask << 1 & mask << self.width

    def solid(self, mask: Mask) -> Mask:
        """What whole squares cover that are three pixels across at phone width."""
        steps = [1, self.width] * (3 * WIDTH // PHONE_WIDTH - 1)
        for step in steps:
            mask &= mask >> step
        for step in steps:
            mask |= mask << step
        return mask

    def painted(self, under: Layers, shapes: Iterable[tuple[Shape, list[Point]]], x: int = 0, y: int = 0) -> Layers:
        """`under`, with traced shapes on top, their origin at (x, y)."""
        layers = dict(under)
        x, y = (x - self.box.left) * FINE, (y - self.box.top) * FINE
        for shape, trace in shapes:
            points = [(px + x, py + y) for px, py in trace]
            if shape.fill is not None:
                inside = self._inside(points)
                _cover(layers, shape.fill, inside)
                if shape.stroke is not None:
                    _cover(layers, shape.stroke, self.grown(inside) & ~self.shrunk(inside))
            elif shape.stroke is not None:
                _cover(layers, shape.stroke, self._along(points, shape.width))
        return layers

    def _inside(self, points: list[Point]) -> Mask:
        """Each edge that crosses the middle of a row flips the row's pixels to its left."""
        rows, width, height, half = [0] * self.height, self.width, self.height, FINE // 2
        for (ax, ay), (bx, by) in pairwise(points):
            if ay > by:
                ax, ay, bx, by = bx, by, ax, ay
            for row in range(max(0, (ay + half) // FINE), min(height, (by + half) // FINE)):
                column = (ax + (bx - ax) * (row * FINE + half - ay) // (by - ay) + half) // FINE
                if column > 0:
                    rows[row] ^= (1 << min(column, width)) - 1
        return sum(bits << row * width for row, bits in enumerate(rows) if bits)

    def _along(self, points: list[Point], thickness: int) -> Mask:
        mask, width, height = 0, self.width, self.height
        for (ax, ay), (bx, by) in pairwise(points):
            if max(ax, bx) < 0 or min(ax, bx) >= width * FINE:
                continue
            steps = max(abs(bx - ax), abs(by - ay)) // FINE + 1
            for step in range(steps):
                column, row = (ax + (bx - ax) * step // steps) // FINE, (ay + (by - ay) * step // steps) // FINE
                if 0 <= column < width and 0 <= row < height:
                    mask |= 1 << row * width + column
        pixels = max(1, (thickness + FINE // 2) // FINE)
        for _ in range((pixels - 1) // 2):
            mask = self.grown(mask)
        return mask if pixels % 2 else mask | mask << 1 | mask << width | mask << width + 1


def _cover(layers: Layers, colour: Colour, mask: Mask) -> None:
    if mask:
        for other in layers:
            layers[other] &= ~mask
        layers[colour] = layers.get(colour, 0) | mask


class VisibilityMeter:
    """Measures differences against one landscape."""

    def __init__(self, theme: int, land: int) -> None:
        self.theme, self.landscape = theme, Landscape(THEMES[theme], land)
        self.backdrop = []
        for shape in self.landscape.shapes:
            xs, ys = zip(*shape.points, strict=True)
            self.backdrop.append((shape, Box(*(edge // FINE for edge in (min(xs), min(ys), max(xs), max(ys))))))

    def visibility(self, change: Change) -> int:
        left, top, right, bottom = change.box()
        window = Window(Box(left - 4, top - 4, right + 4, bottom + 4))
        near = (
            (shape, traced(shape))
            for shape, box in self.backdrop
            if box.left <= right and left <= box.right and box.top <= bottom and top <= box.bottom
        )
        ground = window.painted({}, near)
        one, other = (window.painted(ground, d.drawing().traces, d.x, d.y) if d else ground for d in change)
        noticed, ink = self._noticed(window, one, other), one.get(C.INK, 0) | other.get(C.INK, 0)
        solid = _least(window.solid(mask & ~ink) for mask in noticed)
        return _least(noticed) if solid >= SOLID else solid

    def _noticed(self, window: Window, one: Layers, other: Layers) -> list[Mask]:
        """For each sight. A renderer blends edges, so the weaker a contrast, the more of its rim goes unnoticed."""
        noticed = [0] * 4
        for before, was in one.items():
            for after, now in other.items():
                if before != after and (both := was & now):
                    rims = (
                        (2 * NOTICEABLE, both),
                        (NOTICEABLE + 2, window.trimmed(both)),
                        (NOTICEABLE, window.shrunk(both)),
                    )
                    for sight, apart in enumerate(distances(self.theme, before, after)):
                        noticed[sight] |= next((mask for least, mask in rims if apart >= least), 0)
        return noticed


def _least(masks: Iterable[Mask]) -> int:
    """The smallest area, in pixels at phone width."""
    return min(mask.bit_count() for mask in masks) * PHONE_WIDTH**2 // WIDTH**2
