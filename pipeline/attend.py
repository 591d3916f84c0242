"""Seeing a run through from the command that started it, on this machine's cores or on a fleet."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from typing import Any, Protocol

from roundsmith.db import overview, processes, runs
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.errors import Failed
from roundsmith.games.game import Json
from roundsmith.pipeline.crew import Crew
from roundsmith.pipeline.plan import CLOSING
from roundsmith.pipeline.reconcile import reconcile

POLL_SECONDS = 0.25
# It is given the run's summary and, if the run cannot go on, what it is waiting for.
Watcher = Callable[[Json, str | None], None]


class Transport(Protocol):
    def send(self, chunk_ids: list[int]) -> str | None:
        """Offer chunks to the workers. Gives what went wrong, if anything; the reconciler will send them again."""


def attend(db: Database, run_id: int, jobs: int, transport: Transport | None, watch: Watcher) -> Json:
    """Gives the ended run's summary. Ctrl-C cancels the run; what it has stored is kept."""
    with closing(Crew(db, jobs, attached=True)) as crew, ThreadPoolExecutor(jobs + 1, "chunk") as threads:
        try:
            _drive(db, run_id, crew, threads, transport, watch)
        except BaseException:
            crew.stop()
            with suppress(DatabaseTrouble):
                db.write(runs.end, run_id, "cancelled", runs.INTERRUPTED)
            raise
        crew.stop()
    summary = db.read(overview.run, run_id)
    if summary["state"] == "done" and summary["out"] and summary["export"]["folder"] != summary["out"]:
        raise Failed(
            f"This command was out of touch for too long, so the scheduler exported run {run_id} to "
            f"{summary['export']['folder']}. Run the command again to export here; nothing will be made again."
        )
    return summary


def _drive(
    db: Database, run_id: int, crew: Crew, threads: ThreadPoolExecutor, transport: Transport | None, watch: Watcher
) -> None:
    window = None if transport else crew.pool.jobs + 1
    working: set[Future[Any]] = set()
    trouble, watched = None, 0.0
    while (due := db.write(reconcile, db.settings, run_id, "command", window)).running:
        if transport and not due.closing:
            trouble = transport.send(due.chunks) if due.chunks else trouble
        else:
            working |= {threads.submit(crew.work, chunk_id) for chunk_id in due.chunks}
        if time.monotonic() - watched >= POLL_SECONDS:
            db.write(runs.attend, run_id, db.settings.lease_seconds)
            summary = db.read(overview.run, run_id)
            watch(summary, (transport and not working and (trouble or _waiting_for(db, summary))) or None)
            watched = time.monotonic()
        if not working:
            time.sleep(POLL_SECONDS)
        finished, working = wait(working, POLL_SECONDS, FIRST_COMPLETED)
        for future in finished:
            future.result()


def _waiting_for(db: Database, summary: Json) -> str | None:
    alive = db.read(processes.alive)
    if summary["step"] in CLOSING:
        needs_one = summary["detached"] and not any(process.role == "scheduler" for process in alive)
        return "Waiting for a scheduler. Start one with `roundsmith scheduler`." if needs_one else None
    workers = [process for process in alive if process.role == "worker"]
    if not workers:
        return (
            "Waiting for a worker: none is alive. Start one with `roundsmith worker`, with the same "
            "ROUNDSMITH_DATABASE_URL and ROUNDSMITH_BROKER_URL."
        )
    if all(worker.refusal for worker in workers):
        return f"Waiting for a worker that can do this run. {workers[0].name} refuses: {workers[0].refusal}"
    return None
