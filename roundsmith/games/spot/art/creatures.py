"""People and animals, standing on the origin."""

from roundsmith.games.spot.art.plants import shadow
from roundsmith.games.spot.palette import C, Colour, darker
from roundsmith.games.spot.pen import Pen, box, oval, puff

ARMS = (((22, -44), (25, -33)), ((24, -54), (30, -68)), ((23, -48), (31, -48)))  # Elbow and hand.


def person(pen: Pen, colour: Colour) -> None:
    """The colour is that of the coat or dress, which is large so that a change in it is plain."""
    skin, hair = pen.rng.pick((C.FAIR, C.FAIR, C.TAN, C.BROWN)), pen.rng.pick((C.INK, C.BROWN_DARK, C.ORANGE_DARK))
    dress, cut = pen.rng.below(2), pen.rng.below(4)
    shadow(pen, 21)
    for side in (-1, 1):
        pen.limb(f"{side * 7},-26 {side * 8},-3", skin if dress else C.BLUE_DARK, 4 if dress else 7)
        pen.line(f"{side * 7},-1 {side * 13},-1", C.INK, 7)
        (elbow_x, elbow_y), (hand_x, hand_y) = pen.rng.pick(ARMS)
        pen.limb(f"{side * 9},-56 {side * elbow_x},{elbow_y} {side * hand_x},{hand_y}", colour, 8)
        pen.shape(oval(side * hand_x, hand_y, 4, 4), skin)
    if dress:
        pen.shape("-9,-64! 9,-64! 17,-44 25,-19! 0,-13 -25,-19! -17,-44", colour)
        pen.line("-18,-24 0,-20 18,-24", darker(colour), 3)
    else:
        pen.shape("-9,-64! 9,-64! 18,-54 18,-22! 0,-19 -18,-22! -18,-54", colour)
        pen.dot(1, -48, 3)
        pen.dot(1, -36, 3)
    _head(pen, skin, hair, cut + 2 * dress)


def _head(pen: Pen, skin: Colour, hair: Colour, cut: int) -> None:
    """The cuts run from short to long."""
    if cut == 4:
        pen.shape("-21,-62! -24,-100 24,-100 21,-62! 0,-66", hair)
    elif cut == 5:
        pen.shape(oval(-20, -86, 7, 7), hair)
        pen.shape(oval(20, -86, 7, 7), hair)
    elif cut == 3:
        pen.shape(puff(0, -83, 24, 20, 8), hair)
    pen.shape(oval(0, -77, 17, 16), skin)
    if cut == 0:
        pen.shape("-17,-83! -15,-100 15,-100 17,-83!", C.TEAL)
        pen.dot(0, -100, 8, C.WHITE)
    elif cut == 2:
        pen.shape("-14,-86! -13,-102 13,-102 14,-86!", C.CREAM)
        pen.limb("-23,-85 0,-87 23,-85", C.CREAM_DARK, 3)
    else:
        pen.patch("-19,-76! -19,-98 19,-98 19,-76! 12,-82 6,-88! -6,-81", hair)
    for side in (-1, 1):
        pen.dot(1 + side * 6, -76, 4)
        pen.dot(1 + side * 11, -71, 5, C.PINK_DARK)
    pen.line("-3,-70 1,-65 5,-70", width=2)


def sheep(pen: Pen, colour: Colour) -> None:
    shadow(pen, 42)
    for x in (-26, -14, 10, 22):
        pen.line(f"{x},-22 {x},-1", C.INK, 6)
    pen.shaded(puff(-5, -42, 42, 29, 9), colour)
    y = pen.rng.pick((-52, -50, -24))
    pen.shape(oval(35, y, 14, 16), C.TAN)
    pen.shape(oval(20, y - 5, 7, 4), C.BROWN)
    pen.shape(oval(34, y - 15, 11, 6), colour)
    pen.dot(32, y, 4)
    pen.dot(42, y, 4)


def rabbit(pen: Pen, colour: Colour) -> None:
    shadow(pen, 36)
    pen.shape(oval(-32, -15, 10, 10), C.WHITE)
    pen.shape("-30,0! -34,-44 14,-52 24,0!", colour)
    pen.shape("6,-60! -12,-92 4,-106 16,-62!", colour)
    pen.shape("16,-62! 16,-102 36,-100 26,-58!", colour)
    pen.shape(oval(18, -49, 21, 18), colour)
    pen.dot(23, -52, 7)
    pen.dot(37, -46, 7, C.PINK_DARK)


def fox(pen: Pen, colour: Colour) -> None:
    shadow(pen, 40)
    pen.shape("-8,-2! -46,0 -54,-34 -40,-58! -22,-42 -22,-22 -6,-18!", colour)
    pen.patch("-47,-36! -40,-54! -28,-41! -37,-41!", C.WHITE)
    pen.shape("-16,0! -14,-36 2,-56! 24,-56! 32,-30 30,0!", colour)
    pen.patch("6,-48! 24,-48! 24,-28 16,-14! 6,-28", C.WHITE)
    pen.shape("-10,-98! 5,-84! 21,-84! 36,-98! 38,-74 44,-62! 14,-44! -17,-62! -12,-74", colour)
    pen.patch("-11,-62! 4,-64 14,-52! 24,-64 38,-62! 14,-47!", C.WHITE)
    for x, y in ((3, -69), (25, -69), (14, -49)):
        pen.dot(x, y, 6)


def snowman(pen: Pen, colour: Colour) -> None:
    shadow(pen, 30)
    pen.line("-20,-38 -40,-54", C.BROWN_DARK, 4)
    pen.line("20,-38 40,-50", C.BROWN_DARK, 4)
    pen.shaded(oval(0, -25, 28, 26), C.WHITE)
    pen.shape(oval(0, -64, 19, 18), C.WHITE)
    pen.limb("-15,-49 0,-44 14,-49! 18,-32", colour, 6)
    pen.shape(box(-11, -99, 11, -79), colour)
    pen.line("-19,-78 19,-79", C.INK, 5)
    pen.patch("1,-66! 22,-61! 1,-58!", C.ORANGE_DARK)
    for x, y in ((-7, -68), (7, -69), (0, -30), (0, -18)):
        pen.dot(x, y, 5)
