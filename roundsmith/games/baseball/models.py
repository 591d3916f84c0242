"""What a pack's round may hold."""

from typing import Annotated, Literal

from pydantic import Field

from roundsmith.games.baseball.codes import GUESSES
from roundsmith.games.baseball.generators.v1.clues import FEWEST_CLUES, MOST_CLUES
from roundsmith.games.baseball.generators.v1.models import MOST_DEDUCTIONS, Tier
from roundsmith.games.models import BaseRound, Strict

Code = Annotated[str, Field(pattern="^[0-9]{4}$", description="Four different digits; the first may be 0.")]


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
