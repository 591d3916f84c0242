"""What flies or shines, drawn round the origin."""

from roundsmith.games.spot.palette import C, Colour, darker
from roundsmith.games.spot.pen import Pen, around, box, oval


def face(pen: Pen, x: int, y: int, span: int, asleep: bool) -> None:
    for side in (-1, 1):
        eye = x + side * span
        pen.patch(oval(eye + side * span // 2, y + span * 2 // 3, span // 2, span // 3), C.PINK_DARK)
        if asleep:
            pen.line(f"{eye - span // 3},{y - 1} {eye},{y + span // 2} {eye + span // 3},{y - 1}")
        else:
            pen.dot(eye, y, span // 2)
    pen.line(f"{x - span // 2},{y + span * 3 // 4} {x},{y + span * 3 // 2} {x + span // 2},{y + span * 3 // 4}")


def sun(pen: Pen, colour: Colour) -> None:
    style = pen.rng.below(3)
    if style == 0:
        for angle in range(0, 360, 30):
            pen.line(
                [around(0, 0, 50, 50, angle, reach) for reach in (78, 88 if angle % 60 else 98)], darker(colour), 6
            )
    elif style == 1:
        points = [around(0, 0, 50, 50, angle, 68 if angle % 36 else 100, True) for angle in range(0, 360, 18)]
        pen.shape(points, darker(colour))
    else:
        pen.shape(
            [around(0, 0, 50, 50, angle, 68 if angle % 30 else 110) for angle in range(0, 360, 15)], darker(colour)
        )
    pen.shape(oval(0, 0, 32, 32), colour)
    face(pen, 0, -3, 12, asleep=not pen.rng.below(3))


def moon(pen: Pen, colour: Colour) -> None:
    if pen.rng.below(3):
        pen.shape("12,-48! -18,-50 -46,-24 -47,20 -16,50 24,48 46,20! 22,26 -2,10 -5,-26", colour)
        pen.patch("-40,14! -16,45 22,43 36,28! 12,39 -18,34", darker(colour))
        pen.line("-29,-6 -23,2 -16,-5")
        pen.line("-18,18 -10,25 -2,21")
        pen.patch(oval(-28, 10, 6, 4), C.PINK_DARK)
    else:
        pen.shaded(oval(0, 0, 44, 44), colour)
        for x, y, radius in ((-16, -26, 7), (18, -22, 5), (2, 27, 5)):
            pen.patch(oval(x, y, radius, radius), darker(colour))
        face(pen, -2, -2, 14, asleep=True)


CLOUDS = (
    "-38,20! -53,18 -52,-4 -33,-4! -34,-24 -14,-28 -7,-17! 2,-33 28,-28 28,-7! 50,-9 54,17 36,20! 0,23",
    "-36,18! -53,17 -51,-5 -29,-3! -27,-31 11,-33 15,-9! 27,-17 39,-9 36,2! 53,1 52,19 36,18! 0,22",
    "-32,14! -54,16 -54,-10 -30,-9! -26,-28 -4,-29 3,-16! 14,-27 34,-20 32,-6! 54,-6 53,18 28,14! 20,27 4,25 -1,18! "
    "-10,27 -28,25",
)


def cloud(pen: Pen, colour: Colour) -> None:
    pen.shape(pen.rng.pick(CLOUDS), colour)
    pen.patch("-44,9! -34,15 0,18 34,15 44,9! 28,12 18,7! 4,14 -14,8! -28,13", darker(colour))
    if pen.rng.below(3):
        pen.line("-22,-6 -19,-16 -10,-14", darker(colour), 3)
        pen.line("8,-4 17,-9 22,-1", darker(colour), 3)
    else:
        face(pen, -2, -6, 11, asleep=True)


def star(pen: Pen, colour: Colour) -> None:
    turn = pen.rng.between(-16, 16)
    steps = ((-7, 104, False), (7, 104, False), (36, 56, True))
    arms = range(turn, turn + 360, 72)
    pen.shape(
        [around(0, 0, 50, 50, arm + angle, reach, sharp) for arm in arms for angle, reach, sharp in steps], colour
    )
    if pen.rng.below(2):
        pen.dot(-10, -3, 7)
        pen.dot(10, -3, 7)
        pen.line("-6,8 0,15 6,8", width=4)


def bird(pen: Pen, colour: Colour) -> None:
    pen.shape("-22,0! -50,-14! -44,-1! -51,9! -20,14!", darker(colour))
    pen.shape("36,-14! 52,-7! 37,-1!", C.ORANGE)
    pen.shape("-30,2! -8,-4 10,-10 16,-26 38,-24 42,-2 26,24 -10,28", colour)
    pen.patch("0,21! 22,19 35,2! 18,6", C.CREAM)
    wings = ("10,0! 8,-26 -22,-44! -22,-32 -17,-28! -26,-20 -16,-14! -18,0", "12,0! 6,20 -22,38! -24,14 -14,2!")
    pen.shape(wings[pen.rng.below(3) // 2], darker(colour))
    pen.dot(28, -12, 7)


def balloon(pen: Pen, colour: Colour) -> None:
    style = pen.rng.below(4)
    if style == 0:
        pen.line("0,16 -7,28 7,38 -2,50")
        pen.shape("0,12! 6,21! -6,21!", darker(colour))
        pen.shaded("0,15! -20,6 -31,-22 -17,-50 17,-50 31,-22 20,6", colour)
        pen.line("-16,-24 -15,-35 -6,-39", C.WHITE, 4)
        return
    pen.line("-10,22 -7,37")
    pen.line("10,22 7,37")
    pen.shape("-10,36! 10,36! 8,50! -8,50!", C.BROWN)
    pen.shape("-11,23! -22,10 -39,-10 -34,-42 0,-53 34,-42 39,-10 22,10 11,23!", colour)
    if style == 1:
        pen.shape("-35,-20! 0,-13 35,-20! 31,-4! 21,4! 11,-1! 0,8! -11,-1! -21,4! -31,-4!", C.CREAM)
    else:
        pen.shape("0,-50! -22,-40 -24,-10 -6,23! 6,23! 24,-10 22,-40", C.CREAM if style == 2 else C.YELLOW)
        pen.shape("0,-50! -9,-32 -8,-4 -2,23! 2,23! 8,-4 9,-32", colour)
    pen.shape(box(-12, 21, 12, 26), darker(colour))


def kite(pen: Pen, colour: Colour) -> None:
    pen.line("-6,10 -8,32 -30,28 -38,50")
    for x, y in ((-13, 28), (-31, 37)):
        pen.patch(f"{x - 7},{y - 7}! {x + 7},{y + 7}! {x - 2},{y + 9}! {x + 2},{y - 9}!", colour)
    pen.shape("22,-50! 36,-16! -6,12! -12,-38!", C.CREAM)
    pen.shape("22,-50! 36,-16! 12,-27!", colour)
    pen.shape("-6,12! -12,-38! 12,-27!", colour)
