"""The generate step: make the chunk's rounds that the database lacks."""

import json
from typing import Any

from sqlalchemy import Connection

from roundsmith.db import boards
from roundsmith.games.spec import Spec
from roundsmith.pipeline.jobs import Made, determinism_fault, make_board
from roundsmith.pipeline.task import Outcome, Task, Verdict

_SORTED = json.JSONEncoder(sort_keys=True, check_circular=False)


def generate(task: Task) -> Outcome:
    specs = task.specs()
    keys = [spec.key for spec in specs]
    if task.options.redo_failed:
        task.db.write(boards.set_aside_failed, keys)
    stored = task.db.read(boards.stored_keys, keys)
    results = task.pool.map(make_board, [spec for spec in specs if spec.key not in stored], task.heartbeat)
    lost = [f"round {spec.round}: {reason}" for spec, reason in results.lost]
    faults = [results.unreachable] if results.unreachable else []
    # One unreachable target ends the run, since the stage's other rounds would each search as long and fail too.
    return Outcome(made=results.done, lost=lost, faults=faults, ends_run=bool(faults))


def store_boards(conn: Connection, made: list[tuple[Spec, Made]]) -> tuple[list[tuple[Spec, Made]], list[Verdict]]:
    """Gives the boards that were new, and a failed verdict for each that another run has stored differently."""
    added = boards.add(conn, [_row(*pair) for pair in made])
    twice = [(spec, board.content.entry) for spec, board in made if spec.key not in added]
    rows = boards.by_key(conn, [spec.key for spec, _ in twice]) if twice else {}
    differing = [(spec, entry) for spec, entry in twice if rows[spec.key].entry != entry]
    conflicts = [Verdict(spec, rows[spec.key], determinism_fault(entry)) for spec, entry in differing]
    return [(spec, board) for spec, board in made if spec.key in added], conflicts


def _row(spec: Spec, made: Made) -> dict[str, Any]:
    inputs = {"game": spec.game, "generator": spec.generator, "seed": spec.seed, "round": spec.round}
    inputs |= {"reroll": spec.reroll, "params": _SORTED.encode(spec.params)}
    return {
        "key": spec.key,
        **inputs,
        **made.content._asdict(),
        "content_hash": made.content.hash(),
        "seconds": made.seconds,
    }
