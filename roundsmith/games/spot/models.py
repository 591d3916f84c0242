"""What a pack's round may hold."""

from typing import Annotated, Literal

from pydantic import Field

from roundsmith.games.models import BaseRound, Strict
from roundsmith.games.spot.generators.v1.changes import SMALLEST_RING
from roundsmith.games.spot.generators.v1.draft import LANDS
from roundsmith.games.spot.generators.v1.models import MOST_CLUTTER, MOST_DIFFERENCES
from roundsmith.games.spot.palette import THEMES, Colour
from roundsmith.games.spot.pen import HEIGHT, WIDTH
from roundsmith.games.spot.scene import LOOKS, Thing

X = Annotated[int, Field(ge=0, lt=WIDTH)]
Y = Annotated[int, Field(ge=0, lt=HEIGHT)]
Area = Annotated[int, Field(ge=0, le=WIDTH * HEIGHT)]
Doodle = Annotated[
    tuple[
        Annotated[int, Field(ge=0, lt=len(Thing))],
        X,
        Y,
        Annotated[int, Field(ge=10, le=150)],
        Annotated[int, Field(ge=0, lt=len(Colour))],
        Annotated[int, Field(ge=0, lt=LOOKS)],
        Annotated[int, Field(ge=0, le=1)],
    ],
    Field(strict=False, description="thing, x, y, size, colour, look, flip"),  # Only lax mode reads a list as a tuple.
]


class Scene(Strict):
    theme: int = Field(ge=0, lt=len(THEMES))
    land: int = Field(ge=0, lt=LANDS)
    doodles: list[Doodle] = Field(max_length=MOST_DIFFERENCES + MOST_CLUTTER + 2)


class Difference(Strict):
    kind: Literal["colour", "size", "move", "remove", "presence"]
    object: Literal["sun", "moon", "cloud", "tree", "person", "star", "bird", "balloon"]
    x: X
    y: Y
    radius: int = Field(ge=SMALLEST_RING, le=100)
    visibility: Area


class Round(BaseRound):
    visibility: Area
    clutter: int = Field(ge=0, le=MOST_CLUTTER)
    left: Scene
    right: Scene
    differences: list[Difference] = Field(min_length=1, max_length=MOST_DIFFERENCES)
