"""What Database hands to a backend, db/postgres.py or db/sqlite.py, and the errors that it acts on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from sqlalchemy import Connection, Engine

T = TypeVar("T")


@dataclass
class Transaction(Generic[T]):
    """One call to `read` or `write`, across all of its tries."""

    query: Callable[[Connection], T]
    writes: bool
    timeout: float  # How long the server may stay silent.
    unconfirmed: tuple[int, T] | None = None  # The id and result of a try whose COMMIT got no reply.


class Backend(Protocol):
    engine: Engine
    max_timeout: float  # Caps every transaction's timeout, those under way included.

    def try_once(self, transaction: Transaction[T]) -> T: ...


class NoAnswer(Exception):
    """The server was silent for a transaction's whole timeout."""


class StillCommitting(Exception):
    """The server has not yet ended a transaction whose connection was lost."""
