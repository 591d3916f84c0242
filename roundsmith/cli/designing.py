"""Commands for working on a recipe, with no database: init, show, bench."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from roundsmith import load_recipe
from roundsmith.cli.common import (
    DEFAULT_RECIPE,
    DEFAULT_ROUNDS,
    AsJson,
    LangOption,
    RecipeArgument,
    RoundsOption,
    plain_table,
    report,
)
from roundsmith.errors import BadInput
from roundsmith.games import game_named
from roundsmith.games.game import Entry, Game, View
from roundsmith.language_file import load_language
from roundsmith.rounds import Rounds

commands = typer.Typer()


@commands.command()
def init(
    recipe: Annotated[
        str, typer.Argument(help="The built-in recipe to start from, or a new .toml file.")
    ] = DEFAULT_RECIPE,
    out: Annotated[Path | None, typer.Option(help="The file to write. Default: recipe.toml.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a commented recipe to edit."""
    from roundsmith.recipe_file import recipe_text

    if out is None and recipe.lower().endswith(".toml"):
        recipe, out = DEFAULT_RECIPE, Path(recipe)
    out = out or Path("recipe.toml")
    if out.exists():
        raise BadInput(f"{out} exists already. Name another file with --out.")
    _write(out, recipe_text(recipe).encode())
    report(as_json, {"file": str(out)}, f"Wrote {out}. Edit it, then run `roundsmith build {out} --rounds 1-300`.")


@commands.command()
def show(
    recipe: RecipeArgument = DEFAULT_RECIPE,
    number: Annotated[int, typer.Option("--round", help="Which round.")] = 1,
    answers: Annotated[bool, typer.Option("--solution", "--answers", help="Draw the answer.")] = False,
    hint: Annotated[int | None, typer.Option(min=1, help="Draw this hint of the round's trail.")] = None,
    card: Annotated[int | None, typer.Option(min=1, help="Draw only this card of the hint.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write a .svg or .png file instead.")] = None,
    link: Annotated[bool, typer.Option("--link", help="Print a puzz.link address instead.")] = False,
    lang: LangOption = "en",
    as_json: AsJson = False,
) -> None:
    """Make one round and draw it."""
    loaded = load_recipe(recipe)
    game, entry = game_named(loaded.game), loaded.make(number)
    views = _views(game, entry, View(answers, language=load_language(lang)), hint, card)
    if link:
        report(as_json, {"link": game.link(entry)}, game.link(entry))
    elif out:
        files = [str(path) for path in _write_pictures(game, entry, views, out)]
        report(as_json, {"files": files}, "\n".join(f"Wrote {file}" for file in files))
    else:
        data = game.trail(entry, load_language(lang))[hint - 1] if hint else entry
        report(as_json, data, "\n\n".join(game.sketch(entry, view) for view in views))


@commands.command()
def bench(
    recipe: RecipeArgument = DEFAULT_RECIPE, rounds: RoundsOption = DEFAULT_ROUNDS, as_json: AsJson = False
) -> None:
    """CPU time per board and per stage, for each size."""
    from roundsmith.cli.progress import Meter
    from roundsmith.pipeline import bench as timing

    loaded, numbers = load_recipe(recipe), Rounds.parse(rounds)
    with Meter() as meter:
        rows = timing.bench(loaded, numbers, lambda done: meter.show("timing", done, len(numbers)))
    report(as_json, {"game": loaded.game, "sizes": rows}, _bench_text(rows))


def _views(game: Game, entry: Entry, view: View, hint: int | None, card: int | None) -> list[View]:
    if hint is None:
        if card:
            raise BadInput("--card picks one card of a hint. Add --hint.")
        return [view]
    trail = game.trail(entry, view.language)
    if hint > len(trail):
        raise BadInput(f"--hint {hint}: this round's trail ends at hint {len(trail)}.")
    cards = len(trail[hint - 1]["cards"])
    if card and card > cards:
        raise BadInput(f"--card {card}: hint {hint} ends at card {cards}.")
    return [replace(view, step=hint - 1, card=index) for index in ([card - 1] if card else range(cards))]


def _write_pictures(game: Game, entry: Entry, views: list[View], out: Path) -> Iterator[Path]:
    from roundsmith.packs.attachments import picture_files

    if (suffix := out.suffix.lower()[1:]) not in ("svg", "png"):
        raise BadInput(f"--out {out}: name a file that ends in .svg or .png.")
    for view in views:
        pictures = picture_files(game, entry, view, suffix)
        for name, data in pictures.items():
            path = out.with_stem(
                out.stem + f"-card{view.card + 1}" * (len(views) > 1) + f"-{name}" * (len(pictures) > 1)
            )
            _write(path, data)
            yield path


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Name another file with --out.") from None


def _bench_text(rows: list[dict[str, Any]]) -> str:
    def table(title: str, columns: list[dict[str, Any]]) -> str:
        names = list(dict.fromkeys(name for values in columns for name in values))
        cells = (
            [row["size"] or "-", *(values.get(n, 0) for n in names)] for row, values in zip(rows, columns, strict=True)
        )
        return f"{title}\n{plain_table(['size', *names], cells)}"

    totals = ("mean", "median", "slowest", "validate")
    return "\n\n".join(
        [
            table(
                "CPU ms a board", [{"boards": r["boards"]} | {name: r[f"{name}_ms"] for name in totals} for r in rows]
            ),
            table("CPU ms a board, by stage", [row["stages_ms"] for row in rows]),
            table("Repairs and rejections a board", [{"repairs": row["repairs"]} | row["rejections"] for row in rows]),
        ]
    )
