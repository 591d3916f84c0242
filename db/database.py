"""Opening the database, and running one transaction at a time on it."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from roundsmith.db import schema
from roundsmith.errors import BadInput, Failed
from roundsmith.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]
# Without these, libpq waits for hours on a server that has vanished without closing its connections.
_TIMEOUTS = {"connect_timeout": "10", "keepalives_idle": "10", "keepalives_interval": "5", "tcp_user_timeout": "30000"}
_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.
_URL_FORMS = "Use postgresql://USER:PASSWORD@HOST:PORT/NAME or sqlite:///PATH."
_NOT_A_URL = f"ROUNDSMITH_DATABASE_URL is not a database URL. {_URL_FORMS}"


class DatabaseTrouble(Failed):
    """The database stayed out of reach, or refused a statement."""


class Database:
    """Queries are plain functions of a connection. `read` and `write` run one, waiting out a restart of the server."""

    def __init__(self, settings: Settings, *, upgrade: bool = False, patient: bool = True) -> None:
        """An older Postgres schema is migrated only with `upgrade`, since a live fleet may be working on it."""
        self.settings, url = settings, _url(settings)
        self.is_shared = url.get_backend_name() == "postgresql"
        self.name = url.set(query={}).render_as_string(hide_password=True) if self.is_shared else str(url.database)
        self.patience = 0.0
        self.on_outage: Callable[[str], None] = lambda reason: None  # Called once as a transaction starts to wait.
        try:
            self.engine = _postgres(url, settings) if self.is_shared else _sqlite(url)
            self.writer = self.engine.execution_options(writes=True)
            if self.read(schema.revision) != schema.HEAD:
                self.write(schema.migrate, upgrade or not self.is_shared)
        except ArgumentError:
            raise BadInput(_NOT_A_URL) from None
        except OSError as error:
            raise BadInput(f"Cannot open the database {self.name}: {error}. Set ROUNDSMITH_DATABASE_URL.") from None
        except DatabaseTrouble as error:
            raise BadInput(f"{error} Check that it is up, and that ROUNDSMITH_DATABASE_URL is right.") from None
        self.patience = settings.outage_seconds if patient and self.is_shared else 0.0

    def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._transact(self.engine, lambda conn: query(conn, *args, **kwargs))

    def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._transact(self.writer, lambda conn: query(conn, *args, **kwargs))

    def close(self) -> None:
        self.engine.dispose()

    def _transact(self, engine: Engine, query: Callable[[Connection], T]) -> T:
        failed_at, reconnected = None, False
        while True:
            try:
                with engine.begin() as conn:
                    return query(conn)
            except DBAPIError as error:
                if error.connection_invalidated and not reconnected:  # A pooled connection may predate a restart.
                    reconnected = True
                    continue
                reason = self.settings.scrub(str(error.orig).strip().partition("\n")[0]).rstrip(".")
                trouble = f"Cannot use the database {self.name}: {reason}."
                waited = 0 if failed_at is None else time.monotonic() - failed_at
                if waited >= self.patience or not (error.connection_invalidated or isinstance(error, OperationalError)):
                    raise DatabaseTrouble(trouble) from None
            if failed_at is None:
                failed_at = time.monotonic()
                self.on_outage(trouble)
            time.sleep(0.5)


def _url(settings: Settings) -> URL:
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        raise BadInput(_NOT_A_URL) from None
    backend = url.drivername.partition("+")[0].lower()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput(f"ROUNDSMITH_DATABASE_URL must name a Postgres database or a SQLite file. {_URL_FORMS}")
    if settings.broker_url:
        raise BadInput(
            "ROUNDSMITH_BROKER_URL is set, but the database is SQLite, which workers cannot share. "
            "Set ROUNDSMITH_DATABASE_URL to a Postgres database, or unset the broker."
        )
    return url.set(drivername="sqlite")


def _postgres(url: URL, settings: Settings) -> Engine:
    engine = create_engine(
        url.update_query_dict({**_TIMEOUTS, **url.query, "client_encoding": "utf8"}),
        max_overflow=-1,
        # A plan prepared while a table was empty would go on scanning it as it fills.
        connect_args={"prepare_threshold": None},
    )

    @event.listens_for(engine, "connect")
    def _set_idle_timeout(connection: Any, _: Any) -> None:
        connection.execute(f"SET idle_in_transaction_session_timeout = {int(settings.lease_seconds * 1000)}")
        connection.commit()

    return engine


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise BadInput(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Roundsmith needs 3.35 or newer. "
            "Use another Python, or set ROUNDSMITH_DATABASE_URL to a Postgres database."
        )
    path = Path(str(url.database)).absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        url.set(database=str(path)), max_overflow=-1, connect_args={"timeout": 60, "isolation_level": None}
    )

    @event.listens_for(engine, "connect")
    def _configure(connection: Any, _: Any) -> None:
        # SQLite does not wait for another process that is also turning the log on.
        with FileLock(f"{path}.lock"):
            connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def _begin(conn: Connection) -> None:
        # A writer takes its lock at once: one that reads first and upgrades fails without waiting.
        conn.exec_driver_sql("BEGIN IMMEDIATE" if conn.get_execution_options().get("writes") else "BEGIN")

    return engine
