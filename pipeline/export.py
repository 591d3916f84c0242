"""The export step: write validated boards into a pack folder."""

import socket
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from roundsmith.db import boards
from roundsmith.db.database import Database
from roundsmith.errors import BadInput, Failed
from roundsmith.games.recipe import Recipe
from roundsmith.packs.write import Export, write_packs
from roundsmith.pipeline.task import Outcome, Task
from roundsmith.pipeline.validate import has_passed
from roundsmith.rounds import Rounds

_BATCH = 500


def under_root(root: Path, name: str) -> Path:
    """Where the scheduler exports a detached run. Links are followed, so none leads out of the root."""
    path = (root / name).resolve()
    if Path(name).is_absolute() or root.resolve() not in path.parents:
        raise BadInput(
            f"--out {name} is not a name under the scheduler's ROUNDSMITH_EXPORT_ROOT. "
            "With --detach, give one such as spring/queens."
        )
    return path


def export(task: Task) -> Outcome:
    options, recipe = task.options, Recipe(**task.run.recipe)
    if task.attached:
        path = Path(str(options.out))
    else:
        # A run whose command has died is finished under its number: its own folder is on another machine.
        name = str(options.out) if options.detached else f"run-{task.run.id}"
        path = under_root(task.db.settings.export_root, name)
    wanted = Export(path, recipe, task.rounds, options.force, options.attachments)
    written = write_packs(wanted, _validated(task.db, recipe, task.rounds), task.heartbeat)
    return Outcome(export={"run_id": task.run.id, "host": socket.gethostname(), "folder": str(path), **asdict(written)})


def _validated(db: Database, recipe: Recipe, rounds: Rounds) -> Iterator[str]:
    for numbers in rounds.batches(_BATCH):
        keys = [recipe.spec(number).key for number in numbers]
        rows = db.read(boards.by_key, keys)
        for number, key in zip(numbers, keys, strict=True):
            if key not in rows or not has_passed(rows[key]):
                state, command = ("passed validation", "validate") if key in rows else ("been generated", "build")
                raise Failed(f"round {number} has not {state}, so nothing was exported. Run `roundsmith {command}`.")
            yield rows[key].entry
