"""Boards for the tests of hints, proofs and validation, and an oracle that knows only the rules."""

from functools import cache
from itertools import pairwise, permutations

from roundsmith import make_round
from tests.support import recipe_from

# Grown by moving random cells between regions while the board stayed unique and its search grew.
WHAT_IFS = ["DABEABD", "AGFCCFB", "GEGCCFF", "EDCEDDG", "ADBGCEG", "FEFCBAE", "DFGBACB"]
NESTED = ["FAAEDDHA", "AFEBBGAC", "CHBBFABD", "GECGEHGD", "HDFGCEAH", "CFDEGHAB", "DGBCEFGD", "GFDHHCFE"]
SEVERAL = ["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"]
NONE = ["ABBB", "CDDD", "DDDD", "DDDD"]


def recipe_for(tier, size=8):
    stage = f"from = 1\nsize = {size}\nmin_tier = {tier}\nmax_tier = {tier}"
    return recipe_from(f'game = "queens"\ngenerator = 1\nseed = 5\n[[stages]]\n{stage}')


@cache
def boards_of(tier):
    if tier == 9:
        return [WHAT_IFS]
    return [make_round(recipe_for(tier), number)["regions"] for number in range(1, 7)]


def every_board():
    return [rows for tier in range(2, 10) for rows in boards_of(tier)]


def all_solutions(rows):
    return _all_solutions(tuple(rows))


@cache
def _all_solutions(rows):
    return [
        list(columns)
        for columns in _apart(len(rows))
        if len({row[column] for row, column in zip(rows, columns, strict=True)}) == len(rows)
    ]


@cache
def _apart(size):
    return [order for order in permutations(range(size)) if all(abs(a - b) > 1 for a, b in pairwise(order))]
