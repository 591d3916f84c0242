"""Reading recipes: TOML in, a checked Recipe out, and one clear message for each mistake."""

import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, ValidationError, field_validator
from pydantic_core import ErrorDetails

from roundsmith.errors import BadInput
from roundsmith.games import PACKAGES, game_named, game_names, is_game, package_of
from roundsmith.games.game import Game, Json
from roundsmith.games.models import RoundNumber, Strict, stage_model
from roundsmith.games.recipe import LAST_ROUND, Recipe
from roundsmith.textfile import read_text

LONGEST_RECIPE = 1_000_000
LARGEST_SEED = 2**53 - 1  # JavaScript reads a manifest's numbers exactly up to here.
MOST_REROLLS = 1_000_000
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.\n]*+\.++){101}", re.MULTILINE)
Place = tuple[int | str, ...]  # The keys and indexes that lead to a value.


class Wave(Strict):
    start: RoundNumber = Field(21, alias="from")
    shape: list[Annotated[int, Field(ge=0, le=1000)]] = Field([0, 1, 2, 3, 2, 1, 0], max_length=1000)

    @field_validator("shape")
    @classmethod
    def _rises(cls, shape: list[int]) -> list[int]:
        if not any(shape):
            raise ValueError("a shape needs a value above 0")
        return shape


class RecipeFile(Strict):
    name: str | None = Field(None, max_length=200)
    game: str
    generator: int = Field(ge=1)
    seed: int = Field(ge=0, le=LARGEST_SEED)
    pack_size: int = Field(100, ge=1, le=10_000)
    stages: list[Json] = Field(min_length=1, max_length=10_000)
    wave: Wave = Wave.model_validate({})
    reroll: dict[str, Annotated[int, Field(ge=0, le=MOST_REROLLS)]] = Field({})

    @field_validator("reroll")
    @classmethod
    def _by_round(cls, reroll: dict[str, int]) -> dict[str, int]:
        by_round: dict[int, int] = {}
        for key, times in reroll.items():
            if not (key.isdecimal() and len(key) < 20 and 1 <= int(key) <= LAST_ROUND):
                raise ValueError(f"{key!r} is not a round; write one round a line, as in 57 = 1")
            if by_round.setdefault(int(key), times) != times:
                raise ValueError(f"round {int(key)} is listed twice; keep one line")
        return {str(number): times for number, times in sorted(by_round.items()) if times}


def built_in(games: Iterable[str] = PACKAGES) -> dict[str, Traversable]:
    found = (file for game in games for file in files(package_of(game)).iterdir())
    return {file.name.removesuffix(".toml"): file for file in found if file.name.endswith(".toml")}


def recipe_text(name_or_path: str | PathLike[str]) -> str:
    recipes = built_in()
    if str(name_or_path).lower() not in recipes and not Path(name_or_path).is_file():
        recipes = built_in(game_names()) | recipes
    if isinstance(name_or_path, str) and name_or_path.lower() in recipes:
        return recipes[name_or_path.lower()].read_text(encoding="utf-8")
    if name_or_path != "-" and not Path(name_or_path).exists():
        advice = _nearest(str(name_or_path), list(recipes), "Built-in recipes")
        raise BadInput(f"There is no recipe file or built-in recipe named {name_or_path}. {advice}")
    return read_text(name_or_path, LONGEST_RECIPE)


def read_recipe(name_or_path: str | PathLike[str]) -> Recipe:
    text = recipe_text(name_or_path)
    if _DEEP_KEY.search(text):  # tomllib's time and memory grow with the square of a key's parts.
        raise BadInput(f"{name_or_path}: its tables are nested too deeply to be a recipe.")
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name_or_path} is not valid TOML: {error}. `roundsmith init` writes an example.") from None
    return check_recipe(data, str(name_or_path))


def check_recipe(data: Json, source: str) -> Recipe:
    """Check a recipe from a file or a manifest. `source` names it in messages."""
    try:
        return _checked(_plain(data))
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    except RecursionError:
        raise BadInput(f"{source}: its tables are nested too deeply to be a recipe.") from None


def _plain(value: Any, key: str = "") -> Any:
    """Keys and words in lower case, so that `Max-Tier` is `max_tier`. Only `name` is the user's own text."""
    if isinstance(value, dict):
        plain = {}
        for typed, inner in value.items():
            word = typed.strip().lower() if key == "reroll" else typed.strip().lower().replace("-", "_")
            if word in plain:
                raise BadInput(f"the key {word!r} is given twice, in two spellings. Keep one.")
            plain[word] = _plain(inner, word)
        return plain
    if isinstance(value, int) and value.bit_length() > 64:
        raise BadInput(f"{key}: the number is far too large.")
    if isinstance(value, list):
        return [_plain(item, key) for item in value]
    return value.strip().lower() if isinstance(value, str) and key != "name" else value


def _checked(data: Json) -> Recipe:
    name = data.get("game")
    if not isinstance(name, str):
        slip = get_close_matches("game", list(data), 1, 0.7) if name is None else []
        problem = f"unknown key {slip[0]!r}. Did you mean 'game'?" if slip else "it names no game."
        raise BadInput(f'{problem} Start the recipe with a line such as game = "{next(iter(PACKAGES))}".')
    if not is_game(name):
        raise BadInput(f"game: there is no game {name!r}. {_nearest(name, game_names(), 'Games')}")
    game, top = game_named(name), _validated(RecipeFile, data)
    _require_version(game, top["generator"], ())
    top["stages"] = [_checked_stage(game, top["generator"], at, stage) for at, stage in enumerate(top["stages"])]
    _require_order([stage["from"] for stage in top["stages"]])
    recipe = Recipe(**top)
    for number in recipe.reroll:
        if reason := game.why_no_reroll(recipe.spec(int(number)).params):
            raise BadInput(f"[reroll]: round {number} cannot be drawn again. {reason} Remove its line.")
    return recipe


def _checked_stage(game: Game, version: int, index: int, stage: Json) -> Json:
    place = ("stages", index)
    if type(own := stage.get("generator")) is int and own >= 1:
        _require_version(game, version := own, place)
    return _validated(stage_model(game.name, version), stage, place)


def _require_version(game: Game, version: int, place: Place) -> None:
    if version > game.generator:
        newest = f"this release's {game.generator}"
        raise BadInput(f"{_place(place)}generator = {version} is newer than {newest}. Upgrade it.")


def _require_order(starts: list[int]) -> None:
    if starts[0] != 1:
        raise BadInput(f"stages: the first stage has from = {starts[0]}; it must start at round 1.")
    for number, (before, start) in enumerate(pairwise(starts), 2):
        if start <= before:
            raise BadInput(f"stages: stage {number} has from = {start}; it must start after {before}.")


def _validated(model: type[BaseModel], table: Json, place: Place = ()) -> Json:
    """The table with its defaults filled in."""
    try:
        return model.model_validate(table).model_dump(mode="json", by_alias=True, exclude_none=True)
    except ValidationError as error:
        # A mistyped key is also a missing one, and the slip is the better message.
        first = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        raise BadInput(_explain(first, model, place)) from None


def _explain(detail: ErrorDetails, model: type[BaseModel], place: Place) -> str:
    path = place + detail["loc"]
    if detail["type"] == "extra_forbidden":
        if len(path) > 1 and path[-1] in RecipeFile.model_fields:
            return f"{_place(path[:-1])}{path[-1]!r} belongs at the top of the recipe, above the first [heading]."
        advice = _nearest(str(path[-1]), _keys_at(model, detail["loc"][:-1]), "Keys here")
        return f"{_place(path[:-1])}unknown key {path[-1]!r}. {advice}"
    if detail["type"] == "missing":
        return f"{_place(path[:-1])}the key {path[-1]!r} is missing. Add it; `roundsmith init` writes an example."
    if detail["type"] == "list_type" and path == ("stages",):
        return "stages: head each stage with [[stages]], in double brackets."
    problem = detail["msg"].removeprefix("Value error, ").replace("Input should", "it should").rstrip(".")
    given = "" if isinstance(detail["input"], dict) or path == ("stages",) else f" (found {detail['input']!r:.60})"
    return f"{_place(path)}{problem}{given}."


def _place(path: Place) -> str:
    words = [f"item {part + 1}" if isinstance(part, int) else part for part in path]
    if words[:1] == ["stages"] and len(words) > 1:
        words[:2] = [words[1].replace("item", "stage")]
    return ", ".join(words) + ": " if words else ""


def _keys_at(model: type[BaseModel], path: Place) -> list[str]:
    for part in path:
        if isinstance(part, str):
            kind = model.model_fields[part].annotation
            model = next(k for k in (*get_args(kind), kind) if isinstance(k, type) and issubclass(k, BaseModel))
    return [field.alias or name for name, field in model.model_fields.items()]


def _nearest(word: str, known: list[str], what: str) -> str:
    close = get_close_matches(word, known, 1)
    return f"Did you mean {close[0]!r}?" if close else f"{what}: {', '.join(known)}."
