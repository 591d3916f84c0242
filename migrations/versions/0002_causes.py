"""Why a run failed, its attempts, where a board came from, and a board's predicted solving time.

A worker of schema 0001 may still commit a chunk that it holds, so every column is nullable or has a default.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("runs", sa.Column("cause", sa.Text()))
    op.add_column("runs", sa.Column("waiting", sa.Text()))
    op.add_column("runs", sa.Column("attempts", sa.Integer(), server_default="1", nullable=False))
    op.add_column("runs", sa.Column("earlier_seconds", sa.Double(), server_default="0", nullable=False))
    op.add_column("chunks", sa.Column("failures", sa.JSON(none_as_null=True)))
    op.add_column("chunks", sa.Column("due_set_at", sa.Double(), server_default="0", nullable=False))
    op.add_column("boards", sa.Column("run_id", SERIAL))
    op.add_column("boards", sa.Column("solve_seconds", sa.Integer()))
    op.add_column("processes", sa.Column("slots", sa.Integer(), server_default="2", nullable=False))
