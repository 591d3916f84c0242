"""The serve and report commands."""

import typer

commands = typer.Typer()
