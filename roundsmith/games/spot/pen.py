"""Shapes with a hand-drawn wobble, in integers. Each is a quadratic B-spline; a point given twice is a corner."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.games.rng import Rng
from roundsmith.games.spot.palette import C, Colour, darker

WIDTH, HEIGHT = 600, 450
FINE = 5  # Shapes are held in fifths of a canvas pixel.
OUTLINE = 8
Point = tuple[int, int]
Knot = tuple[int, int, bool]  # In tenths of the pen's unit, and whether it is a corner.
Path = str | Sequence[Knot]  # As text, in whole units: "0,0! 10,-5 20,0!", where ! marks a corner.


class Shape(NamedTuple):
    points: list[Point]
    fill: Colour | None  # A shape with a fill is closed.
    stroke: Colour | None
    width: int


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def middle(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)


def sine(degrees: int) -> int:
    """In thousandths, by Bhaskara's approximation."""
    half, angle = divmod(degrees % 360, 180)
    arch = angle * (180 - angle)
    return (-1 if half else 1) * (4000 * arch // (40500 - arch))


def knot(x: int, y: int, corner: bool = False) -> Knot:
    return 10 * x, 10 * y, corner


def around(x: int, y: int, across: int, up: int, degrees: int, percent: int = 100, corner: bool = False) -> Knot:
    """A point of an ellipse, clockwise from its top."""
    return (
        10 * x + across * percent * sine(degrees) // 10_000,
        10 * y - up * percent * sine(degrees + 90) // 10_000,
        corner,
    )


def oval(x: int, y: int, across: int, up: int) -> list[Knot]:
    count, swell = (8, 108) if across + up > 12 else (4, 135)  # A spline runs inside its control points.
    return [around(x, y, across, up, 360 * step // count, swell) for step in range(count)]


def puff(x: int, y: int, across: int, up: int, lobes: int, turn: int = 0) -> list[Knot]:
    """An ellipse with a scalloped edge."""
    steps = ((0, 86, True), (18, 104, False), (82, 104, False))
    return [
        around(x, y, across, up, turn + 360 * (100 * lobe + part) // (100 * lobes), percent, corner)
        for lobe in range(lobes)
        for part, percent, corner in steps
    ]


def box(left: int, top: int, right: int, bottom: int) -> list[Knot]:
    return [knot(left, top, True), knot(right, top, True), knot(right, bottom, True), knot(left, bottom, True)]


def _parsed(path: str) -> list[Knot]:
    pairs = (word.split(",") for word in path.split())
    return [knot(int(x), int(y.rstrip("!")), y.endswith("!")) for x, y in pairs]


class Pen:
    """Draws in hundredths of `size` pixels. One `look` makes the same choices and wobble at every size and colour."""

    def __init__(self, look: int, size: int = 100, flip: bool = False) -> None:
        self.look, self.rng = look, Rng(look)
        self.lean = 0  # In hundredths.
        self.size, self.facing = size, -1 if flip else 1
        self.shapes: list[Shape] = []

    def shape(self, path: Path, fill: Colour) -> None:
        """An outlined shape. The pen goes over part of a large one again, which makes the line swell and thin."""
        knots = self._bowed(path, closed=True)
        self.shapes.append(Shape(self._shaken(knots), fill, C.INK, OUTLINE))
        xs, ys, _ = zip(*knots, strict=True)
        if max(xs) - min(xs) + max(ys) - min(ys) > 700:
            again = self._shaken(knots)
            half = len(again) // 2
            self._stroke([_between(*again[:2]), *again[1:half], _between(*again[half - 1 : half + 1])], C.INK, OUTLINE)

    def patch(self, path: Path, fill: Colour) -> None:
        """Colour with no outline."""
        self.shapes.append(Shape(self._shaken(self._bowed(path, closed=True)), fill, None, 0))

    def line(self, path: Path, colour: Colour = C.INK, width: int | None = None) -> None:
        fine = OUTLINE - 1 if width is None else max(4, width * self.size * FINE // 100)
        self._stroke(self._shaken(self._bowed(path, closed=False)), colour, fine)

    def limb(self, path: Path, colour: Colour, width: int) -> None:
        """A thick line with an outline."""
        self.line(path, colour, width)
        inner = self.shapes[-1]
        self.shapes.insert(-1, inner._replace(stroke=C.INK, width=inner.width + 2 * OUTLINE - 2))

    def dot(self, x: int, y: int, width: int, colour: Colour = C.INK) -> None:
        self.line([knot(x, y), (10 * x, 10 * y + 6, False)], colour, width)

    def shaded(self, path: Path, colour: Colour) -> None:
        """An outlined shape, lit from the top left."""
        knots = _parsed(path) if isinstance(path, str) else path
        xs, ys, _ = zip(*knots, strict=True)
        x, y = (3 * min(xs) + max(xs)) // 4, (3 * min(ys) + max(ys)) // 4
        self.shape(knots, darker(colour))
        self.patch([(x + (kx - x) * 83 // 100, y + (ky - y) * 83 // 100, sharp) for kx, ky, sharp in knots], colour)

    def _stroke(self, points: list[Point], colour: Colour, width: int) -> None:
        """A spline starts midway between its first two points, so each end is thrown out as far again."""
        first, *inner, last = points
        inner = inner or [_between(first, last)]
        self.shapes.append(Shape([_beyond(inner[0], first), *inner, _beyond(inner[-1], last)], None, colour, width))

    def _bowed(self, path: Path, closed: bool) -> list[Knot]:
        """No long edge is ruled: one between two corners gets a middle, a little out of line."""
        knots = _parsed(path) if isinstance(path, str) else path
        bowed = []
        for index, (x, y, corner) in enumerate(knots):
            last_x, last_y, last_corner = knots[index - 1]
            if corner and last_corner and (index or closed) and abs(x - last_x) + abs(y - last_y) > 200:
                slip = self.rng.between(-18, 18)
                bowed.append(((x + last_x) // 2 + slip, (y + last_y) // 2 + slip, False))
            bowed.append((x, y, corner))
        return bowed

    def _shaken(self, knots: list[Knot]) -> list[Point]:
        points, size, bits = [], self.size * FINE, 0
        for x, y, corner in knots:
            if bits < 256:
                bits = self.rng.word() | 1 << 64
            x += y * self.lean // 100 + (bits & 15) * 3 // 2 - 11
            y += (bits >> 4 & 15) * 3 // 2 - 11
            point = self.facing * (x * size // 1000), y * size // 1000
            bits >>= 8
            points += [point, point] if corner else [point]
        return points


def _between(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2


def _beyond(start: Point, middle: Point) -> Point:
    return 2 * middle[0] - start[0], 2 * middle[1] - start[1]


def traced(shape: Shape) -> list[Point]:
    """Points along the curve itself, two to a span."""
    points = shape.points if shape.fill is None else [shape.points[-1], *shape.points, shape.points[0]]
    trace = []
    for (ax, ay), (bx, by), (cx, cy) in zip(points, points[1:], points[2:], strict=False):
        trace += [((ax + bx) // 2, (ay + by) // 2), ((ax + 6 * bx + cx) // 8, (ay + 6 * by + cy) // 8)]
    return [*trace, _between(*points[-2:])]
