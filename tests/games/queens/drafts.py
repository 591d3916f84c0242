"""Boards as a designer might first draw them: most have no solution or many."""

from string import ascii_uppercase

from hypothesis import strategies

from benchmarks.repair import draft
from roundsmith.games.regions.symmetry import in_reading_order
from roundsmith.games.rng import Rng

# The example in pzprjs's tests.
SIX = ["AAABBB", "ABBBCC", "ADDEEC", "FFDDEC", "FEEEEC", "FCCCCC"]
SIX_LINK = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou"


def scattered(size, seed):
    """Every region in many pieces."""
    letters = "".join(Rng(seed).shuffled(ascii_uppercase[:size] * size))
    return in_reading_order([letters[start : start + size] for start in range(0, size * size, size)])


def stripes(size):
    return [letter * size for letter in ascii_uppercase[:size]]


def drafts(smallest=4, largest=26, kinds=(draft,)):
    sizes, seeds = strategies.integers(smallest, largest), strategies.integers(0, 10**6)
    return strategies.builds(lambda kind, size, seed: kind(size, seed), strategies.sampled_from(kinds), sizes, seeds)


def diagonals(size):
    """At an even size this has no solution, and only counting modulo the size shows that, which no search does."""
    return [ascii_uppercase[row:size] + ascii_uppercase[:row] for row in range(size)]
