"""Queries on boards and their validations."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from roundsmith.db.models import Board, Evidence, Validation
from roundsmith.db.sql import Record, among, insert_rows, now

BoardRow = Record
Values = Mapping[str, Any]
_CONTENT = (Board.entry, Board.label, Board.difficulty, Board.size, Board.tier, Board.content_hash, Board.rival)
_INPUTS = (Board.game, Board.generator, Board.seed, Board.round, Board.params, Board.reroll)
_RESULT = (Validation.content_hash.label("checked_hash"), Validation.fingerprint, Validation.passed)


def stored_keys(conn: Connection, keys: Sequence[str]) -> set[str]:
    return set(conn.scalars(select(Board.key).where(among(conn, Board.key, keys))))


def add(conn: Connection, rows: Sequence[Values]) -> set[str]:
    """Store the boards that are new, and give their keys. A stored board is never overwritten."""
    if not rows:
        return set()
    # In key order, so that two workers with overlapping rounds cannot each hold what the other waits for.
    statement = insert_rows(conn, Board, sorted(rows, key=lambda row: row["key"]), "created_at")
    return set(conn.scalars(statement.on_conflict_do_nothing().returning(Board.key)))


def by_key(conn: Connection, keys: Sequence[str]) -> dict[str, BoardRow]:
    """Boards with their latest validation, if any."""
    query = select(Board.id, Board.key, *_CONTENT, *_RESULT).outerjoin(Validation)
    return {row.key: row for row in conn.execute(query.where(among(conn, Board.key, keys)))}


def by_id(conn: Connection, first: int, last: int) -> list[BoardRow]:
    query = select(Board.id, Board.key, *_CONTENT, *_INPUTS).where(Board.id.between(first, last))
    return list(conn.execute(query.order_by(Board.id)))


def last_id(conn: Connection) -> int:
    return conn.scalar(select(func.max(Board.id))) or 0


def note_rival(conn: Connection, board_id: int, entry: str) -> None:
    conn.execute(update(Board).where(Board.id == board_id).values(rival=entry))


def add_validations(conn: Connection, rows: Sequence[Values]) -> None:
    if rows:
        statement = insert_rows(conn, Validation, sorted(rows, key=lambda row: row["board_id"]), "created_at")
        newer = {name: statement.excluded[name] for name in (*rows[0], "created_at") if name != "board_id"}
        conn.execute(statement.on_conflict_do_update(index_elements=["board_id"], set_=newer))


def set_aside_failed(conn: Connection, keys: Sequence[str]) -> None:
    """Move the failed ones among these boards into the evidence table."""
    failed: ColumnElement[bool] = among(conn, Board.key, keys) & ~Validation.passed
    kept = (Board.key, Board.game, Board.round, Board.entry, Board.rival, Validation.step, Validation.reason)
    names = [column.key for column in kept]
    source = select(*kept, now()).join(Validation).where(failed)
    moved = conn.scalars(insert(Evidence).from_select([*names, "created_at"], source).returning(Evidence.key)).all()
    if moved:
        conn.execute(delete(Board).where(among(conn, Board.key, moved)))
