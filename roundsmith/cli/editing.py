"""Commands that write a recipe's file: init, pin, reroll."""

from pathlib import Path
from secrets import randbelow
from shlex import quote
from typing import Annotated

import typer

from roundsmith import load_recipe
from roundsmith.cli.common import AsJson, DatesOption, chosen_rounds, report, write_file
from roundsmith.errors import BadInput
from roundsmith.games.plural import counted
from roundsmith.rounds import Rounds

STARTING_RECIPE = "queens"
SEEDS = 10**12  # Enough that two products never draw the same.

commands = typer.Typer()
RecipeFile = Annotated[str, typer.Argument(help="The recipe's TOML file.")]
Chosen = Annotated[str | None, typer.Option("--rounds", help="Which rounds: 7, 1-300 or 1-50,120-130.")]


@commands.command()
def init(
    recipe: Annotated[
        str, typer.Argument(help="A built-in recipe or a pack folder to start from, or a new .toml file.")
    ] = STARTING_RECIPE,
    out: Annotated[Path | None, typer.Option(help="The file to write. Default: recipe.toml.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53 - 1, help="Default: a fresh one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a commented recipe to edit."""
    from roundsmith.recipe_edit import starting_text

    if out is None and recipe.lower().endswith(".toml"):
        recipe, out = STARTING_RECIPE, Path(recipe)
    out, seed = out or Path("recipe.toml"), randbelow(SEEDS) if seed is None else seed
    if out.exists():
        raise BadInput(f"{out} exists already. Name another file with --out.")
    write_file(out, starting_text(recipe, seed).encode())
    text = f"Wrote {out}, with seed {seed}. Edit it, then run `roundsmith build {quote(str(out))} --rounds 1-300`."
    if load_recipe(out).boards:
        text += " It has its source's [boards], which no seed changes."
    report(as_json, {"file": str(out), "seed": seed}, text)


@commands.command()
def pin(
    recipe: RecipeFile,
    source: Annotated[Path, typer.Option("--from", metavar="DIR", help="The pack folder that holds the boards.")],
    rounds: Chosen = None,
    dates: DatesOption = None,
    at: Annotated[str | None, typer.Option(help="Put them at this round or date, and those after it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write shipped boards into the recipe, so that no edit to a stage replaces them. Default: all of them."""
    from roundsmith import recipe_edit
    from roundsmith.packs.folder import Folder

    folder = Folder.open(source)
    chosen = chosen_rounds(folder.recipe, rounds, dates) if rounds or dates else folder.rounds
    places = recipe_edit.pin(recipe, folder, chosen, None if at is None else _first_place(recipe, at))
    pinned = Rounds.of(places.values())
    text = f"Pinned {counted(len(pinned), 'board')} in {recipe}, at {pinned.brief()}."
    if doubled := recipe_edit.doubled(recipe, places, folder):
        text += f" The same boards are still at {doubled.brief()}. Pin others there, or "
        if any(map(load_recipe(recipe).is_given, doubled)):
            text += "remove their lines from [boards] and [board_keys], and "
        text += f"draw them again:\n  roundsmith reroll {quote(recipe)} --rounds {doubled.argument()}"
    report(as_json, {"file": recipe, "rounds": list(pinned)}, text)


@commands.command()
def reroll(
    recipe: RecipeFile,
    rounds: Chosen = None,
    dates: DatesOption = None,
    by: Annotated[int, typer.Option(min=1, help="How much to raise each round's count.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Make the recipe draw these rounds again."""
    from roundsmith import recipe_edit

    if not (rounds or dates):
        raise BadInput("Say which rounds to draw again, as in --rounds 57,112.")
    chosen = chosen_rounds(load_recipe(recipe), rounds, dates)
    counts = recipe_edit.reroll(recipe, chosen, by)
    text = (
        f"{recipe} now draws {counted(len(chosen), 'round')} again: {chosen.brief()}. "
        "Build it again; a folder that holds them needs --force."
    )
    report(as_json, {"file": recipe, "reroll": counts}, text)


def _first_place(recipe: str, at: str) -> int:
    first, *others = Rounds.parse(at) if at.isdecimal() else Rounds.on(at, load_recipe(recipe))
    if others:
        raise BadInput("--at takes one round or one date.")
    return first
