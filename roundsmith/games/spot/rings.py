"""The circle round a difference: a tap inside it finds the difference."""

from typing import NamedTuple

from roundsmith.games.game import Json
from roundsmith.games.spot.pen import Box


class Ring(NamedTuple):
    x: int
    y: int
    radius: int

    def box(self) -> Box:
        return Box(self.x - self.radius, self.y - self.radius, self.x + self.radius, self.y + self.radius)

    def meets(self, other: "Ring", gap: int = 0) -> bool:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2 < (self.radius + other.radius + gap) ** 2

    def touches(self, box: Box) -> bool:
        across, down = max(box.left - self.x, self.x - box.right, 0), max(box.top - self.y, self.y - box.bottom, 0)
        return across**2 + down**2 < self.radius**2


def ring_of(difference: Json) -> Ring:
    return Ring(difference["x"], difference["y"], difference["radius"])
