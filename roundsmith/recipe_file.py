"""Finding a recipe by its name or path, and reading it. recipe_check.py checks what it says."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path

from roundsmith.errors import BadInput
from roundsmith.games import PACKAGES, game_names, package_of
from roundsmith.games.recipe import Recipe
from roundsmith.recipe_check import check_recipe as check_recipe
from roundsmith.recipe_errors import nearest
from roundsmith.textfile import read_text

LONGEST_RECIPE = 10_000_000  # Characters: about 50,000 given boards.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.\n]*+\.++){101}", re.MULTILINE)


def built_in(games: Iterable[str] = PACKAGES) -> dict[str, Traversable]:
    found = (file for game in games for file in files(package_of(game)).iterdir())
    return {file.name.removesuffix(".toml"): file for file in found if file.name.endswith(".toml")}


def _built_in_named(name: str | PathLike[str]) -> Traversable | None:
    """Installed games are slow to list, so they are looked at only for what is neither ours nor a file."""
    if not isinstance(name, str):
        return None
    return built_in().get(name.lower()) or (None if Path(name).is_file() else built_in(game_names()).get(name.lower()))


def recipe_text(name_or_path: str | PathLike[str]) -> str:
    if recipe := _built_in_named(name_or_path):
        return recipe.read_text(encoding="utf-8")
    if name_or_path != "-" and not Path(name_or_path).exists():
        advice = nearest(str(name_or_path), list(built_in(game_names())), "Built-in recipes")
        raise BadInput(f"There is no recipe file or built-in recipe named {name_or_path}. {advice}")
    return read_text(name_or_path, LONGEST_RECIPE)


def pack_folder(name_or_path: str | PathLike[str]) -> Path | None:
    """The folder, if this names a pack folder or a file of one. A built-in name comes first."""
    path = Path(name_or_path)
    if path.name == "manifest.json" or (path.suffix == ".json" and path.with_name("manifest.json").is_file()):
        return path.parent
    return path if path.is_dir() and not _built_in_named(name_or_path) else None


def read_recipe(name_or_path: str | PathLike[str]) -> Recipe:
    if folder := pack_folder(name_or_path):
        from roundsmith.packs.folder import Folder

        return Folder.open(folder).recipe
    return parse_recipe(recipe_text(name_or_path), str(name_or_path))


def parse_recipe(text: str, source: str) -> Recipe:
    if _DEEP_KEY.search(text):  # tomllib's time and memory grow with the square of a key's parts.
        raise BadInput(f"{source}: its tables are nested too deeply to be a recipe.")
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not valid TOML: {error}. `roundsmith init` writes an example.") from None
    return check_recipe(data, source)
