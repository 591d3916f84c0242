"""A scene as a pack holds it, and the things that it can show."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from roundsmith.games.game import Json
from roundsmith.games.spot.art import creatures, plants, props, sky
from roundsmith.games.spot.palette import C, Colour
from roundsmith.games.spot.pen import FINE, Box, Pen, Point, Shape, traced

LOOKS = 1000


class Thing(IntEnum):
    """Packs hold these numbers. Only the first eight ever differ."""

    SUN, MOON, CLOUD, TREE, PERSON, STAR, BIRD, BALLOON = range(8)
    KITE, HOUSE, WINDMILL, TENT, POND, FENCE, ROCK, CAMPFIRE = range(8, 16)
    BUSH, FLOWER, MUSHROOM, PUMPKIN, SHEEP, RABBIT, FOX, SNOWMAN = range(16, 24)


T = Thing
FLYING = {T.SUN, T.MOON, T.CLOUD, T.STAR, T.BIRD, T.BALLOON, T.KITE}
DRAW: tuple[Callable[[Pen, Colour], None], ...] = (  # In the order of Thing.
    *(sky.sun, sky.moon, sky.cloud, plants.tree, creatures.person, sky.star, sky.bird, sky.balloon),
    *(sky.kite, props.house, props.windmill, props.tent, props.pond, props.fence, props.rock, props.campfire),
    *(plants.bush, plants.flower, plants.mushroom, plants.pumpkin),
    *(creatures.sheep, creatures.rabbit, creatures.fox, creatures.snowman),
)


class Drawing(NamedTuple):
    """A doodle at the origin."""

    shapes: list[Shape]
    traces: list[tuple[Shape, list[Point]]]
    box: Box


@lru_cache(maxsize=128)
def drawing(thing: int, size: int, colour: int, look: int, flip: int) -> Drawing:
    pen = Pen(look, size, bool(flip))
    pen.lean = 0 if thing in FLYING else pen.rng.between(-6, 6)
    DRAW[thing](pen, C(colour))
    traces = [(shape, traced(shape)) for shape in pen.shapes]
    xs, ys = zip(*(point for _, trace in traces for point in trace), strict=True)
    left, top, right, bottom = (edge // FINE for edge in (min(xs), min(ys), max(xs), max(ys)))
    return Drawing(pen.shapes, traces, Box(left - 2, top - 2, right + 3, bottom + 3))  # With room for the ink.


class Doodle(NamedTuple):
    thing: int
    x: int  # The middle of what flies, the foot of what stands.
    y: int
    size: int
    colour: int
    look: int
    flip: int

    def drawing(self) -> Drawing:
        return drawing(self.thing, self.size, self.colour, self.look, self.flip)

    def box(self) -> Box:
        return self.drawing().box.moved(self.x, self.y)

    def moved(self, x: int, y: int) -> "Doodle":
        return self._replace(x=self.x + x, y=self.y + y)


def doodles_of(scene: Json) -> list[Doodle]:
    return [Doodle(*row) for row in scene["doodles"]]
