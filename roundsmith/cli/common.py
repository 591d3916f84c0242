"""Arguments and output that commands share."""

import json
from enum import StrEnum
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

DEFAULT_RECIPE = "tigerdocu"


class Lang(StrEnum):
    en = "en"
    ko = "ko"


RecipeArgument = Annotated[
    str, typer.Argument(help="A TOML file, or a built-in name: tigerdocu, baseball, doodlespot.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
LangOption = Annotated[Lang, typer.Option("--lang", case_sensitive=False, help="The language of hints.")]


def report(as_json: bool, data: object, text: str) -> None:
    """Print a result. ANSI colours in `text` are kept on a terminal and dropped elsewhere; nothing else is markup."""
    if as_json:
        print(json.dumps(data, ensure_ascii=False), flush=True)
    else:
        Console(soft_wrap=True).print(Text.from_ansi(text.rstrip("\n")))


def note(text: str) -> None:
    """Say something on standard error."""
    Console(stderr=True, soft_wrap=True).print(Text(text))
