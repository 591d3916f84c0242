"""What a Queens stage may ask for, and what a pack holds for a round."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from roundsmith.games.models import BaseRound, BaseStage, Strict, target
from roundsmith.games.queens.game import PLACING_TIERS
from roundsmith.games.queens.kernel import NARROW
from roundsmith.games.queens.logic import HARDEST_TIER

SMALLEST, LARGEST = 4, NARROW
MOST_DEDUCTIONS = LARGEST * LARGEST - LARGEST  # Each crosses at least one cell.


def _has_a_board(size: int) -> int:
    if not SMALLEST <= size <= LARGEST:
        problem = f"no {size}x{size} board has a solution" if size in (2, 3) else "boards of that size are not made"
        raise ValueError(f"{problem}; give a size from {SMALLEST} to {LARGEST}")
    return size


def _can_be_made(tier: int) -> int:
    if not 1 <= tier <= HARDEST_TIER:
        raise ValueError(f"give a tier from 1 to {HARDEST_TIER}; tier 9 is only for grading other people's boards")
    return tier


Size = Annotated[int, AfterValidator(_has_a_board)]
Tier = Annotated[int, AfterValidator(_can_be_made)]
Area = Annotated[int, Field(ge=1, le=LARGEST * LARGEST)]


class Rare(Strict):
    size: Size
    share: float = Field(ge=0, le=1)


class Stage(BaseStage):
    size: Size
    min_tier: Tier = 1
    max_tier: Tier | None = None
    deductions: Annotated[int | list[int], target(0, MOST_DEDUCTIONS)] | None = None
    tolerance: int = Field(2, ge=0, le=1_000_000)
    rare: Rare | None = None
    min_region: Area | None = None
    max_region: Area | None = None

    @model_validator(mode="after")
    def _tiers_are_in_order(self) -> Self:
        if self.max_tier and self.min_tier > self.max_tier:
            raise ValueError(f"min_tier = {self.min_tier} is above max_tier = {self.max_tier}; swap them")
        return self

    @model_validator(mode="after")
    def _regions_can_fill_the_board(self) -> Self:
        for size in (self.size, self.rare.size if self.rare else self.size):
            mean = f"the regions of a {size}x{size} board average {size} cells"
            if self.min_region and self.min_region > size:
                raise ValueError(f"min_region = {self.min_region} is impossible, since {mean}; lower it")
            if self.max_region and self.max_region < size:
                raise ValueError(f"max_region = {self.max_region} is impossible, since {mean}; raise it")
        if self.max_tier and self.max_tier <= PLACING_TIERS and (self.min_region or 1) > 1:
            raise ValueError(f"max_tier = {self.max_tier} needs a region of one cell; raise it, or remove min_region")
        return self

    @model_validator(mode="after")
    def _deductions_suit_the_tiers(self) -> Self:
        if self.deductions is None:
            return self
        floor, peak = self.deductions if isinstance(self.deductions, list) else (self.deductions, self.deductions)
        if floor > peak:
            raise ValueError(f"deductions has its floor, {floor}, above its peak, {peak}; write [{peak}, {floor}]")
        if peak and self.max_tier and self.max_tier <= PLACING_TIERS:
            raise ValueError(f"max_tier = {self.max_tier} allows no deductions; raise it to 3, or remove deductions")
        if floor + self.tolerance == 0 and (self.min_tier > PLACING_TIERS or (self.min_region or 1) > 1):
            raise ValueError(
                "a board with no deductions has tier 1 or 2 and a region of one cell; "
                "raise deductions or tolerance, or remove min_tier and min_region"
            )
        return self


class Round(BaseRound):
    size: int = Field(ge=SMALLEST, le=LARGEST)
    regions: list[Annotated[str, Field(pattern="^[A-P]{4,16}$")]] = Field(
        min_length=SMALLEST, max_length=LARGEST, description="A string a row. Letters run from A in reading order."
    )
    solution: list[Annotated[int, Field(ge=0, lt=LARGEST)]] = Field(
        min_length=SMALLEST, max_length=LARGEST, description="The column of each row's tiger, from 0."
    )
    tier: int = Field(ge=1, le=HARDEST_TIER, description="The hardest technique that the grader uses.")
    deductions: int = Field(ge=0, le=MOST_DEDUCTIONS, description="The grader's steps of tier 3 or more.")
