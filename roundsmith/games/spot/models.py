"""The shapes of a spot-the-difference stage and round."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roundsmith.games.models import BaseRound, BaseStage, Strict, target
from roundsmith.games.spot.changes import SMALLEST_RING
from roundsmith.games.spot.generate import LANDS
from roundsmith.games.spot.palette import THEMES, Colour
from roundsmith.games.spot.pen import HEIGHT, WIDTH
from roundsmith.games.spot.scene import LOOKS, Thing
from roundsmith.games.spot.visibility import FLOOR

MOST_DIFFERENCES = 15
MOST_CLUTTER = 40
MOST_VISIBILITY = 600
ROOM = 7200  # Beyond this much of differences times visibility, most scenes cannot be finished.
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


class Stage(BaseStage):
    differences: Annotated[int | list[int], target(1, MOST_DIFFERENCES)] = 10
    clutter: Annotated[int | list[int], target(0, MOST_CLUTTER)] = 14
    visibility: Annotated[int | list[int], target(FLOOR, MOST_VISIBILITY)] = 250
    night: float = Field(0.35, ge=0, le=1)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        ends = (value if isinstance(value, list) else [value, value] for value in (self.differences, self.visibility))
        for count, visibility in zip(*ends, strict=True):
            if count * visibility > ROOM:
                raise ValueError(
                    f"{count} differences of visibility {visibility} do not fit in the picture. "
                    f"Lower `visibility` to {ROOM // count} or `differences` to {ROOM // visibility}"
                )
        return self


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
