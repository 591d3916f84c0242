"""The validate step: read boards back from the database and play them by hints alone."""

from collections.abc import Container

from sqlalchemy import Connection

from roundsmith.db import boards
from roundsmith.db.boards import BoardRow
from roundsmith.games.spec import Spec
from roundsmith.pipeline.fingerprint import fingerprint
from roundsmith.pipeline.jobs import Check, Content, Fault, check_board, determinism_fault
from roundsmith.pipeline.task import Outcome, Task, Verdict
from roundsmith.rounds import Rounds


def content_hash(row: BoardRow) -> str:
    """Of what the row holds now, whatever its own hash column says."""
    return Content(row.entry, row.label, row.difficulty, row.size, row.tier).hash()


def has_passed(row: BoardRow) -> bool:
    return bool(row.passed) and row.fingerprint == fingerprint() and row.checked_hash == content_hash(row)


def validate(task: Task) -> Outcome:
    specs = task.specs()
    rows = task.db.read(boards.by_key, [spec.key for spec in specs])
    stored = [(spec, rows[spec.key]) for spec in specs if spec.key in rows]
    due = stored if task.options.replay else [(spec, row) for spec, row in stored if not has_passed(row)]
    missing = Rounds.of(spec.round for spec in specs if spec.key not in rows)
    faults = [f"rounds {missing.brief()} have not been generated. Run `roundsmith generate`."] if missing else []
    return play(task, due, faults)


def play(task: Task, due: list[tuple[Spec, BoardRow]], faults: list[str], remake: Container[int] = ()) -> Outcome:
    """Check each board. Those whose ids are in `remake` are also made again and compared."""
    rows = {spec.key: row for spec, row in due}
    checks = [Check(spec, row.entry, row.id in remake) for spec, row in due]
    results = task.pool.map(check_board, checks, task.heartbeat)
    played = [(check.spec, rows[check.spec.key], fault) for check, fault in results.done]
    verdicts = [Verdict(spec, row, fault or _stored_fault(row)) for spec, row, fault in played]
    lost = [f"round {check.spec.round}: {reason}" for check, reason in results.lost]
    return Outcome(verdicts=verdicts, faults=faults, lost=lost)


def _stored_fault(row: BoardRow) -> Fault | None:
    if row.rival is not None:
        return determinism_fault(row.rival)
    if row.content_hash != content_hash(row):
        return Fault("hash", "the board or its stored grade was changed after it was made")
    return None


def store_verdicts(conn: Connection, verdicts: list[Verdict]) -> list[str]:
    """Gives a line for each failure."""
    rows, failures = [], []
    for spec, row, fault in verdicts:
        result = {"passed": not fault, "step": fault and fault.step, "reason": fault and fault.reason}
        checked = content_hash(row) if fault else row.content_hash  # A board passes only if the two are equal.
        rows.append({"board_id": row.id, "content_hash": checked, "fingerprint": fingerprint(), **result})
        if fault:
            failures.append(f"round {spec.round} of {spec.game} failed at {fault.step}: {fault.reason}")
            if fault.rival is not None:
                boards.note_rival(conn, row.id, fault.rival)
    boards.add_validations(conn, rows)
    return failures
