"""Alembic migrations, applied on first use of a database."""
