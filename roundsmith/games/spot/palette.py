"""Every colour that a scene may hold. Fills are flat and opaque, so a table can cover every pair that can meet."""

from enum import IntEnum
from typing import NamedTuple


class Colour(IntEnum):
    """Packs hold these numbers. A colour's darker tone comes right after it."""

    WHITE, WHITE_DARK, CREAM, CREAM_DARK, RED, RED_DARK, ORANGE, ORANGE_DARK, YELLOW, YELLOW_DARK = range(10)
    LIME, LIME_DARK, GREEN, GREEN_DARK, PINE, PINE_DARK, TEAL, TEAL_DARK, BLUE, BLUE_DARK = range(10, 20)
    PLUM, PLUM_DARK, PINK, PINK_DARK, BROWN, BROWN_DARK, STONE, STONE_DARK, FAIR, TAN, INK = range(20, 31)
    GOLD, GOLD_DARK, PEARL, PEARL_DARK, AMBER, AMBER_DARK, ICE, ICE_DARK = range(31, 39)
    CLOUD, CLOUD_DARK, GLASS, SKY_1, SKY_2, SKY_3, SKY_4, FAR, FAR_DARK, FAR_LINE, WOODS, WATER = range(39, 51)
    HILL_1, HILL_2, HILL_3, SHADOW, TUFT, ROAD = range(51, 57)


C = Colour
PAINTS = (
    "fffdf6 e2e4ec fbe9c4 ecd2a0 e4604e c64a40 f59b42 e07f33 ffd84f f3b93a "
    "a9cf54 88b545 5f9a4c 488243 2f7566 245d56 4fbdb0 389f98 4a7fd0 3966b3 "
    "8a5aa8 70468f f9b0c0 ee8fa8 a06c48 80533a b9b4ba 9a95a2 fcd9b8 dba377 43333a"
)
LIGHTS = "ffe27a f7c654 f8f5e8 d9d9de ff9558 ea7846 7fc0f8 62a3e6"  # They shine, so the night does not dim them.
DARKER = {C(colour - 1): colour for colour in C if colour.name.endswith("_DARK")}


def darker(colour: Colour) -> Colour:
    return DARKER.get(colour, colour)


class Theme(NamedTuple):
    name: str
    night: bool
    snow: bool
    colours: tuple[str, ...]  # RRGGBB for each Colour.


def _moonlit(paint: str) -> str:
    return bytes(value * share // 100 for value, share in zip(bytes.fromhex(paint), (92, 90, 97), strict=True)).hex()


def _theme(name: str, above: str, below: str) -> Theme:
    night = "night" in name
    paints = [_moonlit(paint) if night else paint for paint in PAINTS.split()]
    if night:
        paints[C.INK] = "1b1a33"
    return Theme(name, night, "winter" in name, (*paints, *f"{LIGHTS} {above} {below}".split()))


# Each gives CLOUD to SKY_4, then FAR to ROAD.
THEMES = (
    _theme(
        "summer day",
        "fffdf6 dcebf6 cdeef8 6db9e8 82c5ec 9dd3f0 c6e7f1",
        "a3b7dc 8da2cf 7186ba 6fae8c 6cc0dc cbe394 b4d97e 9ccb6c 84b660 6ba456 f5e3b0",
    ),
    _theme(
        "spring day",
        "fffdf6 e0eeee cdeef8 5cbdd0 72c8d2 98d8d4 e0f0d6",
        "b7b3dd a19ccf 857fba 7dba9b 7ccbdd d9eba6 bfe09a a3d28c 8abf7c 6fab70 fbecc8",
    ),
    _theme(
        "autumn day",
        "fffdf6 f6e0d6 cdeef8 ee9c88 f4ae90 f9c69c fde4b8",
        "c79db4 b188a6 966d90 b98168 8fc4c9 f5dc94 eacb7c dcb96a c8a45c ad8a4a fbefcf",
    ),
    _theme(
        "winter day",
        "fffdf6 dfe6f5 ffe9a3 8fb4e3 a5c2e9 c3d1ee ebdcec",
        "9fa9d4 8893c5 6d78ae 5f88a0 a5d8ea dfe9f6 edf3fa fbfcfd ccd9ee adc0e0 d9dbee",
    ),
    _theme(
        "summer night",
        "93a3d4 7888c0 ffe27a 1c2554 233067 2c3f7b 3a5490",
        "56639f 454f8b 7682bb 21425c 3f78ad 477f80 3b7074 316168 27505a 569189 8a9aa6",
    ),
    _theme(
        "autumn night",
        "c3a3d1 a686bd ffe27a 2c2158 402b6b 633a7e a2568a",
        "554683 453872 2f2557 332c5c 8a6fb4 636896 535b87 454e77 393f65 7a82ad a496b5",
    ),
    _theme(
        "winter night",
        "8fabcc 7491b9 ffe27a 122847 173759 1d4d6b 2b6e7f",
        "5a7bab 486699 7f9cc6 2a4a6e 5f9cc4 8ea7d3 a0b7de b4c7e8 8399c8 738abd d0dbf2",
    ),
)
