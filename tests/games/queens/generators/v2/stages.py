"""Recipes of one generator 2 stage."""

from roundsmith.games.queens.game import GAME
from tests.games.queens import stages


def one_stage(**keys):
    return stages.one_stage(generator=2, **keys)


def valid_rounds(count, first=1, **keys):
    recipe = one_stage(**keys)
    entries = [recipe.make(number) for number in range(first, first + count)]
    for entry in entries:
        GAME.validate(entry, recipe.spec(entry["round"]))
    return entries
