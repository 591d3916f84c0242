"""How hard a round is. The thresholds are part of the generator's version."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.games.baseball.steps import PLACE_TIER, TWO_CLUES_TIER, WHAT_IF_TIER
from roundsmith.games.game import LABELS

# By hardest tier: the label's index, and the most deductions that it takes before the next label is due.
THRESHOLDS = {PLACE_TIER: (0, 5), TWO_CLUES_TIER: (1, 7), WHAT_IF_TIER: (2, 9)}


class Grade(NamedTuple):
    tier: int
    deductions: int

    @property
    def label(self) -> str:
        index, most = THRESHOLDS[self.tier]
        return LABELS[index + (self.deductions > most)]


def grade(tiers: Sequence[int]) -> Grade:
    """From the tier of each step. Counting which digits a single clue holds is bookkeeping, not a deduction."""
    return Grade(max(tiers, default=0), sum(tier >= PLACE_TIER for tier in tiers))


def classic_label(guesses: int) -> str:
    return LABELS[max(guesses - 4, 0)]
