"""What a pack holds for a Star Battle round."""

from typing import Annotated

from pydantic import Field

from roundsmith.games.kernel import NARROW
from roundsmith.games.models import BaseRound
from roundsmith.games.starbattle.tiers import ARRANGEMENTS, WHAT_IF

SMALLEST, LARGEST = 8, NARROW  # A recipe may give an 8x8 board, though none is generated.
MOST_DEDUCTIONS = LARGEST * LARGEST  # Each marks at least one cell.
Columns = Annotated[list[Annotated[int, Field(ge=0, lt=LARGEST)]], Field(min_length=2, max_length=3)]


class Round(BaseRound):
    size: int = Field(ge=SMALLEST, le=LARGEST)
    stars: int = Field(ge=2, le=3, description="In each row, column and region.")
    regions: list[Annotated[str, Field(pattern="^[A-P]{8,16}$")]] = Field(
        min_length=SMALLEST, max_length=LARGEST, description="A string a row. Letters run from A in reading order."
    )
    solution: list[Columns] = Field(
        min_length=SMALLEST, max_length=LARGEST, description="The columns of each row's stars, from 0 and rising."
    )
    tier: int = Field(ge=ARRANGEMENTS, le=WHAT_IF, description="The hardest technique that the grader uses.")
    deductions: int = Field(ge=1, le=MOST_DEDUCTIONS, description="The grader's steps of tier 2 or more.")
