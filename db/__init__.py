"""The ledger: SQLAlchemy models and every query."""
