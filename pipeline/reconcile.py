"""Advancing a run: split its step into chunks, take back expired leases, and choose the chunks to send.

Any number of processes may do this at once and as often as they like: each holds the run's row lock meanwhile.
"""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from roundsmith.db import chunks, processes, runs
from roundsmith.db.chunks import ChunkRow
from roundsmith.db.runs import RunRow
from roundsmith.pipeline.plan import CLOSING
from roundsmith.rounds import Rounds
from roundsmith.settings import Settings

WINDOW_PER_WORKER = 4  # Two running and two prefetched.
MAX_LINES = 20


@dataclass(frozen=True)
class Due:
    running: bool = True
    chunks: list[int] = field(default_factory=list)
    closing: bool = False  # If so, the caller does the chunk itself.


def reconcile(conn: Connection, settings: Settings, run_id: int, role: str, window: int | None = None) -> Due:
    """`role` is the caller's: command, scheduler or worker. With no `window`, the live workers set it."""
    run = runs.get(conn, run_id, lock=True)
    if run.state != "running":
        return Due(running=False)
    in_flight = [chunk for chunk in chunks.in_flight(conn, run.id, run.step) if not _expire(conn, settings, chunk)]
    step = run.step if in_flight else _current_step(conn, run)
    if step is None:
        return Due(running=False)
    if step in CLOSING:
        attached = role == "command" and not run.options["detached"]
        window = 1 if attached or (role == "scheduler" and (run.unattended or run.options["detached"])) else 0
    elif window is None:
        window = WINDOW_PER_WORKER * processes.count_workers(conn)
    if not window:
        return Due()
    resend = [chunk.id for chunk in in_flight if chunk.state == "queued" and chunk.overdue]
    wanted = resend + (chunks.ready(conn, run.id, step, window - len(in_flight)) if len(in_flight) < window else [])
    return Due(True, chunks.queue(conn, wanted, settings.lease_seconds / 2) if wanted else [], step in CLOSING)


def retry_wait(settings: Settings, attempts: int) -> float | None:
    """The wait before a chunk's next try; None if it has no tries left."""
    return settings.retry_seconds * 2.0 ** (attempts - 1) if attempts < settings.max_attempts else None


def listing(lines: list[str]) -> str:
    return "\n".join(lines[:MAX_LINES] + ["(and more)"] * (len(lines) > MAX_LINES))


def _expire(conn: Connection, settings: Settings, chunk: ChunkRow) -> bool:
    if chunk.state != "running" or not chunk.overdue:
        return False
    rounds = Rounds.stored(chunk.rounds).brief()
    error = f"rounds {rounds}: {chunk.worker} stopped answering (try {chunk.attempts} of {settings.max_attempts})"
    chunks.end_attempt(conn, chunk, error, retry_wait(settings, chunk.attempts))
    return True


def _current_step(conn: Connection, run: RunRow) -> str | None:
    """The first step with work left. When there is none, or a step has failed, the run ends here."""
    errors: list[str] = []
    for step in run.steps[run.steps.index(run.step) :]:
        if not chunks.exist(conn, run.id, step):
            rounds = Rounds.stored(run.rounds)
            parts = [rounds] if step in CLOSING else map(Rounds.of, rounds.batches(run.chunk_size))
            chunks.add(conn, run.id, step, parts)
        if step != run.step:
            runs.move_to(conn, run.id, step)
        if chunks.exist(conn, run.id, step, only_open=True):
            return str(step)
        errors = chunks.errors(conn, run.id, MAX_LINES + 1)
        if errors and step != "audit":  # A nightly reports all that it can find.
            break
    error = errors[0] if len(errors) == 1 else listing("\n".join(errors).splitlines())
    runs.end(conn, run.id, "failed" if errors else "done", error or None)
    return None
