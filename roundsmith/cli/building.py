"""The main job and its steps: build, generate, validate, export."""

import typer

commands = typer.Typer()
