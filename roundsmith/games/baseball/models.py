"""What a recipe's stage and a pack's round may hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roundsmith.games.baseball.codes import GUESSES
from roundsmith.games.baseball.generate import FEWEST_CLUES, MOST_CLUES
from roundsmith.games.baseball.steps import PLACE_TIER, WHAT_IF_TIER
from roundsmith.games.models import BaseRound, BaseStage, Strict, target

MOST_DEDUCTIONS = 50
Tier = Annotated[int, Field(ge=PLACE_TIER, le=WHAT_IF_TIER)]
Code = Annotated[str, Field(pattern="^[0-9]{4}$", description="Four different digits; the first may be 0.")]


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


class Clue(Strict):
    guess: Code
    strikes: int = Field(ge=0, le=3)
    balls: int = Field(ge=0, le=4)


class ClassicRound(BaseRound):
    mode: Literal["classic"]
    secret: Code
    guesses: int = Field(ge=1, le=GUESSES, description="How many guesses the coach needs.")


class DeduceRound(BaseRound):
    mode: Literal["deduce"]
    secret: Code
    clues: list[Clue] = Field(min_length=FEWEST_CLUES, max_length=MOST_CLUES)
    tier: Tier
    deductions: int = Field(ge=1, le=MOST_DEDUCTIONS)


Round = Annotated[ClassicRound | DeduceRound, Field(discriminator="mode")]
