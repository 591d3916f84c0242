"""Recipes of one Queens stage."""

from roundsmith.recipe_file import check_recipe


def one_stage(**keys):
    return check_recipe({"game": "queens", "generator": 1, "seed": 7, "stages": [{"from": 1, **keys}]}, "recipe")


def rounds_of(count, **keys):
    recipe = one_stage(**keys)
    return [recipe.make(number) for number in range(1, count + 1)]
