"""Read-only summaries of the ledger, as JSON, for `status`, the dashboard and the metrics."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, func, select

from roundsmith.db import exports, processes, runs
from roundsmith.db.models import CHUNK_STATES, RUN_STATES, Board, Chunk, Run, Validation
from roundsmith.db.sql import now

Json = dict[str, Any]
THROUGHPUT_SECONDS = 60
_NIGHTLY = Run.game.is_(None)
_ALIVE = (Run.state == "running") & (Run.fleet | ~runs.UNATTENDED)


def run(conn: Connection, run_id: int) -> Json:
    row = runs.get(conn, run_id)
    sums = select(Chunk.step, Chunk.state, func.count(), func.sum(Chunk.size), func.sum(Chunk.worked))
    groups = conn.execute(sums.where(Chunk.run_id == run_id).group_by(Chunk.step, Chunk.state)).all()
    abandoned = runs.is_abandoned(row)
    export = exports.of_run(conn, run_id) if row.state == "done" else None
    ended_at = row.finished_at or (row.attended_until if abandoned else runs.clock(conn))
    return {
        **{key: getattr(row, key) for key in ("id", "name", "game", "total", "steps", "step", "fleet", "night")},
        "rounds": row.rounds if row.game else None,
        "state": "cancelled" if abandoned else row.state,
        "error": runs.INTERRUPTED if abandoned else row.error,
        "attended": row.state == "running" and not row.unattended,
        "detached": row.options.detached,
        "out": None if row.options.detached else row.options.out,
        "done": sum(size for step, state, _, size, _ in groups if step == row.step and state in ("done", "failed")),
        "generated": sum(worked for step, *_, worked in groups if step == "generate"),
        "validated": sum(worked for step, *_, worked in groups if step != "generate"),
        "chunks": {name: sum(count for _, state, count, *_ in groups if state == name) for name in CHUNK_STATES},
        "export": export and {key: getattr(export, key) for key in ("folder", "rounds", "packs", "pack_bytes")},
        "created_at": row.created_at,
        "started_at": row.started_at,
        "finished_at": row.finished_at,
        "seconds": round(ended_at - row.started_at, 3),
    }


def recent_runs(conn: Connection, most: int) -> list[Json]:
    """Newest first: the latest ones, and all that are still running."""
    latest = conn.scalars(select(Run.id).order_by(Run.id.desc()).limit(most))
    return [run(conn, run_id) for run_id in sorted({*latest, *conn.scalars(select(Run.id).where(_ALIVE))})[::-1]]


def last_nightly(conn: Connection) -> Json | None:
    """The latest one that reached a verdict."""
    ended = select(Run.id).where(_NIGHTLY, Run.state.in_(("done", "failed")))
    run_id = conn.scalar(ended.order_by(Run.finished_at.desc()).limit(1))
    return run(conn, run_id) if run_id else None


def last_good_nightly_at(conn: Connection) -> float | None:
    return conn.scalar(select(func.max(Run.finished_at)).where(_NIGHTLY, Run.state == "done"))


def failures(conn: Connection, most: int) -> list[Json]:
    columns = (Board.id.label("board"), Board.game, Board.round, Validation.step, Validation.reason)
    query = select(*columns).join(Validation).where(~Validation.passed).order_by(Board.id).limit(most)
    return [row._asdict() for row in conn.execute(query)]


def count_failures(conn: Connection, step: str | None = None) -> int:
    query = select(func.count()).where(~Validation.passed)
    return conn.scalar(query.where(Validation.step == step) if step else query) or 0


def boards_by_game(conn: Connection) -> dict[str, int]:
    return _counts(conn, Board.game)


def runs_by_state(conn: Connection) -> dict[str, int]:
    return dict.fromkeys(RUN_STATES, 0) | _counts(conn, Run.state)


def chunks_by_state(conn: Connection) -> dict[str, int]:
    return dict.fromkeys(CHUNK_STATES, 0) | _counts(conn, Chunk.state)


def longest_idle_seconds(conn: Connection, closing_steps: Collection[str]) -> float:
    """How long the most stalled of the running runs has gone without finishing a chunk, a live export apart."""
    mine = Chunk.run_id == Run.id
    latest = select(func.max(Chunk.finished_at)).where(mine, Chunk.finished_at > Run.started_at)
    progressed = func.coalesce(latest.scalar_subquery(), Run.started_at)
    closing = select(Chunk.id).where(
        mine, Chunk.state == "running", Chunk.step.in_(closing_steps), Chunk.due_at > now()
    )
    return float(conn.scalar(select(func.max(now() - progressed)).where(_ALIVE, ~closing.exists())) or 0)


def throughput(conn: Connection) -> Json:
    """Boards a second over the last minute."""
    recent = select(Chunk.step, func.sum(Chunk.worked)).where(Chunk.finished_at > now() - THROUGHPUT_SECONDS)
    worked = {step: total / THROUGHPUT_SECONDS for step, total in conn.execute(recent.group_by(Chunk.step))}
    played = worked.get("validate", 0) + worked.get("audit", 0)
    return {"generated_per_second": round(worked.get("generate", 0), 2), "validated_per_second": round(played, 2)}


def status(conn: Connection, most: int = 10) -> Json:
    return {
        "runs": recent_runs(conn, most),
        "boards": boards_by_game(conn),
        "throughput": throughput(conn),
        "processes": [row._asdict() for row in processes.alive(conn)],
        "failed_boards": count_failures(conn),
        "failures": failures(conn, most),
        "nightly": last_nightly(conn),
        "last_good_nightly_at": last_good_nightly_at(conn),
    }


def _counts(conn: Connection, column: Any) -> dict[str, int]:
    return dict(conn.execute(select(column, func.count()).group_by(column)).all())
