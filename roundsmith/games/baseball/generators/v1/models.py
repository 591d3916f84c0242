"""The keys of a version 1 stage, with their defaults."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roundsmith.games.baseball.solving.steps import PLACE_TIER, WHAT_IF_TIER
from roundsmith.games.models import BaseStage, target

MOST_DEDUCTIONS = 50
Tier = Annotated[int, Field(ge=PLACE_TIER, le=WHAT_IF_TIER)]


class Stage(BaseStage):
    modes: list[Literal["classic", "deduce"]] = Field(["classic", "deduce"], min_length=1, max_length=1000)
    deductions: Annotated[int | list[int], target(0, MOST_DEDUCTIONS)] | None = None
    tolerance: int = Field(2, ge=0, le=1000)
    min_tier: Tier = PLACE_TIER
    max_tier: Tier = WHAT_IF_TIER

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.min_tier > self.max_tier:
            raise ValueError(f"min_tier = {self.min_tier} is above max_tier = {self.max_tier}; swap them")
        return self
