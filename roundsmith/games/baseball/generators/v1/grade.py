"""How hard a deduce round is."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.games.baseball.solving.steps import PLACE_TIER, TWO_CLUES_TIER, WHAT_IF_TIER, Order, Step
from roundsmith.games.game import LABELS

ORDER = Order(
    counts=("code", "place", "hits", "others", "strikes", "balls"),
    comparisons=(("hits",), ("hits", "others"), ("strikes",)),
    assumptions=("presence", "not-at", "at"),
    longest_chain=2,
)
# By hardest tier: the label's index, and the most deductions that it takes before the next label is due.
THRESHOLDS = {PLACE_TIER: (0, 5), TWO_CLUES_TIER: (1, 7), WHAT_IF_TIER: (2, 9)}


class Grade(NamedTuple):
    tier: int
    deductions: int

    @property
    def label(self) -> str:
        index, most = THRESHOLDS[self.tier]
        return LABELS[index + (self.deductions > most)]


def grade(steps: Sequence[Step]) -> Grade:
    """Counting which digits a single clue holds is bookkeeping, not a deduction."""
    return Grade(max((step.tier for step in steps), default=0), sum(step.tier >= PLACE_TIER for step in steps))
