"""Boards as a designer might first draw them: most have no solution or many."""

from string import ascii_uppercase

from hypothesis import strategies

from roundsmith.games.queens.regions import beside
from roundsmith.games.queens.symmetry import in_reading_order
from roundsmith.games.rng import Rng

# The example in pzprjs's tests.
SIX = ["AAABBB", "ABBBCC", "ADDEEC", "FFDDEC", "FEEEEC", "FCCCCC"]
SIX_LINK = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou"


def draft(size, seed):
    """Whole regions, grown at random from random cells."""
    rng = Rng(seed)
    cells = [(row, column) for row in range(size) for column in range(size)]
    owner = dict(zip(rng.shuffled(cells), ascii_uppercase[:size], strict=False))
    edge = [(cell, other) for cell in owner for other in beside(cell, size)]
    while edge:
        cell, other = edge.pop(rng.below(len(edge)))
        if other not in owner:
            owner[other] = owner[cell]
            edge += [(other, beyond) for beyond in beside(other, size)]
    return in_reading_order(["".join(owner[row, column] for column in range(size)) for row in range(size)])


def scattered(size, seed):
    """Every region in many pieces."""
    letters = "".join(Rng(seed).shuffled(ascii_uppercase[:size] * size))
    return in_reading_order([letters[start : start + size] for start in range(0, size * size, size)])


def stripes(size):
    return [letter * size for letter in ascii_uppercase[:size]]


def drafts(smallest=4, largest=26, kinds=(draft,)):
    sizes, seeds = strategies.integers(smallest, largest), strategies.integers(0, 10**6)
    return strategies.builds(lambda kind, size, seed: kind(size, seed), strategies.sampled_from(kinds), sizes, seeds)
