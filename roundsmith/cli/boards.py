"""Commands for puzzles that people wrote themselves: grade, hint, repair."""

import typer

commands = typer.Typer()
