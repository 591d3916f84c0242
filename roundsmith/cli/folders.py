"""Commands on exported folders, with no database: verify, diff, schema."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from roundsmith import load_recipe
from roundsmith.cli.common import AsJson, Jobs, game_called, report
from roundsmith.games import PACKAGES
from roundsmith.games.plural import counted

commands = typer.Typer()
PackFolder = Annotated[Path, typer.Argument(help="A folder that `build` wrote.")]
Avoid = Annotated[
    list[str] | None, typer.Option(metavar="DIR", help="A pack folder whose rounds count as taken; may be repeated.")
]


@commands.command()
def verify(
    folder: Annotated[list[Path], typer.Argument(help="Folders that `build` wrote. No two may share a round.")],
    regenerate: Annotated[bool, typer.Option("--regenerate", help="Also make every round again and compare.")] = False,
    recipe: Annotated[str | None, typer.Option(help="Also require that this recipe makes the folder.")] = None,
    avoid: Avoid = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Check exported packs: hashes, rules, repeats and a hint-only solve."""
    from roundsmith.cli.progress import Meter
    from roundsmith.packs.folder import Folder
    from roundsmith.packs.repeats import open_avoided
    from roundsmith.pipeline import verify as verifying
    from roundsmith.pipeline.pool import Pool, job_count
    from roundsmith.settings import read_settings

    folders = [Folder.open(path) for path in {path.resolve(): path for path in folder}.values()]
    avoided = open_avoided([*map(Path, avoid or ())], folder)
    checks = verifying.Checks(regenerate, load_recipe(recipe) if recipe else None, avoided)
    total, packs = sum(len(each.rounds) for each in folders), sum(len(each.packs) for each in folders)
    with closing(Pool(job_count(jobs), read_settings().round_seconds)) as pool, Meter() as meter:
        faults = verifying.verify(folders, pool, lambda done: meter.show("verifying", done, total), checks)
    notes = [f"{each.path / name} is not in the manifest" for each in folders for name in each.unlisted_files()]
    lines = [f"{fault['folder']}: " * (len(folders) > 1) + verifying.describe(fault) for fault in faults]
    lines += [f"note: {note}, so it was not checked" for note in notes]
    lines.append(f"{counted(total, 'round')} in {counted(packs, 'pack')}: {counted(len(faults), 'fault')}.")
    data = {"ok": not faults, "rounds": total, "packs": packs, "faults": faults, "notes": notes}
    report(as_json, data, "\n".join(lines))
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
