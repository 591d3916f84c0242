"""Finding the recipe file behind a pack folder, for commands that a user will paste. A manifest holds no paths."""

import os
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from roundsmith.errors import BadInput
from roundsmith.games.recipe import Recipe
from roundsmith.packs.folder import Folder
from roundsmith.recipe_file import built_in, read_recipe, recipe_text

UNKNOWN = "RECIPE.toml"


class RecipeFile(NamedTuple):
    path: str
    init: str | None = None  # The command that writes it, for a built-in recipe.


def recipe_file_of(folder: Folder, named: Path | None) -> RecipeFile:
    """The named file, or else the only TOML file, here or beside the folder, with the folder's game, seed and name."""
    recipe = folder.recipe
    if named and named.is_file():
        if (found := read_recipe(named)).game != recipe.game or found.seed != recipe.seed:
            raise BadInput(
                f"{named} is not the recipe of {folder.path}, which is {recipe.game} with seed {recipe.seed}."
            )
        return RecipeFile(str(named))
    if named and str(named) not in built_in():
        raise BadInput(f"There is no recipe file {named}.")
    files = {file.resolve() for place in (Path(), folder.path.parent) for file in place.glob("*.toml")}
    if len(alike := [file for file in files if _is_alike(file, recipe)]) == 1:
        return RecipeFile(os.path.relpath(alike[0]))
    path = f"{recipe.name}.toml"
    if recipe.name in built_in() and not os.path.lexists(path) and read_recipe(recipe.name) == recipe:
        return RecipeFile(path, f"roundsmith init {recipe.name} --seed {recipe.seed} --out {path}")
    return RecipeFile(UNKNOWN)


def _is_alike(file: Path, recipe: Recipe) -> bool:
    with suppress(BadInput, tomllib.TOMLDecodeError):
        data = tomllib.loads(recipe_text(file))
        return (data.get("game"), data.get("seed"), data.get("name")) == (recipe.game, recipe.seed, recipe.name)
    return False
