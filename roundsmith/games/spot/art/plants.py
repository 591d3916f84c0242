"""What grows, standing on the origin."""

from roundsmith.games.spot.palette import C, Colour, darker
from roundsmith.games.spot.pen import Pen, oval, puff

FIRS = 3


def shadow(pen: Pen, reach: int) -> None:
    pen.patch(oval(3, 0, reach, 5), C.SHADOW)


def tree(pen: Pen, colour: Colour) -> None:
    """A look that is a multiple of FIRS is a fir."""
    shadow(pen, 24)
    (_fir, _oak, _poplar, _fir, _oak, _tiered)[pen.look % 6](pen, colour)


def _trunk(pen: Pen, height: int) -> None:
    pen.shape(f"-9,1! -4,-8 -4,-{height}! 4,-{height}! 4,-8 10,1! 0,3", C.BROWN)


def _oak(pen: Pen, colour: Colour) -> None:
    _trunk(pen, 40)
    pen.shaded(puff(0, -63, 40, 36, pen.rng.between(7, 9), pen.rng.below(40)), colour)
    spots = pen.rng.shuffled(((-20, -66), (-4, -82), (17, -73), (0, -60), (-13, -47), (17, -51)))
    if pen.rng.below(2):
        for x, y in spots[:5]:
            pen.dot(x, y, 8, C.RED if colour in (C.GREEN, C.LIME, C.WHITE, C.YELLOW) else C.CREAM)
    else:
        for x, y in spots[:4]:
            pen.line(f"{x - 5},{y} {x},{y + 7} {x + 5},{y}")


def _fir(pen: Pen, colour: Colour) -> None:
    _trunk(pen, 20)
    for reach, hem, top in ((35, -18, -66), (28, -42, -84), (20, -66, -101)):
        third, waist = reach // 3, (2 * hem + top) // 3
        scallops = f"{2 * third},{hem + 7} {third},{hem + 1}! 0,{hem + 8} {-third},{hem + 1}! {-2 * third},{hem + 7}"
        pen.shape(
            f"0,{top}! {reach // 2},{waist} {reach},{hem}! {scallops} {-reach},{hem}! {-reach // 2},{waist}", colour
        )
        pen.patch(f"3,{top + 12}! {reach // 2 - 1},{waist + 2} {reach - 6},{hem}! {third},{hem - 2}!", darker(colour))


def _poplar(pen: Pen, colour: Colour) -> None:
    _trunk(pen, 30)
    pen.shaded("0,-106 18,-86 31,-50 22,-20 -22,-20 -31,-50 -18,-86", colour)
    pen.line("0,-20 1,-50 0,-78")
    for y, side in ((-32, 1), (-42, -1), (-54, 1), (-62, -1)):
        pen.line(f"0,{y} {side * 9},{y - 4} {side * 13},{y - 13}")


def _tiered(pen: Pen, colour: Colour) -> None:
    pen.limb("0,-20 -16,-28 -20,-46", C.BROWN, 4)
    pen.limb("0,-26 16,-32 21,-52", C.BROWN, 4)
    _trunk(pen, 62)
    for x, y, across, up in ((0, -77, 27, 23), (-21, -52, 21, 17), (22, -56, 20, 17)):
        pen.shaded(oval(x, y, across, up), colour)
        pen.line(f"{x - 8},{y - 2} {x - 4},{y + 4} {x},{y - 2}", darker(colour), 2)


def bush(pen: Pen, colour: Colour) -> None:
    shadow(pen, 52)
    pen.shaded("-42,0! -56,-14 -46,-36 -28,-32! -26,-60 10,-64 16,-38! 36,-48 56,-22 42,0! 0,4", colour)
    berry = pen.rng.pick((C.CREAM, C.PINK, C.WHITE))
    for x, y in ((-30, -16), (-8, -38), (2, -16), (28, -24)):
        pen.dot(x, y, 10, berry)


def flower(pen: Pen, colour: Colour) -> None:
    pen.line("0,0 4,-28 0,-56", C.PINE, 7)
    pen.patch("1,-4! 10,-32 32,-36! 26,-10", C.GREEN)
    pen.patch("1,-4! -8,-28 -28,-30! -22,-8", C.GREEN)
    if pen.rng.below(3):
        pen.shape(puff(0, -70, 32, 31, 6, pen.rng.below(60)), colour)
        pen.dot(0, -70, 20, C.BROWN if colour == C.YELLOW else C.YELLOW)
    else:
        pen.shape("-24,-96! -11,-82! 0,-100! 11,-82! 24,-96! 30,-56 0,-44 -30,-56", colour)


def mushroom(pen: Pen, colour: Colour) -> None:
    shadow(pen, 40)
    pen.shape("-13,-46! 13,-46! 22,3 -22,3", C.CREAM)
    pen.shape("-50,-42! -42,-92 42,-92 50,-42! 0,-32", colour)
    for x, y, width in ((-22, -56, 14), (2, -74, 16), (24, -54, 12)):
        pen.dot(x, y, width, C.WHITE)


def pumpkin(pen: Pen, colour: Colour) -> None:
    shadow(pen, 50)
    pen.line("0,-62 2,-80 14,-84", C.PINE, 11)
    pen.shape(oval(0, -33, 48, 34), darker(colour))
    pen.shape(oval(0, -33, 23, 34), colour)
