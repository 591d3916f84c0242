"""The stage keys that every version takes, and the ways in which they can contradict each other."""

from typing import Annotated, Self

from pydantic import model_validator

from roundsmith.games.models import BaseStage, target
from roundsmith.games.queens.models import MOST_DEDUCTIONS, Area, Rare, Size, Tier
from roundsmith.games.queens.tiers import LAST_IN_LINE


class GradedStage(BaseStage):
    """Each version gives `min_tier` and `tolerance` their defaults."""

    size: Size
    min_tier: Tier
    max_tier: Tier | None = None
    deductions: Annotated[int | list[int], target(0, MOST_DEDUCTIONS)] | None = None
    tolerance: int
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
        if self.max_tier and self.max_tier <= LAST_IN_LINE and (self.min_region or 1) > 1:
            raise ValueError(f"max_tier = {self.max_tier} needs a region of one cell; raise it, or remove min_region")
        return self

    @model_validator(mode="after")
    def _deductions_suit_the_tiers(self) -> Self:
        if self.deductions is None:
            return self
        floor, peak = self.deductions if isinstance(self.deductions, list) else (self.deductions, self.deductions)
        if floor > peak:
            raise ValueError(f"deductions has its floor, {floor}, above its peak, {peak}; write [{peak}, {floor}]")
        if peak and self.max_tier and self.max_tier <= LAST_IN_LINE:
            raise ValueError(f"max_tier = {self.max_tier} allows no deductions; raise it to 3, or remove deductions")
        if floor + self.tolerance == 0 and (self.min_tier > LAST_IN_LINE or (self.min_region or 1) > 1):
            raise ValueError(
                "a board with no deductions has tier 1 or 2 and a region of one cell; "
                "raise deductions or tolerance, or remove min_tier and min_region"
            )
        return self
