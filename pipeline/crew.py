"""Doing chunks in this process: claim one, keep its lease, run its step, and commit the result with its new state."""

import os
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

from roundsmith import __version__
from roundsmith.db import chunks, processes, runs, schema
from roundsmith.db.chunks import ChunkRow, LeaseLost
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.db.runs import RunRow
from roundsmith.errors import RoundsmithError
from roundsmith.games import PACKAGES, game_named
from roundsmith.pipeline.export import export
from roundsmith.pipeline.fingerprint import fingerprint
from roundsmith.pipeline.generate import generate
from roundsmith.pipeline.nightly import audit, inspect
from roundsmith.pipeline.pool import Pool
from roundsmith.pipeline.reconcile import listing, retry_wait
from roundsmith.pipeline.task import Step, Store, Tally, Task
from roundsmith.pipeline.validate import validate
from roundsmith.rounds import Rounds

STEPS: dict[str, Step] = {
    "generate": generate,
    "validate": validate,
    "export": export,
    "audit": audit,
    "inspect": inspect,
}


class Refused(RoundsmithError):
    """This process's code is not the code that the work needs."""


class _Stopping(Exception):
    pass


class Crew:
    def __init__(
        self, db: Database, jobs: int, attached: bool = False, observe: Callable[[ChunkRow, Tally], None] | None = None
    ) -> None:
        self.db, self.settings, self.attached, self.observe = db, db.settings, attached, observe
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self.pool = Pool(jobs, db.settings.round_seconds)
        self.stopping = threading.Event()
        self.beat_seconds = min(2, db.settings.lease_seconds / 4)
        self.refusal: tuple[str | None, float] = (None, 0)  # Why it last turned work down, and until when that is news.

    def stop(self) -> None:
        """Have every chunk at work handed back, and wait for no database that is down."""
        self.stopping.set()
        self.db.patience = 0

    def close(self) -> None:
        self.pool.close()

    def report(self, role: str) -> None:
        """Tell the ledger that this process is alive."""
        seconds = max(self.settings.lease_seconds, 3 * self.settings.tick_seconds)
        about = {"role": role, "jobs": self.pool.jobs, "version": __version__, "fingerprint": fingerprint()}
        reason, until = self.refusal
        refusal = reason if time.monotonic() < until else None
        self.db.write(processes.report, self.name, seconds, refusal=refusal, **about)

    def leave(self) -> None:
        with suppress(DatabaseTrouble):
            self.db.write(processes.leave, self.name)

    def work(self, chunk_id: int, but: Collection[str] = ()) -> int | None:
        """Do a chunk, unless somebody else has it or has done it, or its step is among `but`. Gives its run."""
        claimed = None if self.stopping.is_set() else self.db.write(self._claim, chunk_id, but)
        if claimed is None:
            return None
        chunk, run = claimed
        try:
            with self._lease(chunk) as pulse:
                task = Task(self.db, self.pool, run, Rounds.stored(chunk.rounds), pulse, self.attached)
                tally = self.db.write(self._commit, chunk, self._attempt(STEPS[chunk.step], task))
            if self.observe:
                self.observe(chunk, tally)
        except _Stopping:
            self.db.write(chunks.hand_back, chunk)
        except LeaseLost:
            pass
        return int(run.id)

    def _claim(self, conn: Connection, chunk_id: int, but: Collection[str]) -> tuple[ChunkRow, RunRow] | None:
        """A refusal rolls the claim back, and the chunk is sent again when it is overdue."""
        self._refuse(schema.mismatch(schema.stamped_revision(conn)))
        chunk = chunks.claim(conn, chunk_id, self.name, self.settings.lease_seconds, but)
        if chunk is None:
            return None
        run = runs.get(conn, chunk.run_id)
        self._refuse(_mismatch(run))
        self.refusal = (None, 0)
        return chunk, run

    def _refuse(self, problem: str | None) -> None:
        if problem:
            self.refusal = (problem, time.monotonic() + self.settings.lease_seconds)
            raise Refused(problem)

    def _attempt(self, step: Step, task: Task) -> Store:
        try:
            return step(task)
        except (DatabaseTrouble, LeaseLost, _Stopping):
            raise
        except RoundsmithError as error:
            tally = Tally(faults=[str(error)])
        except Exception as error:
            tally = Tally(lost=[self.settings.scrub(f"rounds {task.rounds.brief()}: {error!r}")])
        return lambda conn: tally

    def _commit(self, conn: Connection, chunk: ChunkRow, store: Store) -> Tally:
        tally = store(conn)
        tries = f" (try {chunk.attempts} of {self.settings.max_attempts})"
        error = listing(tally.faults + [line + tries for line in tally.lost]) or None
        wait = retry_wait(self.settings, chunk.attempts) if tally.lost and not tally.ends_run else None
        if tally.ends_run:
            runs.get(conn, chunk.run_id, lock=True)
        if not chunks.settle(conn, chunk, error, wait, len(tally.made) + tally.played.total(), tally.funnel()):
            raise LeaseLost
        if tally.ends_run:
            runs.end(conn, chunk.run_id, "failed", error)
        return tally

    @contextmanager
    def _lease(self, chunk: ChunkRow) -> Iterator[Callable[[], None]]:
        over, lost = threading.Event(), threading.Event()

        def renew() -> None:
            while not lost.is_set() and not over.wait(self.beat_seconds):
                with suppress(DatabaseTrouble):  # If the lease runs out meanwhile, the commit finds that.
                    if not self.db.write(chunks.renew, chunk, self.settings.lease_seconds):
                        lost.set()

        def pulse() -> None:
            if self.stopping.is_set():
                raise _Stopping
            if lost.is_set():
                raise LeaseLost

        threading.Thread(target=renew, name="lease", daemon=True).start()
        try:
            yield pulse
        finally:
            over.set()


def _mismatch(run: RunRow) -> str | None:
    if run.game is not None:
        have = game_named(run.game).generator if run.game in PACKAGES else 0
        if have < run.recipe["generator"]:
            return f"Run {run.id} needs {run.game} generator {run.recipe['generator']}; this release has {have}."
    if run.fingerprint != fingerprint():
        return (
            f"Run {run.id} was started by another release (game code {run.fingerprint}; here {fingerprint()}). "
            "Install the same release everywhere, or cancel the run and retry it from this one."
        )
    return None
