"""A board's label, from its two measures."""

from roundsmith.games.game import LABELS
from roundsmith.games.queens.tiers import CHAIN, EXCLUSION, SHAPE

# The least tier, and the fewest deductions, that make a board medium, hard and expert.
TIERS = (SHAPE, EXCLUSION, CHAIN)
DEDUCTIONS = (7, 13, 20)


def label(tier: int, deductions: int) -> str:
    """The harder of what each measure says."""
    return LABELS[max(sum(tier >= least for least in TIERS), sum(deductions >= fewest for fewest in DEDUCTIONS))]
