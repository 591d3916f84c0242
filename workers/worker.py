"""The Celery worker. Its task does one chunk on a process pool, then sends on whatever that has made due.

It runs Celery's thread pool, since a prefork task may not start processes of its own.
"""

import gc
import signal
import threading
from contextlib import closing, suppress
from typing import Any

from celery.worker import state
from prometheus_client import start_http_server

from roundsmith.db import chunks
from roundsmith.db.chunks import ChunkRow
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.errors import BadInput, Failed
from roundsmith.pipeline.crew import Crew
from roundsmith.pipeline.fingerprint import fingerprint
from roundsmith.pipeline.metrics import WorkMetrics
from roundsmith.pipeline.plan import CLOSING
from roundsmith.pipeline.reconcile import reconcile
from roundsmith.pipeline.task import Tally
from roundsmith.settings import Settings
from roundsmith.workers.app import CHUNK_TASK, Broker, create_app
from roundsmith.workers.logs import log, log_chunk, log_outage, logged_errors, start_logging

CHUNKS_AT_ONCE = 2  # One keeps the cores busy while the other talks to the database.
_ALONE = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}


class Worker:
    def __init__(self, settings: Settings, jobs: int) -> None:
        self.settings, self.broker, self.metrics = settings, Broker(settings), WorkMetrics()
        self.db = Database(settings)
        self.db.on_outage = log_outage
        self.broker.require_up()
        self.crew = Crew(self.db, jobs, observe=self._observe)
        self.listening = threading.Event()
        self.delivered: list[int] = []  # The chunks at work that came as messages.

    def serve_metrics(self, host: str, port: int) -> None:
        try:
            start_http_server(port, host, self.metrics.registry)
        except OSError as error:
            raise BadInput(
                f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --metrics-port."
            ) from None

    def run(self) -> None:
        """Until SIGTERM or Ctrl-C, which hand back the chunks at work."""
        start_logging(self.settings)
        app = create_app(self.settings)
        app.set_default()  # Celery's threads look a task up in the default app.
        app.task(self._receive, name=CHUNK_TASK, shared=False)
        # The controller is `celery worker` without its banner, its remarks and its own answers to signals.
        controller = app.WorkController(
            pool_cls="threads", concurrency=CHUNKS_AT_ONCE, ready_callback=lambda _: self.listening.set(), **_ALONE
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        # A chunk makes thousands of short-lived objects, and each full collection would walk every library again.
        gc.freeze()
        threads = [threading.Thread(target=loop) for loop in (self._report, self._forage)]
        with closing(self.crew):
            log.info("worker started", name=self.crew.name, jobs=self.crew.pool.jobs)
            for thread in threads:
                thread.start()
            try:
                controller.start()
            finally:
                self.crew.stop()
                for thread in threads:
                    thread.join()
                self.crew.leave()
        if controller.exitcode:
            raise Failed("The worker stopped after an error, which its log gives.")
        log.info("worker stopped", name=self.crew.name)

    def _stop(self, *_: Any) -> None:
        state.should_stop = 0  # The exit code that Celery's loop stops with.
        self.crew.stop()

    def _receive(self, chunk_id: int) -> None:
        self.delivered.append(chunk_id)
        with logged_errors(chunk=chunk_id):
            self._do(chunk_id)
        self.delivered.remove(chunk_id)

    def _do(self, chunk_id: int) -> None:
        if (run_id := self.crew.work(chunk_id, but=CLOSING)) and not self.crew.stopping.is_set():
            self.broker.send(self.db.write(reconcile, self.settings, run_id, "worker").chunks)

    def _forage(self) -> None:
        """A chunk that waits while this worker is idle has lost its message, or the worker has stopped hearing."""
        before = None
        while not self.crew.stopping.wait(self.crew.beat_seconds):
            with logged_errors():
                if (waiting := self._unclaimed()) and waiting == before:
                    log.warning("no message came from Redis; taking chunks from the database", chunk=waiting)
                    while waiting:
                        self._do(waiting)
                        waiting = self._unclaimed()
                before = waiting

    def _unclaimed(self) -> int | None:
        if self.delivered or not self.listening.is_set() or self.crew.stopping.is_set():
            return None
        return self.db.read(chunks.first_queued, fingerprint(), CLOSING)

    def _observe(self, chunk: ChunkRow, tally: Tally) -> None:
        self.metrics.observe(chunk, tally)
        log_chunk(chunk, tally)

    def _report(self) -> None:
        while not self.crew.stopping.is_set():
            with suppress(DatabaseTrouble):
                self.crew.report("worker")
            self.crew.stopping.wait(self.crew.beat_seconds)
