"""A board's label, from its two measures. The thresholds are part of the generator's version."""

from roundsmith.games.game import LABELS
from roundsmith.games.starbattle.tiers import COUNTING, TWO_LINES, WHAT_IF

# The least tier, and the fewest deductions for each ten stars on the board, that make it medium, hard and expert.
LEAST_TIERS = (COUNTING, TWO_LINES, WHAT_IF)
FEWEST_DEDUCTIONS = (11, 14, 18)


def label(tier: int, deductions: int, all_stars: int) -> str:
    by_tier = sum(tier >= least for least in LEAST_TIERS)
    by_deductions = sum(10 * deductions >= fewest * all_stars for fewest in FEWEST_DEDUCTIONS)
    return LABELS[max(by_tier, by_deductions)]
