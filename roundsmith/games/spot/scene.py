"""A scene as a pack holds it, and the things that it can show."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from roundsmith.games.game import Json
from roundsmith.games.spot.art import folk, plants, props, sky
from roundsmith.games.spot.palette import C, Colour
from roundsmith.games.spot.pen import FINE, Box, Pen, Point, Shape, traced

LOOKS = 1000


class Thing(IntEnum):
    """Packs hold these numbers. Only the first eight ever differ."""

    SUN, MOON, CLOUD, TREE, PERSON, STAR, BIRD, BALLOON = range(8)
    KITE, HOUSE, WINDMILL, TENT, POND, FENCE, ROCK, CAMPFIRE = range(8, 16)
    BUSH, FLOWER, MUSHROOM, PUMPKIN, SHEEP, RABBIT, FOX, SNOWMAN = range(16, 24)


class Model(NamedTuple):
    draw: Callable[[Pen, Colour], None]
    smallest: int
    largest: int
    colours: tuple[Colour, ...]  # None listed means the theme's leaves.
    flies: bool = False


T = Thing
BRIGHT = (C.RED, C.BLUE, C.YELLOW, C.PLUM, C.TEAL, C.ORANGE, C.PINK)
ROOFS = (C.RED, C.BLUE, C.TEAL, C.PLUM, C.ORANGE)
MODELS = {
    T.SUN: Model(sky.sun, 58, 92, (C.YELLOW, C.GOLD, C.YELLOW, C.GOLD, C.ORANGE, C.RED), flies=True),
    T.MOON: Model(sky.moon, 50, 80, (C.GOLD, C.PEARL, C.GOLD, C.GOLD, C.AMBER, C.ICE), flies=True),
    T.CLOUD: Model(sky.cloud, 50, 92, (C.CLOUD,), flies=True),
    T.TREE: Model(plants.tree, 58, 108, ()),
    T.PERSON: Model(folk.person, 52, 78, (*BRIGHT, C.WHITE)),
    T.STAR: Model(sky.star, 22, 52, (C.GOLD, C.GOLD, C.PEARL), flies=True),
    T.BIRD: Model(sky.bird, 32, 58, (*BRIGHT, C.WHITE), flies=True),
    T.BALLOON: Model(sky.balloon, 44, 80, BRIGHT, flies=True),
    T.KITE: Model(sky.kite, 44, 58, ROOFS, flies=True),
    T.HOUSE: Model(props.house, 80, 112, ROOFS),
    T.WINDMILL: Model(props.windmill, 96, 120, ROOFS),
    T.TENT: Model(props.tent, 58, 80, ROOFS),
    T.POND: Model(props.pond, 70, 96, (C.WHITE, C.YELLOW)),
    T.FENCE: Model(props.fence, 40, 58, (C.CREAM, C.WHITE)),
    T.ROCK: Model(props.rock, 20, 34, (C.STONE,)),
    T.CAMPFIRE: Model(props.campfire, 26, 38, (C.AMBER,)),
    T.BUSH: Model(plants.bush, 28, 48, (C.GREEN, C.PINE)),
    T.FLOWER: Model(plants.flower, 20, 32, (C.RED, C.YELLOW, C.PINK, C.WHITE, C.PLUM)),
    T.MUSHROOM: Model(plants.mushroom, 18, 28, (C.RED, C.ORANGE)),
    T.PUMPKIN: Model(plants.pumpkin, 20, 32, (C.ORANGE,)),
    T.SHEEP: Model(folk.sheep, 34, 54, (C.WHITE,)),
    T.RABBIT: Model(folk.rabbit, 26, 38, (C.WHITE, C.CREAM, C.STONE)),
    T.FOX: Model(folk.fox, 32, 46, (C.ORANGE,)),
    T.SNOWMAN: Model(folk.snowman, 44, 66, ROOFS),
}


class Drawing(NamedTuple):
    """A doodle at the origin."""

    shapes: list[Shape]
    traces: list[tuple[Shape, list[Point]]]
    box: Box


@lru_cache(maxsize=128)
def drawing(thing: int, size: int, colour: int, look: int, flip: int) -> Drawing:
    pen = Pen(look, size, bool(flip))
    model = MODELS[T(thing)]
    pen.lean = 0 if model.flies else pen.rng.between(-6, 6)
    model.draw(pen, C(colour))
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
