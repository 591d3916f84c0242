"""Queries on the workers and schedulers that have reported."""

from typing import Any

from sqlalchemy import Connection, delete, func, select

from roundsmith.db.models import Process
from roundsmith.db.sql import Record, insert, now

ProcessRow = Record
_FORGET_AFTER = 86_400
_ALIVE = Process.alive_until > now()


def report(conn: Connection, /, name: str, seconds: float, **values: Any) -> None:
    values["alive_until"] = now() + seconds
    statement = insert(conn, Process).values(name=name, started_at=now(), **values)
    conn.execute(statement.on_conflict_do_update(index_elements=["name"], set_=values))


def deregister(conn: Connection, name: str) -> None:
    conn.execute(delete(Process).where((Process.name == name) | (Process.alive_until < now() - _FORGET_AFTER)))


def alive(conn: Connection) -> list[ProcessRow]:
    return list(conn.execute(select(Process).where(_ALIVE).order_by(Process.role, Process.name)))


def worker_slots(conn: Connection) -> int:
    """How many chunks the live workers can run at once."""
    return conn.scalar(select(func.sum(Process.slots)).where(_ALIVE, Process.role == "worker")) or 0
