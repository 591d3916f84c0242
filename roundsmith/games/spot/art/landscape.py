"""The land and sky behind the doodles, in canvas pixels. It is the same in both pictures."""

from roundsmith.games.spot.palette import C, Colour, Theme
from roundsmith.games.spot.pen import HEIGHT, WIDTH, Box, Knot, Pen, box, knot, oval, sine

SKYLINE = 182  # No peak is higher.
MEADOW = 280  # Everything from here down is grass.
BLEED = 20


class Landscape:
    def __init__(self, theme: Theme, land: int) -> None:
        self.theme, self.pen = theme, Pen(land)
        self.rng = rng = self.pen.rng
        self.road_x, self.bend = rng.between(150, 450), rng.below(360)
        self.lake = not rng.below(3)
        self.landmarks: list[Box] = []  # What no doodle may hide.
        self._sky()
        rng.pick((self._mountains, self._mountains, self._downs))()
        if self.lake:
            self._lake()
        self._hills()
        self._grass()
        self.shapes = self.pen.shapes

    def road(self, y: int) -> tuple[int, int]:
        """The road's left and right edges at this height."""
        depth = y - 250
        middle = self.road_x + (20 + depth // 3) * sine(self.bend + 2 * depth) // 1000
        return middle - 2 - depth // 6, middle + 2 + depth // 6

    def _wave(self, level: int, swell: int, step: int = 40) -> list[Knot]:
        phase, pace = self.rng.below(360), self.rng.between(55, 95)
        return [
            knot(x, level + swell * sine(phase + x * pace // 100) // 1000 + self.rng.between(-2, 2))
            for x in range(-step, WIDTH + 2 * step, step)
        ]

    def _band(self, edge: list[Knot], bottom: int, colour: Colour) -> None:
        self.pen.patch([*edge, knot(WIDTH + 80, bottom, True), knot(-80, bottom, True)], colour)

    def _scribble(self, x: int, y: int, colour: Colour) -> None:
        length = self.rng.between(24, 60)
        there_and_back = f"{x},{y} {x + length},{y - 4}! {x + 10},{y + 4}! {x + length + 14},{y + 1}"
        self.pen.line(there_and_back, colour, 3)

    def _sky(self) -> None:
        rng, pen = self.rng, self.pen
        self._band([knot(-80, -BLEED, True), knot(WIDTH + 80, -BLEED, True)], 100, C.SKY_1)
        for level, colour in ((62, C.SKY_2), (124, C.SKY_3), (180, C.SKY_4)):
            edge = self._wave(level, 9, 60)
            self._band(edge, level + 110, colour)
            for x, y, _ in edge[1:-1]:
                above = rng.below(2)
                self._scribble(x // 10 - 30, y // 10 + (-5 if above else 6), C(colour - 1 + above))
        if self.theme.night or self.theme.snow:
            for x in range(8, WIDTH, 13):
                pen.dot(x, rng.between(6, 200), rng.between(1, 3), C.CLOUD)

    def _mountains(self) -> None:
        rng, pen = self.rng, self.pen
        for middle in rng.shuffled(range(rng.between(-30, 30), WIDTH + 60, 115)):
            x, top = middle + rng.between(-24, 24), SKYLINE + rng.below(34)
            west, east = (self._slope(x, top, side) for side in (-1, 1))
            ridge = [*reversed(west), knot(x, top - 3), *east]
            pen.patch(ridge, C.FAR)
            gully = (knot(x + 24, 280, True), knot(x, top + 52), knot(x + 15, top + 30), knot(x + 1, top + 4))
            pen.patch([*east, *gully], C.FAR_DARK)
            if top < SKYLINE + 22 or self.theme.snow:
                hem = [knot(x + dx, top + dy) for dx, dy in ((15, 28), (8, 11), (1, 31), (-7, 11), (-16, 27))]
                pen.patch([knot(x - 22, top + 18, True), *ridge[3:6], knot(x + 22, top + 18, True), *hem], C.CLOUD)
            pen.line(ridge[1:-2], C.FAR_LINE, 1)
            for step in range(3):
                pen.line(
                    f"{x - 34 - 9 * step},{top + 42 + 4 * step} {x - 29 - 9 * step},{top + 35 + 5 * step}",
                    C.FAR_DARK,
                    1,
                )

    def _slope(self, x: int, top: int, side: int) -> list[Knot]:
        """From just under a peak to its foot, with a shoulder on the way."""
        shoulder, foot = self.rng.between(58, 80), self.rng.between(115, 145)
        drop = top + self.rng.between(36, 50)
        steps = ((10, top + 6), (40, top + 36), (shoulder, drop))
        return [*(knot(x + side * out, y) for out, y in steps), knot(x + side * foot, 280, True)]

    def _downs(self) -> None:
        far, near = self._wave(208, 16), self._wave(228, 10)
        x, y, _ = self.rng.pick(far[3:-3])
        if self.rng.below(3):
            self._castle(x // 10, y // 10 + 6)
        for edge, colour in ((far, C.FAR), (near, C.FAR_DARK)):
            self._band(edge, 290, colour)
            self.pen.line(edge, C.FAR_LINE, 1)
        for x, y, _ in near[1:-1:2]:
            self._scribble(x // 10 - 30, y // 10 + 14, C.FAR)

    def _castle(self, x: int, y: int) -> None:
        self.pen.patch(box(x - 14, y - 16, x + 14, y + 8), C.FAR_DARK)
        for left, top in ((x - 20, y - 21), (x - 5, y - 28), (x + 10, y - 19)):
            self.pen.patch(box(left, top, left + 10, y + 8), C.FAR_DARK)
            self.pen.patch(f"{left - 2},{top + 1}! {left + 5},{top - 11}! {left + 12},{top + 1}!", C.FAR_LINE)
            self.pen.dot(left + 5, top + 6, 3, C.GLASS)
        self.landmarks.append(Box(x - 24, y - 41, x + 24, y))

    def _lake(self) -> None:
        rng, pen = self.rng, self.pen
        self._band(self._wave(234, 0, 100), 290, C.WATER)
        for x in range(10, WIDTH, 45):
            y = rng.between(240, 260)
            pen.line(f"{x},{y} {x + 6},{y + 3} {x + 12},{y - 1} {x + 20},{y + 1}", C.CLOUD, 1)
        if not self.theme.snow:
            x = rng.between(40, WIDTH - 40)
            pen.shape(f"{x},219! {x + 11},230 {x + 14},243! {x},243!", C.WHITE)
            pen.shape(f"{x - 2},225! {x - 2},243! {x - 13},243!", C.CREAM)
            pen.shape(f"{x - 17},246! {x + 18},246! {x + 11},254 {x - 11},254", C.RED)
            self.landmarks.append(Box(x - 19, 217, x + 20, 256))

    def _hills(self) -> None:
        crest = self._wave(268 if self.lake else 260, 7)
        self._woods(crest)
        edges = ((crest, C.HILL_1), (self._wave(322, 17), C.HILL_2), (self._wave(388, 17), C.HILL_3))
        for edge, colour in edges:
            self._band(edge, HEIGHT + BLEED, colour)
            self.pen.line(edge, C.TUFT, 2)
            for x, y, _ in edge[self.rng.between(1, 3) : -1 : 3]:
                self._scribble(x // 10 - 30, y // 10 + self.rng.between(18, 34), C(colour + 1))
        self._road(crest)

    def _woods(self, crest: list[Knot]) -> None:
        for tenths_x, tenths_y, _ in crest[1:-1]:
            if self.rng.below(5) < (1 if self.lake else 3):
                pointed = self.theme.snow or self.rng.below(2)
                for step in (-13, 0, 13):
                    x, y, tall = tenths_x // 10 + step, tenths_y // 10, self.rng.between(12, 24)
                    fir = f"{x - 10},{y + 8}! {x},{y - tall}! {x + 10},{y + 8}!"
                    self.pen.patch(fir if pointed else oval(x, y, 10, tall - 5), C.WOODS)

    def _road(self, crest: list[Knot]) -> None:
        start = min(crest, key=lambda point: abs(point[0] - 10 * self.road(264)[0]))[1] // 10 + 1
        heights = [start, *range(start + 12, HEIGHT + 2 * BLEED, 16)]
        left, right = ([knot(self.road(y)[side], y, y == start) for y in heights] for side in (0, 1))
        self.pen.patch([*left, *reversed(right)], C.ROAD)
        self.pen.line(left, C.TUFT, 1)
        self.pen.line(right, C.TUFT, 1)
        for y in heights[3:]:
            x = self.rng.between(self.road(y)[0] + 6, self.road(y)[1] - 10)
            self.pen.line(f"{x},{y} {x + 3},{y}", C.SHADOW, 2)

    def _grass(self) -> None:
        rng, pen = self.rng, self.pen
        spots = [(x + rng.below(60), y + rng.below(30)) for y in range(MEADOW, HEIGHT, 34) for x in range(0, WIDTH, 60)]
        spots = rng.shuffled([(x, y) for x, y in spots if not self.road(y)[0] - 12 < x < self.road(y)[1] + 12])
        for x, y in spots[:26]:
            tall = (y - 190) // 28
            blades = f"{x - 5},{y - tall + 2} {x - 2},{y}! {x},{y - tall}! {x + 2},{y}! {x + 6},{y - tall + 2}"
            pen.line(f"{x - 8},{y} {x},{y - 5} {x + 8},{y}" if self.theme.snow else blades, C.TUFT, 1)
        for x, y in spots[26:]:
            for dx, dy in ((0, 0), (7, 3)):
                pen.dot(x + dx, y + dy, 2 + (y > 360), C.GOLD if self.theme.night and not self.theme.snow else C.WHITE)
