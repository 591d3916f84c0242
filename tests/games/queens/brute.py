"""Random boards, and their solutions by trying every order of columns. It shares nothing with the product."""

from functools import cache
from itertools import pairwise, permutations
from random import Random
from string import ascii_uppercase


@cache
def placements(size):
    return [list(p) for p in permutations(range(size)) if all(abs(a - b) > 1 for a, b in pairwise(p))]


def every_solution(rows):
    return [p for p in placements(len(rows)) if len({row[c] for row, c in zip(rows, p, strict=True)}) == len(rows)]


def random_board(size, seed):
    """Regions spread from random cells. Now and then a cell takes a far region's letter, which leaves it in pieces."""
    random = Random(seed)
    cells = [(r, c) for r in range(size) for c in range(size)]
    letter = dict(zip(random.sample(cells, size), ascii_uppercase, strict=False))
    while len(letter) < len(cells):
        r, c = random.choice(list(letter))
        cell = random.choice(cells if random.random() < 0.03 else [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
        if min(cell) >= 0 and max(cell) < size:
            letter.setdefault(cell, letter[r, c])
    return ["".join(letter[r, c] for c in range(size)) for r in range(size)]
