"""What a stage of generator 1 may ask for. These defaults are hashed into its rounds."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from roundsmith.games.models import BaseStage, target
from roundsmith.games.starbattle.models import LARGEST, MOST_DEDUCTIONS
from roundsmith.games.starbattle.tiers import ARRANGEMENTS, FILL, WHAT_IF

SMALLEST = {2: 9, 3: 13}  # By stars. One size less has only two solutions, and any smaller has none.


class Stage(BaseStage):
    size: int
    stars: int = 2
    min_tier: int = 1
    max_tier: int | None = None
    deductions: Annotated[int | list[int], target(1, MOST_DEDUCTIONS)] | None = None
    tolerance: int = Field(2, ge=0, le=1_000_000)

    @field_validator("stars")
    @classmethod
    def _two_or_three(cls, stars: int) -> int:
        if stars not in SMALLEST:
            raise ValueError('give 2 or 3; for one star, use game = "queens"' if stars == 1 else "give 2 or 3")
        return stars

    @field_validator("min_tier", "max_tier")
    @classmethod
    def _can_be_made(cls, tier: int | None) -> int | None:
        if tier is not None and not FILL <= tier <= WHAT_IF:
            raise ValueError(f"give a tier from {FILL} to {WHAT_IF}; tier 9 is only for grading other people's boards")
        return tier

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if not SMALLEST[self.stars] <= self.size <= LARGEST:
            sizes = f"{SMALLEST[self.stars]} to {LARGEST}"
            raise ValueError(f"size = {self.size} is not made with {self.stars} stars; give a size from {sizes}")
        if self.max_tier == FILL:
            raise ValueError(f"tier {FILL} cannot make a board's first mark; raise max_tier to {ARRANGEMENTS}")
        if self.max_tier and self.max_tier < self.min_tier:
            raise ValueError(f"max_tier = {self.max_tier} is below min_tier = {self.min_tier}; swap them")
        if isinstance(self.deductions, list) and self.deductions != sorted(self.deductions):
            raise ValueError(f"deductions is [floor, peak]; write {sorted(self.deductions)}")
        return self
