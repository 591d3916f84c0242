"""The geometry of charts. A plot stretches to any width, so the SVG holds only marks, and labels are HTML."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import ClassVar, NamedTuple

MOST_LEVELS = 5

Point = tuple[float, float]  # A slot and a value.


class Tick(NamedTuple):
    slot: float
    text: str
    fine: bool = False  # Shown only when the plot is zoomed in.


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20, ... (or a tenth of one, and so on) that is at least this."""
    power = 10.0 ** floor(log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def levels_up_to(highest: float, least_step: float) -> list[float]:
    """Round values from 0 to the first that is at least `highest`."""
    step = round_step(max(highest / MOST_LEVELS, least_step))
    return [step * level for level in range(max(1, ceil(highest / step)) + 1)]


@dataclass
class Plot:
    """Equal slots from left to right, and values from 0 to the last level."""

    height: ClassVar = 1000
    slots: int
    levels: list[float]
    ticks: Sequence[Tick]
    layers: dict[str, str] = field(default_factory=dict)  # A path for each class of the stylesheet.

    def columns(self, name: str, spans: Iterable[tuple[float, float, float]], width: float = 1) -> None:
        """Each is a left edge, a low value and a high one. One with no height still shows, as a sliver."""
        self.layers[name] = "".join(
            f"M{left:g} {self._y(low) + 2}h{width:g}V{self._y(high) - 2}h-{width:g}z" for left, low, high in spans
        )

    def line(self, name: str, points: Iterable[Point]) -> None:
        self.layers[name] = "".join(f"{'L' if at else 'M'}{self._at(point)}" for at, point in enumerate(points))

    def dots(self, name: str, points: Iterable[Point]) -> None:
        self.layers[name] = "".join(f"M{self._at(point)}h0" for point in points)

    def _at(self, point: Point) -> str:
        return f"{point[0] + 0.5:g} {self._y(point[1])}"

    def _y(self, value: float) -> int:
        return round(self.height * (1 - value / self.levels[-1]))
