"""What is built or lies about, standing on the origin."""

from roundsmith.games.spot.art.plants import shadow
from roundsmith.games.spot.palette import C, Colour, darker
from roundsmith.games.spot.pen import Pen, around, box, oval


def _window(pen: Pen, x: int, y: int) -> None:
    pen.shape(box(x - 8, y - 8, x + 8, y + 8), C.GLASS)
    pen.line(f"{x - 8},{y} {x + 8},{y}")
    pen.line(f"{x},{y - 8} {x},{y + 8}")


def _door(pen: Pen, x: int, colour: Colour) -> None:
    pen.shape(f"{x - 8},0! {x - 9},-28 {x + 9},-28 {x + 8},0!", colour)
    pen.dot(x + 3, -11, 3)


def house(pen: Pen, colour: Colour) -> None:
    wall = pen.rng.pick((C.CREAM, C.WHITE, C.CREAM, C.PINK))
    shadow(pen, 48)
    if not pen.rng.below(4):
        _barn(pen, colour)
        return
    pen.line("23,-84 17,-90 29,-94 25,-101", C.CLOUD, 4)
    pen.shape(box(17, -79, 28, -54), C.STONE)
    if pen.rng.below(2):
        pen.shape(box(-40, -44, 40, 0), wall)
        pen.shape("-49,-40! -32,-71! 33,-70! 49,-40!", colour)
        for x, y in ((-26, -51), (-6, -51), (14, -51), (-16, -62), (4, -62), (30, -51)):
            pen.line(f"{x - 5},{y} {x},{y + 7} {x + 5},{y}", darker(colour), 3)
        _window(pen, -25, -22)
        _window(pen, 25, -22)
        _door(pen, 0, C.BROWN)
    else:
        pen.shape("-34,0! -35,-46! 0,-80! 35,-46! 34,0!", wall)
        pen.shape("-46,-43! 0,-90! 46,-43! 37,-37! 0,-73! -37,-37!", colour)
        pen.shape(oval(0, -50, 7, 7), C.GLASS)
        _window(pen, 15, -22)
        _door(pen, -14, colour)


def _barn(pen: Pen, colour: Colour) -> None:
    pen.shape("-38,0! -39,-40! -26,-66! 0,-78! 26,-66! 39,-40! 38,0!", colour)
    for x in (-29, 28):
        pen.line(f"{x},-5 {x + 1},-22 {x},-40", darker(colour), 2)
    pen.limb("-43,-36! -27,-67! 0,-80! 27,-67! 43,-36!", C.WHITE, 5)
    pen.shape(box(-18, -32, 18, 0), darker(colour))
    pen.line("-15,-3! -15,-29! 15,-3! 15,-29! -15,-3!", C.WHITE, 2)
    _window(pen, 0, -52)


def windmill(pen: Pen, colour: Colour) -> None:
    shadow(pen, 26)
    pen.shaded("-21,0! -12,-58! 12,-58! 21,0!", C.CREAM)
    pen.shape("-16,-56! -12,-78 12,-78 16,-56!", colour)
    pen.shape("-6,0! -6,-18 6,-18 6,0!", C.GLASS)
    turn = pen.rng.between(25, 60)
    for arm in range(turn, turn + 360, 90):
        sail = ((0, 24), (0, 100), (19, 104), (42, 34))
        pen.shape([around(0, -62, 40, 40, arm + angle, reach, True) for angle, reach in sail], C.WHITE)
        pen.line([around(0, -62, 40, 40, arm, reach) for reach in (0, 100)], C.BROWN_DARK, 3)
    pen.dot(0, -62, 7)


def tent(pen: Pen, colour: Colour) -> None:
    shadow(pen, 52)
    pen.line("-14,-56 -14,-78")
    pen.shape("-14,-78! 4,-72! -14,-66!", C.YELLOW)
    pen.shape("-14,-58! 24,-56! 34,-26 50,-3! 16,1!", darker(colour))
    pen.shape("-48,0! -28,-26 -14,-58! 0,-26 18,1!", colour)
    pen.shape("-28,0! -18,-16 -14,-38! -10,-16 0,0!", C.GLASS)


def fence(pen: Pen, colour: Colour) -> None:
    shadow(pen, 50)
    pen.limb("-50,-29 0,-31 50,-28", darker(colour), 5)
    pen.limb("-50,-13 0,-12 50,-14", darker(colour), 5)
    for x in (-36, -12, 12, 36):
        top = x + pen.rng.between(-2, 2)
        pen.shape(f"{x - 6},0! {top - 6},-38! {top},-47! {top + 6},-38! {x + 6},0!", colour)


def rock(pen: Pen, colour: Colour) -> None:
    shadow(pen, 52)
    pen.shaded("-46,0! -42,-40 -8,-62 26,-42 32,0!", colour)
    pen.shape("14,2! 18,-26 44,-28 52,2!", colour)


def campfire(pen: Pen, colour: Colour) -> None:
    shadow(pen, 46)
    pen.shape("2,-98! 8,-72 22,-60! 28,-72! 44,-36 22,-12 -22,-12 -42,-36 -24,-68! -18,-54! -16,-80", colour)
    pen.patch("0,-60! 22,-32 12,-16 -12,-16 -20,-32", C.GOLD)
    pen.limb("-36,-4 34,-16", C.BROWN, 11)
    pen.limb("-34,-16 36,-4", C.BROWN, 11)


def pond(pen: Pen, colour: Colour) -> None:
    """The colour is the duck's."""
    pen.shape("-54,-14 -30,-30 8,-26 44,-28 55,-10 26,3 -28,2", C.WATER)
    pen.line("-36,-12 -28,-9 -20,-12", C.WHITE, 2)
    pen.line("14,-7 22,-5 30,-8", C.WHITE, 2)
    for x, top in ((38, -46), (45, -39)):
        pen.line(f"{x - 2},-18 {x},{top}", C.PINE, 2)
        pen.line(f"{x},{top} {x},{top + 7}", C.BROWN_DARK, 5)
    pen.patch("12,-36! 22,-32! 12,-29!", C.ORANGE_DARK)
    pen.shape("-16,-28! -4,-24 2,-26! 0,-40 15,-40 11,-26! 15,-12 -14,-11", colour)
    pen.dot(8, -34, 2)
