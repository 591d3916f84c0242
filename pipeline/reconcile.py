"""Advancing a run: split its step into chunks, take back expired leases, and choose the chunks to send.

Any number of processes may do this at once and as often as they like: each holds the run's row lock meanwhile.
"""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from roundsmith.db import chunks, processes, runs
from roundsmith.db.chunks import ChunkRow
from roundsmith.pipeline.plan import CLOSING
from roundsmith.pipeline.steps import advance, retry_wait
from roundsmith.rounds import Rounds
from roundsmith.settings import Settings

WINDOW_PER_WORKER = 4  # Two running and two prefetched.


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
    step = run.step if in_flight else advance(conn, run)
    if step is None:
        return Due(running=False)
    if step in CLOSING:
        attached = role == "command" and not run.options.detached
        window = 1 if attached or (role == "scheduler" and (run.unattended or run.options.detached)) else 0
    elif window is None:
        window = WINDOW_PER_WORKER * processes.count_workers(conn)
    if not window:
        return Due()
    resend = [chunk.id for chunk in in_flight if chunk.state == "queued" and chunk.overdue]
    wanted = resend + (chunks.ready(conn, run.id, step, window - len(in_flight)) if len(in_flight) < window else [])
    return Due(True, chunks.queue(conn, wanted, settings.lease_seconds / 2) if wanted else [], step in CLOSING)


def _expire(conn: Connection, settings: Settings, chunk: ChunkRow) -> bool:
    if chunk.state != "running" or not chunk.overdue:
        return False
    rounds = Rounds.stored(chunk.rounds).brief()
    error = f"rounds {rounds}: {chunk.worker} stopped answering (try {chunk.attempts} of {settings.max_attempts})"
    chunks.end_attempt(conn, chunk, error, retry_wait(settings, chunk.attempts))
    return True
