"""Seeing a run through from the command that started it, on this machine's cores or on a fleet."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from typing import Any, Protocol

from roundsmith.db import overview, processes, runs
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.db.processes import ProcessRow
from roundsmith.errors import Failed
from roundsmith.games.game import Json
from roundsmith.pipeline.crew import Crew
from roundsmith.pipeline.plan import CLOSING
from roundsmith.pipeline.reconcile import reconcile

POLL_SECONDS = 0.2
SLOWEST_POLL_SECONDS = 1  # A look costs as much CPU as several rounds, so a long run is looked at less often.
# It is given the run's summary and, if the run cannot go on, what it is waiting for.
Watcher = Callable[[Json, str | None], None]


class Transport(Protocol):
    def send(self, chunk_ids: list[int]) -> str | None:
        """Offer chunks to the workers. Gives what went wrong, if anything; the reconciler will send them again."""

    def trouble(self) -> str | None:
        """Why it cannot be reached, if it cannot."""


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
    summary, watched = db.read(overview.run, run_id), 0.0
    db.on_outage = lambda trouble: watch(summary, waiting_for_database(trouble))
    while (due := db.write(reconcile, db.settings, run_id, "command", window)).running:
        if transport and not due.closing:
            transport.send(due.chunks)
        else:
            working |= {threads.submit(crew.work, chunk_id) for chunk_id in due.chunks}
        pause = min(max(POLL_SECONDS, summary["seconds"] / 3), SLOWEST_POLL_SECONDS, crew.beat_seconds)
        if time.monotonic() - watched >= pause:
            db.write(runs.attend, run_id, db.settings.lease_seconds)
            summary = db.read(overview.run, run_id)
            watch(summary, waiting_for(db, transport, summary) if transport else None)
            watched = time.monotonic()
        if not working:
            time.sleep(pause)
        finished, working = wait(working, pause, FIRST_COMPLETED)
        for future in finished:
            future.result()


def waiting_for_database(trouble: str) -> str:
    return f"Waiting for the database. {trouble}"


def waiting_for(db: Database, transport: Transport | None, summary: Json) -> str | None:
    """What keeps a fleet's run from going on, if anything."""
    if summary["state"] != "running" or not summary["fleet"]:
        return None
    closing = summary["step"] in CLOSING
    needs = {"worker": not closing, "scheduler": not summary["attended"] or (closing and summary["detached"])}
    alive = db.read(processes.alive)
    reasons = [_lacking(role, alive) for role, needed in needs.items() if needed]
    if transport and not closing and (trouble := transport.trouble()):
        reasons.append(f"Waiting for Redis; until it is back, workers take chunks more slowly. {trouble}")
    return "\n".join(filter(None, reasons)) or None


def _lacking(role: str, alive: list[ProcessRow]) -> str | None:
    able = [process for process in alive if process.role == role]
    if not able:
        return (
            f"Waiting for a {role}: none is alive. Start one with `roundsmith {role}`, with the same "
            "ROUNDSMITH_DATABASE_URL and ROUNDSMITH_BROKER_URL."
        )
    if all(process.refusal for process in able):
        return f"Waiting for a {role} that can do this run. {able[0].name} refuses: {able[0].refusal}"
    return None
