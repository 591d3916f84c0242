"""Changing a recipe's file, with its comments and layout kept."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Item

from roundsmith.errors import BadInput
from roundsmith.games import game_named
from roundsmith.games.game import Json
from roundsmith.games.recipe import Recipe
from roundsmith.packs.folder import Folder
from roundsmith.recipe_check import plain_key, round_of
from roundsmith.recipe_file import LONGEST_RECIPE, built_in, pack_folder, parse_recipe, read_recipe, recipe_text
from roundsmith.rounds import Rounds

Lines = Mapping[int, Any]  # A table's new values, by round.
MOST_LINES = 20_000  # That one command writes.
_PLACEHOLDER = "the_new_lines_go_here"


def starting_text(source: str, seed: int) -> str:
    """A built-in recipe, a file or a pack folder's recipe as TOML, with this seed."""
    if pack_folder(source):
        keys = read_recipe(source).to_json() | {"seed": seed}
        return tomlkit.dumps({key: value for key, value in keys.items() if value not in (None, {})})
    text = recipe_text(source)
    parse_recipe(text, source)
    document = tomlkit.parse(text)
    document[next(key for key in document if plain_key(key) == "seed")] = seed
    return document.as_string()


def reroll(name: str, rounds: Rounds, times: int) -> dict[int, int]:
    """Raise these rounds' counts, and give the new ones."""
    recipe = _editable(name, rounds)
    for number in rounds:
        if reason := game_named(recipe.game).why_no_reroll(recipe.spec(number).params):
            raise BadInput(f"Round {number} cannot be drawn again. {reason} Nothing was changed.")
    counts = {number: recipe.reroll.get(str(number), 0) + times for number in rounds}
    _write(Path(name), recipe, {"reroll": counts})
    return counts


def pin(name: str, folder: Folder, rounds: Rounds, first: int | None) -> dict[int, int]:
    """Write the folder's boards into the recipe, at their own rounds or from `first` on.

    Gives each board's new round, by its old one.
    """
    recipe = _editable(name, rounds)
    game = game_named(recipe.game)
    if folder.recipe.game != recipe.game:
        raise BadInput(f"{folder.path} holds packs of {folder.recipe.game}, and {name} is for {recipe.game}.")
    if missing := Rounds.of(number for number in rounds if number not in folder.rounds):
        raise BadInput(f"{folder.path} lacks rounds {missing.brief()}. It holds {folder.rounds.brief()}.")
    places = dict(zip(rounds, rounds if first is None else range(first, first + len(rounds)), strict=True))
    boards: dict[int, str] = {}
    board_keys: dict[int, Json] = {}
    for entry in folder.entries(rounds):
        place = places[entry["round"]]
        boards[place], keys = game.write_board(entry)
        board_keys[place] = {"generator": folder.recipe.spec(entry["round"]).generator} | keys
    _write(Path(name), recipe, {"boards": boards, "board_keys": board_keys})
    return places


def doubled(name: str, places: dict[int, int], folder: Folder) -> Rounds:
    """The old rounds that still give a board which `pin` has put at another."""
    recipe = read_recipe(name)
    return Rounds.of(
        old
        for old in sorted(places.keys() - set(places.values()))
        if recipe.spec(old) == folder.recipe.spec(old) or recipe.boards.get(str(old)) == recipe.boards[str(places[old])]
    )


def _editable(name: str, rounds: Rounds) -> Recipe:
    recipe = read_recipe(name)
    if pack_folder(name) or name.lower() in built_in() or not Path(name).is_file():
        copy = f"roundsmith init {name} --seed {recipe.seed} --out recipe.toml"
        raise BadInput(f"{name} is not a recipe file that can be edited. `{copy}` writes one with the same rounds.")
    if len(rounds) > MOST_LINES:
        raise BadInput(f"{len(rounds):,} rounds are more than the limit of {MOST_LINES:,} for one edit.")
    return recipe


def _write(path: Path, recipe: Recipe, tables: Mapping[str, Lines]) -> None:
    """The file is replaced whole, and only by a recipe that reads."""
    path, before = path.resolve(), path.read_bytes()
    text = recipe_text(path)
    for name, lines in tables.items():
        text = _with_lines(text, name, lines, recipe.calendar["start"] if recipe.calendar else None)
    if len(text) > LONGEST_RECIPE:
        raise BadInput(f"The recipe would pass the limit of {LONGEST_RECIPE:,} characters. Nothing was changed.")
    parse_recipe(text, f"Nothing was changed, since the edit would break {path.name}")
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8", newline="\r\n" if b"\r\n" in before else "\n")
    shutil.copymode(path, draft)
    draft.replace(path)


def _with_lines(text: str, name: str, lines: Lines, start: str | None) -> str:
    """tomlkit takes quadratic time to add many keys, so it adds one, and the new lines are written in its place."""
    document = tomlkit.parse(text)
    heading = next((key for key in document if plain_key(key) == name), None)
    table: Any = tomlkit.table() if heading is None else document[heading]
    typed, new = {round_of(key, start): key for key in table}, []
    for number, value in lines.items():
        if number not in typed:
            new.append(f"{number} = {_item(value).as_string()}")
        elif table[typed[number]] != value:
            table[typed[number]] = _item(value)
    if not new:
        return document.as_string()
    table[_PLACEHOLDER] = 0
    if heading is None:
        document[name] = table
    before, _, after = document.as_string().partition(f"{_PLACEHOLDER} = 0")
    between = ", " if isinstance(table, InlineTable) else "\n" + before.rpartition("\n")[2]
    return before + between.join(new) + after


def _item(value: Any) -> Item:
    if not isinstance(value, dict):
        return tomlkit.string(value) if isinstance(value, str) else tomlkit.integer(value)
    table = tomlkit.inline_table()
    table.update(value)
    return table
