"""The SQL that differs between Postgres and SQLite."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    Double,
    Row,
    Text,
    any_,
    cast,
    column,
    func,
    literal,
    select,
    true,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import InstrumentedAttribute
from sqlalchemy.sql.functions import FunctionElement

from roundsmith.db.models import Base

Record = Row[*tuple[Any, ...]]
Insert = postgresql.Insert | sqlite.Insert


class now(FunctionElement[float]):
    """The database's clock, which decides every lease."""

    type = Double()
    inherit_cache = True


@compiles(now, "postgresql")
def _postgres_now(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


@compiles(now, "sqlite")
def _sqlite_now(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


def is_postgres(conn: Connection) -> bool:
    return conn.dialect.name == "postgresql"


def among(conn: Connection, key: InstrumentedAttribute[str], keys: Sequence[str]) -> ColumnElement[bool]:
    """`key IN keys` for hashes. Postgres gets one parameter, which costs far less than a list of them."""
    return key == any_(func.string_to_array(",".join(keys), ",")) if is_postgres(conn) else key.in_(keys)


def insert(conn: Connection, model: type[Base]) -> Insert:
    """An INSERT that can say ON CONFLICT."""
    return postgresql.insert(model) if is_postgres(conn) else sqlite.insert(model)


def insert_rows(conn: Connection, model: type[Base], rows: Sequence[Mapping[str, Any]], stamp: str) -> Insert:
    """One INSERT for many rows, with the clock in the column `stamp`.

    The rows travel as one JSON parameter. That is several times quicker than a parameter a value, and a client that
    freezes half way leaves its session idle, which the server ends, where a batch of statements would leave it busy.
    """
    names, data = list(rows[0]), json.dumps(rows, check_circular=False, separators=(",", ":"))
    values: list[ColumnElement[Any]]
    if is_postgres(conn):
        typed = (column(name, model.__table__.c[name].type) for name in names)
        records = func.json_to_recordset(cast(literal(data, Text), JSON))
        values = list(records.table_valued(*typed).render_derived(with_types=True).c)
    else:
        each = func.json_each(data).table_valued("value")
        values = [func.json_extract(each.c.value, f"$.{name}") for name in names]
    # Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    return insert(conn, model).from_select([*names, stamp], select(*values, now()).where(true()))
