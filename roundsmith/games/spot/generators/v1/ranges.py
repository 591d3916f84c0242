"""The sizes and colours that each thing is drawn from. A colour that is listed twice is twice as likely."""

from typing import NamedTuple

from roundsmith.games.spot.palette import C, Colour
from roundsmith.games.spot.scene import T


class Range(NamedTuple):
    smallest: int
    largest: int
    colours: tuple[Colour, ...]  # None listed means the theme's LEAVES.


BRIGHT = (C.RED, C.BLUE, C.YELLOW, C.PLUM, C.TEAL, C.ORANGE, C.PINK)
ROOFS = (C.RED, C.BLUE, C.TEAL, C.PLUM, C.ORANGE)
RANGES = {
    T.SUN: Range(58, 92, (C.YELLOW, C.GOLD, C.YELLOW, C.GOLD, C.ORANGE, C.RED)),
    T.MOON: Range(50, 80, (C.GOLD, C.PEARL, C.GOLD, C.GOLD, C.AMBER, C.ICE)),
    T.CLOUD: Range(50, 92, (C.CLOUD,)),
    T.TREE: Range(58, 108, ()),
    T.PERSON: Range(52, 78, (*BRIGHT, C.WHITE)),
    T.STAR: Range(22, 52, (C.GOLD, C.GOLD, C.PEARL)),
    T.BIRD: Range(32, 58, (*BRIGHT, C.WHITE)),
    T.BALLOON: Range(44, 80, BRIGHT),
    T.KITE: Range(44, 58, ROOFS),
    T.HOUSE: Range(80, 112, ROOFS),
    T.WINDMILL: Range(96, 120, ROOFS),
    T.TENT: Range(58, 80, ROOFS),
    T.POND: Range(70, 96, (C.WHITE, C.YELLOW)),
    T.FENCE: Range(40, 58, (C.CREAM, C.WHITE)),
    T.ROCK: Range(20, 34, (C.STONE,)),
    T.CAMPFIRE: Range(26, 38, (C.AMBER,)),
    T.BUSH: Range(28, 48, (C.GREEN, C.PINE)),
    T.FLOWER: Range(20, 32, (C.RED, C.YELLOW, C.PINK, C.WHITE, C.PLUM)),
    T.MUSHROOM: Range(18, 28, (C.RED, C.ORANGE)),
    T.PUMPKIN: Range(20, 32, (C.ORANGE,)),
    T.SHEEP: Range(34, 54, (C.WHITE,)),
    T.RABBIT: Range(26, 38, (C.WHITE, C.CREAM, C.STONE)),
    T.FOX: Range(32, 46, (C.ORANGE,)),
    T.SNOWMAN: Range(44, 66, ROOFS),
}
LEAVES = {
    "summer day": (C.GREEN, C.PINE, C.LIME, C.GREEN, C.YELLOW, C.TEAL),
    "spring day": (C.PINK, C.GREEN, C.WHITE, C.PINE, C.PINK, C.PLUM),
    "autumn day": (C.RED, C.ORANGE, C.YELLOW, C.PINE, C.RED, C.GREEN),
    "winter day": (C.PINE, C.TEAL, C.GREEN, C.PINE, C.ORANGE, C.BLUE),
    "summer night": (C.GREEN, C.TEAL, C.LIME, C.GREEN, C.YELLOW, C.PINK),
    "autumn night": (C.RED, C.ORANGE, C.YELLOW, C.TEAL, C.ORANGE, C.GREEN),
    "winter night": (C.PINE, C.TEAL, C.GREEN, C.PINE, C.ORANGE, C.WHITE),
}
