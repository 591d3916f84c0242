"""The generate step: make the chunk's rounds that the database lacks."""

import json
from typing import Any

from sqlalchemy import Connection

from roundsmith.db import boards
from roundsmith.games.spec import Spec
from roundsmith.pipeline.jobs import Made, determinism_fault, make_board
from roundsmith.pipeline.task import Store, Tally, Task
from roundsmith.pipeline.validate import Verdict, record

_SORTED = json.JSONEncoder(sort_keys=True, check_circular=False)


def generate(task: Task) -> Store:
    specs = task.specs()
    keys = [spec.key for spec in specs]
    if task.run.options["redo_failed"]:
        task.db.write(boards.set_aside_failed, keys)
    stored = task.db.read(boards.stored_keys, keys)
    results = task.pool.map(make_board, [spec for spec in specs if spec.key not in stored], task.pulse)

    def store(conn: Connection) -> Tally:
        tally = store_boards(conn, results.done)
        tally.lost = [f"round {spec.round}: {reason}" for spec, reason in results.lost]
        if results.unreachable:
            tally.faults.append(results.unreachable)
            tally.ends_run = True  # Its neighbours would each spend their whole budget to say the same.
        return tally

    return store


def store_boards(conn: Connection, made: list[tuple[Spec, Made]]) -> Tally:
    """Another run may have stored some of these meanwhile. Its boards stand, and must be the same."""
    added = boards.add(conn, [_row(*pair) for pair in made])
    tally = Tally(made=[(spec, board) for spec, board in made if spec.key in added])
    if twice := [(spec, board.content.entry) for spec, board in made if spec.key not in added]:
        rows = boards.by_key(conn, [spec.key for spec, _ in twice])
        differing = [(spec, entry) for spec, entry in twice if rows[spec.key].entry != entry]
        record(conn, [Verdict(spec, rows[spec.key], determinism_fault(entry)) for spec, entry in differing], tally)
    return tally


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
