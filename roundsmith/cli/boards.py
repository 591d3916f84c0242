"""Commands for puzzles that people wrote themselves: grade, hint, repair."""

import mimetypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, LangOption, game_called, report
from roundsmith.errors import BadInput, Failed
from roundsmith.games import game_named, game_names
from roundsmith.games.game import Answer, Progress, Question
from roundsmith.language_file import load_language
from roundsmith.textfile import read_text

LONGEST_FILE = 16_000_000  # Characters: about 50,000 boards of 13x13.
LARGE_FILE = 200_000  # Characters. A longer one takes long enough to need progress.

commands = typer.Typer()

BoardFile = Annotated[str, typer.Argument(help="A grid, a link, a pack, or a board a line; - is standard input.")]
Stars = Annotated[int | None, typer.Option(min=1, max=6, help="Stars in each row. Default: as the file says, or 1.")]


@commands.command()
def grade(file: BoardFile, stars: Stars = None, as_json: AsJson = False) -> None:
    """Count a Queens or Star Battle board's solutions and say how hard it is."""
    from roundsmith.games.regions.answers import grade as grading

    text = _puzzle_text(file)
    with _progress(text) as progress:
        for answer in grading.grade(text, stars, progress):
            report(as_json, answer.data, answer.text)


@commands.command()
def hint(
    file: Annotated[str, typer.Argument(help="A board or a number baseball history; - is standard input.")],
    every_step: Annotated[bool, typer.Option("--all", help="Explain every step to the end.")] = False,
    marks: Annotated[str | None, typer.Option(metavar="FILE", help="The player's tigers and crosses.")] = None,
    lang: LangOption = "en",
    game: Annotated[str | None, typer.Option(help="Say which game the file is, as a recipe would.")] = None,
    stars: Stars = None,
    as_json: AsJson = False,
) -> None:
    """Explain the next step of a puzzle."""
    if file == marks == "-":
        raise BadInput("Standard input can hold the puzzle or the marks, but not both.")
    text, played = _puzzle_text(file), None if marks is None else read_text(marks, LONGEST_FILE)
    with _progress(text) as progress:
        question = Question(text, played, every_step, load_language(lang), stars, progress)
        for answer in game_called(game).explain(question) if game else _explain(question):
            report(as_json, answer.data, answer.text)


@commands.command()
def repair(
    file: BoardFile,
    max_tier: Annotated[int, typer.Option(min=2, max=9, help="The hardest technique that the board may need.")] = 9,
    keep: Annotated[str, typer.Option(metavar="LETTERS", help="Leave these regions as drawn, as in AC.")] = "",
    as_json: AsJson = False,
) -> None:
    """Move a few cells of a Queens board, so that it has one solution that logic reaches."""
    from roundsmith.games.queens.repairing import answer as repairing

    failures = 0
    for answer in repairing.repair(_puzzle_text(file), max_tier, keep):
        report(as_json, answer.data, answer.text)
        failures += answer.data["regions"] is None
    if failures:
        raise Failed(f"Boards that could not be repaired: {failures}.")


def _puzzle_text(file: str) -> str:
    kind = mimetypes.guess_type(file)[0] or ""
    if kind.startswith("image/") or kind == "application/pdf":
        raise BadInput(f"{file} is a picture, which cannot be read. Type the board as rows of letters, one a region.")
    return read_text(file, LONGEST_FILE)


@contextmanager
def _progress(text: str) -> Iterator[Progress | None]:
    if len(text) <= LARGE_FILE:
        yield None
        return
    from roundsmith.cli.progress import Meter

    with Meter(bar=not sys.stdout.isatty()) as meter:  # A bar would overwrite the answers.
        meter.show("reading lines", 0, text.count("\n") + 1)
        yield meter.show


def _explain(question: Question) -> Iterator[Answer]:
    """By the first game that recognises the text. If none does, the first game says what is wrong with it."""
    if known := next((game for game in map(game_named, game_names()) if game.recognises(question.text)), None):
        yield from known.explain(question)
        return
    first = game_named(game_names()[0])
    try:
        yield from first.explain(question)
    except BadInput as error:
        raise BadInput(f"{error} It was read as {first.title}; --game names another game.") from None
