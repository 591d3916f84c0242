"""The Celery worker. Its task does one chunk on a process pool, then sends on whatever that has made due.

It runs Celery's thread pool, since a prefork task may not start processes of its own.
"""

import gc
import signal
import threading
import timeit
from contextlib import closing, suppress
from typing import Any

from celery.worker import state
from prometheus_client import start_http_server

from roundsmith.db import chunks, runs
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.errors import BadInput, Failed
from roundsmith.pipeline.fingerprint import fingerprint
from roundsmith.pipeline.metrics import WorkMetrics
from roundsmith.pipeline.plan import CLOSING
from roundsmith.pipeline.reconcile import refill
from roundsmith.pipeline.runner import ChunkRunner
from roundsmith.settings import Settings
from roundsmith.workers.app import CHUNK_TASK, Broker, create_app
from roundsmith.workers.logs import log, log_chunk, log_outage, logged_errors, start_logging

MIN_SLOTS, MAX_SLOTS = 2, 16
_ROUND_TRIP_PER_SLOT = 0.003
_NO_PEERS = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}


def slots_for(db: Database) -> int:
    """How many chunks to run at once, so that one keeps the cores busy while the others wait for the database."""
    round_trip = min(timeit.repeat(lambda: db.read(runs.clock), number=1, repeat=5))
    return min(MIN_SLOTS + int(round_trip / _ROUND_TRIP_PER_SLOT), MAX_SLOTS)


class Worker:
    def __init__(self, settings: Settings, jobs: int) -> None:
        self.settings, self.broker, self.metrics = settings, Broker(settings), WorkMetrics()
        self.db = Database(settings)
        self.db.on_outage = log_outage
        self.broker.require_up()
        self.runner = ChunkRunner(self.db, jobs)
        self.slots = slots_for(self.db)
        self.listening = threading.Event()
        self.delivered: list[int] = []  # The running chunks that came as messages.

    def serve_metrics(self, host: str, port: int) -> None:
        try:
            start_http_server(port, host, self.metrics.registry)
        except OSError as error:
            raise BadInput(
                f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --metrics-port."
            ) from None

    def run(self) -> None:
        """Until SIGTERM or Ctrl-C, which hand back the running chunks."""
        start_logging(self.settings)
        app = create_app(self.settings)
        app.set_default()  # Celery's threads look a task up in the default app.
        app.task(self._receive, name=CHUNK_TASK, shared=False)
        # The controller is `celery worker` without its banner, its warnings and its signal handlers.
        controller = app.WorkController(
            pool_cls="threads", concurrency=self.slots, ready_callback=lambda _: self.listening.set(), **_NO_PEERS
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        # A chunk makes thousands of short-lived objects, and each full collection would walk every library again.
        gc.freeze()
        threads = [threading.Thread(target=loop) for loop in (self._report, self._poll_ledger)]
        with closing(self.runner):
            log.info("worker started", name=self.runner.name, jobs=self.runner.pool.jobs, slots=self.slots)
            for thread in threads:
                thread.start()
            try:
                controller.start()
            finally:
                self.runner.stop()
                for thread in threads:
                    thread.join()
                self.runner.deregister()
        if controller.exitcode:
            raise Failed("The worker stopped after an error, which its log gives.")
        log.info("worker stopped", name=self.runner.name)

    def _stop(self, *_: Any) -> None:
        state.should_stop = 0  # The exit code that Celery's loop stops with.
        self.runner.stop()

    def _receive(self, chunk_id: int) -> None:
        self.delivered.append(chunk_id)
        with logged_errors(chunk=chunk_id):
            self._run_chunk(chunk_id)
        self.delivered.remove(chunk_id)

    def _run_chunk(self, chunk_id: int) -> None:
        if committed := self.runner.run(chunk_id, skip_steps=CLOSING):
            chunk, tally = committed
            self.metrics.observe(chunk, tally)
            log_chunk(chunk, tally)
            if not self.runner.stopping.is_set():
                self.broker.send(self.db.write(refill, self.settings, chunk))

    def _poll_ledger(self) -> None:
        """Take chunks that stay queued while this worker is idle: their messages are lost, or Redis is unreachable."""
        before = None
        while not self.runner.stopping.wait(self.runner.heartbeat_seconds):
            with logged_errors():
                if (waiting := self._unclaimed()) and waiting == before:
                    log.warning("no message came from Redis; taking chunks from the database", chunk=waiting)
                    while waiting:
                        self._run_chunk(waiting)
                        waiting = self._unclaimed()
                before = waiting

    def _unclaimed(self) -> int | None:
        if self.delivered or not self.listening.is_set() or self.runner.stopping.is_set():
            return None
        return self.db.read(chunks.first_queued, fingerprint(), CLOSING)

    def _report(self) -> None:
        while not self.runner.stopping.is_set():
            with suppress(DatabaseTrouble):
                self.runner.report("worker", self.slots)
            self.runner.stopping.wait(self.runner.heartbeat_seconds)
