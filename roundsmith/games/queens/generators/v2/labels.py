"""A board's label, from its seconds."""

from bisect import bisect_right

from roundsmith.games.game import LABELS

SECONDS = (45, 90, 180)  # The fewest that make a board medium, hard and expert.


def label(seconds: int) -> str:
    return LABELS[bisect_right(SECONDS, seconds)]
