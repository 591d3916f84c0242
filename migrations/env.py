"""Alembic's entry point. db/schema.py hands it a connection that is already in a transaction."""

from alembic import context

context.configure(**context.config.attributes, render_as_batch=True)
context.run_migrations()
