"""A board's label, from its two measures. The thresholds are part of the generator's version."""

from roundsmith.games.game import LABELS

# The least tier, and the fewest deductions, that make a board medium, hard and expert.
TIERS = (5, 7, 8)
DEDUCTIONS = (7, 13, 20)


def label(tier: int, deductions: int) -> str:
    """The harder of what each measure says."""
    return LABELS[max(sum(tier >= least for least in TIERS), sum(deductions >= fewest for fewest in DEDUCTIONS))]
