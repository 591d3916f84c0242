"""Commands on exported folders, with no database: verify, diff, schema."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, Jobs, game_called, report
from roundsmith.games import PACKAGES
from roundsmith.games.plural import counted

commands = typer.Typer()
PackFolder = Annotated[Path, typer.Argument(help="A folder that `build` wrote.")]


@commands.command()
def verify(
    folder: PackFolder,
    regenerate: Annotated[bool, typer.Option("--regenerate", help="Also make every round again and compare.")] = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Check exported packs: hashes, rules, repeats and a hint-only solve."""
    from roundsmith.cli.progress import Meter
    from roundsmith.packs.folder import Folder
    from roundsmith.pipeline import verify as checks
    from roundsmith.pipeline.pool import Pool, usable_cores
    from roundsmith.settings import read_settings

    packs = Folder.open(folder)
    total = len(packs.rounds)
    with closing(Pool(jobs or usable_cores(), read_settings().round_seconds)) as pool, Meter() as meter:
        faults = checks.verify(packs, pool, regenerate, lambda done: meter.show("verifying", done, total))
    ending = f"{counted(total, 'round')} in {counted(len(packs.packs), 'pack')}: {counted(len(faults), 'fault')}."
    data = {"ok": not faults, "rounds": total, "packs": len(packs.packs), "faults": faults}
    report(as_json, data, "\n".join([*map(checks.describe, faults), ending]))
    raise typer.Exit(1 if faults else 0)


@commands.command()
def diff(
    old: PackFolder,
    new: PackFolder,
    check: Annotated[bool, typer.Option("--check", help="Exit 1 unless rounds were only added.")] = False,
    as_json: AsJson = False,
) -> None:
    """Which rounds were added, removed or changed."""
    from roundsmith.packs.changes import compare
    from roundsmith.packs.folder import Folder

    found = compare(Folder.open(old), Folder.open(new))
    kinds = {"added": found.added, "removed": found.removed, "changed": found.changed}
    lines = [f"{kind}: {rounds} ({counted(len(rounds), 'round')})" for kind, rounds in kinds.items() if rounds]
    if found.later:
        lines.append(
            f"The recipes also differ outside the old packs, from round {found.later}: devices may have made it."
        )
    data = {kind: list(rounds) for kind, rounds in kinds.items()} | {"later": found.later}
    report(as_json, data, "\n".join(lines) or "No differences.")
    raise typer.Exit(1 if check and (found.removed or found.changed or found.later) else 0)


@commands.command()
def schema(game: Annotated[str, typer.Argument(help=", ".join(PACKAGES))]) -> None:
    """Print the JSON Schema of a game's packs."""
    from roundsmith.packs.schema import pack_schema

    print(json.dumps(pack_schema(game_called(game).name), indent=2))
