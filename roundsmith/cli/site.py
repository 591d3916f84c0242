"""The site command."""

import typer

commands = typer.Typer()
