"""The Celery worker. Its task does one chunk on a process pool, then sends on whatever that has made due.

It runs Celery's thread pool, since a prefork task may not start processes of its own.
"""

import threading
import time
from contextlib import closing, suppress
from typing import Any

from celery.signals import worker_shutting_down
from prometheus_client import start_http_server

from roundsmith.db.chunks import ChunkRow
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.errors import BadInput
from roundsmith.pipeline.crew import Crew, Refused
from roundsmith.pipeline.metrics import WorkMetrics
from roundsmith.pipeline.reconcile import reconcile
from roundsmith.pipeline.task import Tally
from roundsmith.settings import Settings
from roundsmith.workers.app import CHUNK_TASK, Broker, create_app
from roundsmith.workers.logs import log, start_logging

CHUNKS_AT_ONCE = 2  # One keeps the cores busy while the other talks to the database.
_QUIET = dict.fromkeys(("quiet", "without_gossip", "without_mingle", "without_heartbeat"), True) | {
    "redirect_stdouts": False
}


class Worker:
    def __init__(self, settings: Settings, jobs: int) -> None:
        self.settings, self.broker, self.metrics = settings, Broker(settings), WorkMetrics()
        self.db = Database(settings, upgrade=False)
        self.crew = Crew(self.db, jobs, observe=self._observe)
        self.refusal: tuple[str | None, float] = (None, 0)  # Why, and until when that is news.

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

        @app.task(name=CHUNK_TASK)  # type: ignore[untyped-decorator]
        def chunk(chunk_id: int) -> None:
            self._do(chunk_id)

        def stop(**_: Any) -> None:
            self.crew.stop()

        worker_shutting_down.connect(stop)
        heart = threading.Thread(target=self._report, name="heart")
        with closing(self.crew):
            heart.start()
            log.info("worker started", name=self.crew.name, jobs=self.crew.pool.jobs)
            try:
                app.Worker(pool_cls="threads", concurrency=CHUNKS_AT_ONCE, **_QUIET).start()
            finally:
                self.crew.stop()
                heart.join()
        log.info("worker stopped", name=self.crew.name)

    def _do(self, chunk_id: int) -> None:
        try:
            if (run_id := self.crew.work(chunk_id)) and not self.crew.stopping.is_set():
                self.broker.send(self.db.write(reconcile, self.settings, run_id, "worker").chunks)
        except Refused as error:
            self.refusal = (str(error), time.monotonic() + self.settings.lease_seconds)
            log.error("work refused", chunk=chunk_id, reason=str(error))
        except DatabaseTrouble as error:
            log.error("chunk dropped; it is sent again when its lease ends", chunk=chunk_id, reason=str(error))

    def _observe(self, chunk: ChunkRow, tally: Tally) -> None:
        self.metrics.observe(chunk, tally)
        where = {"run": chunk.run_id, "chunk": chunk.id, "step": chunk.step, "attempt": chunk.attempts}
        log.info("chunk ended", made=len(tally.made), played=tally.played.total(), **where)
        for problem in tally.faults + tally.lost:
            log.error("chunk fault", reason=problem, **where)

    def _report(self) -> None:
        while not self.crew.stopping.is_set():
            reason, until = self.refusal
            with suppress(DatabaseTrouble):
                self.crew.report("worker", reason if time.monotonic() < until else None)
            self.crew.stopping.wait(min(2, self.settings.lease_seconds / 4))
        self.crew.leave()
