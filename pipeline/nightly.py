"""The nightly's two steps: audit every stored board, then inspect the exported folders."""

import json
import socket
from pathlib import Path

from roundsmith.db import boards, exports
from roundsmith.db.boards import BoardRow
from roundsmith.errors import BadInput
from roundsmith.games.spec import Spec
from roundsmith.packs.folder import Folder
from roundsmith.packs.manifest import MANIFEST
from roundsmith.packs.staging import STAGING
from roundsmith.pipeline.task import Outcome, Task
from roundsmith.pipeline.validate import play
from roundsmith.pipeline.verify import describe, verify


def audit(task: Task) -> Outcome:
    """Play every board again. Each is also made again, once in every `rotation` nightlies."""
    rotation, turn = task.options.rotation, task.options.turn
    due, faults = [], []
    for span in task.rounds.spans:
        for row in task.db.read(boards.by_id, span[0], span[-1]):
            if spec := _spec_of(row):
                due.append((spec, row))
            else:
                faults.append(f"round {row.round} of {row.game}: the inputs of board {row.id} do not match its key")
    return play(task, due, faults, remake={row.id for _, row in due if (row.id - 1) % rotation == turn % rotation})


def _spec_of(row: BoardRow) -> Spec | None:
    try:
        spec = Spec(row.game, row.generator, row.seed, row.round, json.loads(row.params), row.reroll)
    except ValueError:
        return None
    return spec if spec.key == row.key else None


def inspect(task: Task) -> Outcome:
    """Verify the folders under the export root and, for `validate --all`, those exported from this machine."""
    manifests = set(task.db.settings.export_root.resolve().rglob(MANIFEST))
    if task.attached:
        manifests |= {Path(folder, MANIFEST) for folder in task.db.read(exports.folders_on, socket.gethostname())}
    folders = [path.parent for path in sorted(manifests) if path.exists() and path.parent.name != STAGING]
    return Outcome(faults=[fault for path in folders for fault in _folder_faults(task, path)])


def _folder_faults(task: Task, path: Path) -> list[str]:
    try:
        folder = Folder.open(path)
        faults = verify(folder, task.pool, False, lambda done: task.heartbeat())
        if faults and (newer := Folder.open(path)) != folder:  # An export replaced packs while they were being read.
            faults = verify(newer, task.pool, False, lambda done: task.heartbeat())
    except BadInput as error:
        return [str(error)]
    return [f"{path}: {describe(fault)}" for fault in faults]
