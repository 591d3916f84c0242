"""The keys of a version 1 stage, with their defaults."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from roundsmith.games.models import BaseStage, target
from roundsmith.games.spot.generators.v1.visibility import FLOOR

MOST_DIFFERENCES = 15
MOST_CLUTTER = 40
MOST_VISIBILITY = 600
ROOM = 7200  # Beyond this much of differences times visibility, most scenes cannot be finished.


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
