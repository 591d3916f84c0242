"""What is known of anyone's board: how many solutions it has, and what logic it needs."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Assessment:
    size: int
    solutions: int | None  # 2 stands for more than one, and None for a search that ran out of budget.
    found: tuple[list[Any], ...]  # Up to two solutions, as the game's packs write one.
    tier: int | None = None
    deductions: int | None = None
    label: str | None = None  # Labels are a generator's choice, so a solver leaves this out.

    @property
    def solvable(self) -> bool:
        return self.tier is not None

    @property
    def may_be_unique(self) -> bool:
        return self.solutions in (1, None)
