"""The export step: write validated boards into a pack folder."""

import socket
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext
from dataclasses import asdict
from pathlib import Path

from roundsmith.db import boards, runs
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.db.runs import RunRow
from roundsmith.errors import BadInput, RoundsmithError
from roundsmith.failures import Cause, Explained, Failure
from roundsmith.games.messages import Translation
from roundsmith.games.recipe import Recipe
from roundsmith.packs.repeats import open_avoided
from roundsmith.packs.spool import Spool
from roundsmith.packs.staging import is_locked, lock
from roundsmith.packs.write import Export, write_spool
from roundsmith.pipeline.fingerprint import fingerprint
from roundsmith.pipeline.task import Outcome, Task
from roundsmith.rounds import Rounds

_BATCH = 1000
_READ_AHEAD_SECONDS = 0.25  # The command must get back to its lease and its chunks.


def under_root(root: Path, name: str, flag: str = "--out") -> Path:
    """Where the scheduler exports a detached run. Links are followed, so none leads out of the root."""
    path = (root / name).resolve()
    if Path(name).is_absolute() or root.resolve() not in path.parents:
        raise BadInput(
            f"{flag} {name} is not a name under the scheduler's ROUNDSMITH_EXPORT_ROOT. "
            "With --detach, give one such as spring/queens."
        )
    return path


def export(task: Task) -> Outcome:
    wanted = _wanted(task)
    with nullcontext(task.spool) if task.spool else closing(Spool(wanted.path, wanted.recipe.game)) as spool:
        for numbers in _batches(task.rounds, spool.count, len(task.rounds)):
            task.heartbeat()
            spool.add(_validated(task.db, wanted.recipe, numbers))
        _wait_for_folder(task, wanted.path)
        written = write_spool(wanted, spool, task.heartbeat)
    where = {"run_id": task.run.id, "host": socket.gethostname(), "folder": str(wanted.path)}
    return Outcome(export=where | asdict(written))


def read_ahead(db: Database, run: RunRow, spool: Spool) -> bool:
    """Spool some of the rounds that are through validation, so that the export has less to do. True if more wait."""
    recipe, deadline = Recipe(**run.recipe), time.monotonic() + _READ_AHEAD_SECONDS
    try:
        for batch in _batches(Rounds.stored(run.rounds), spool.count, db.read(runs.rounds_validated, run)):
            spool.add(_validated(db, recipe, batch))
            if time.monotonic() > deadline:
                return True
    except DatabaseTrouble:
        raise
    except RoundsmithError:
        pass  # The export step will meet the same, and fail the run with it.
    return False


def _batches(rounds: Rounds, start: int, stop: int) -> Iterator[list[int]]:
    """The rounds from the `start`th to before the `stop`th."""
    spans = []
    for span in rounds.spans:
        spans.append(span[max(start, 0) : max(stop, 0)])
        start, stop = start - len(span), stop - len(span)
    return Rounds(spans).batches(_BATCH)


def _wanted(task: Task) -> Export:
    options, root = task.options, task.db.settings.export_root
    assert options.out is not None
    if task.attached:
        path, avoid = Path(options.out), [*map(Path, options.avoid)]
    elif options.detached:
        path, avoid = under_root(root, options.out), [under_root(root, name, "--avoid") for name in options.avoid]
    else:  # A run whose command has died is finished under its number: its own folder is on another machine.
        path, avoid = under_root(root, f"run-{task.run.id}"), [*map(Path, options.avoid)]
    recipe, translations = Recipe(**task.run.recipe), [*map(Translation.from_json, options.translations.values())]
    avoided = open_avoided(avoid, [path])
    return Export(path, recipe, task.rounds, options.force, options.attachments, avoided, translations)


def _wait_for_folder(task: Task, path: Path) -> None:
    if is_locked(path):
        task.db.write(runs.note_waiting, task.run.id, f"Waiting for another export, which holds {path}.")
        with lock(path, task.heartbeat):
            task.db.write(runs.note_waiting, task.run.id, None)


def _validated(db: Database, recipe: Recipe, numbers: list[int]) -> list[str]:
    """The gate: each round's JSON, if all have passed validation as they are now."""
    keys = [recipe.spec(number).key for number in numbers]
    passed, texts = db.read(boards.passed, keys, fingerprint()), []
    for number, key in zip(numbers, keys, strict=True):
        checked, content = passed.get(key, (None, None))
        if content is None or checked != content.hash_under(key):
            raise _refusal(number, is_stored=bool(db.read(boards.stored_keys, [key])))
        texts.append(content.entry)
    return texts


def _refusal(number: int, is_stored: bool) -> Explained:
    state, cause = ("passed validation", Cause.NOT_VALIDATED) if is_stored else ("been generated", Cause.NOT_GENERATED)
    return Explained(f"round {number} has not {state}, so nothing was exported.", Failure(cause))
