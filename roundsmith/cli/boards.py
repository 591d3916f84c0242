"""Commands for puzzles that people wrote themselves: grade, hint, repair."""

from collections.abc import Iterator
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, LangOption, game_called, report
from roundsmith.errors import BadInput, Failed
from roundsmith.games import game_named, game_names
from roundsmith.games.game import Answer, Question
from roundsmith.language_file import load_language
from roundsmith.textfile import read_text

LONGEST_FILE = 16_000_000  # Characters: about 50,000 boards of 13x13.

commands = typer.Typer()

BoardFile = Annotated[
    str, typer.Argument(help="A grid, a puzz.link address, a pack or JSON Lines of boards; - is standard input.")
]


@commands.command()
def grade(file: BoardFile, as_json: AsJson = False) -> None:
    """Count a Queens board's solutions and say how hard it is."""
    from roundsmith.games.queens.answers import grade as grading

    for answer in grading.grade(read_text(file, LONGEST_FILE)):
        report(as_json, answer.data, answer.text)


@commands.command()
def hint(
    file: Annotated[str, typer.Argument(help="A Queens board or a number baseball history; - is standard input.")],
    every_step: Annotated[bool, typer.Option("--all", help="Explain every step to the end.")] = False,
    marks: Annotated[str | None, typer.Option(metavar="FILE", help="The player's tigers and crosses.")] = None,
    lang: LangOption = "en",
    game: Annotated[str | None, typer.Option(help="Say which game the file is, as a recipe would.")] = None,
    as_json: AsJson = False,
) -> None:
    """Explain the next step of a puzzle."""
    if file == marks == "-":
        raise BadInput("Standard input can hold the puzzle or the marks, but not both.")
    text = read_text(file, LONGEST_FILE)
    question = Question(
        text, None if marks is None else read_text(marks, LONGEST_FILE), every_step, load_language(lang)
    )
    for answer in game_called(game).explain(question) if game else _explain(question):
        report(as_json, answer.data, answer.text)


@commands.command()
def repair(
    file: BoardFile,
    max_tier: Annotated[int, typer.Option(min=2, max=9, help="The hardest technique that the board may need.")] = 9,
    as_json: AsJson = False,
) -> None:
    """Move a few cells of a Queens board, so that it has one solution that logic reaches."""
    from roundsmith.games.queens.answers import repair as repairing

    failures = 0
    for answer in repairing.repair(read_text(file, LONGEST_FILE), max_tier):
        report(as_json, answer.data, answer.text)
        failures += answer.data["regions"] is None
    if failures:
        raise Failed(f"Boards that could not be repaired: {failures}.")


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
