"""Plan, generate, validate, export and reconcile: plain functions over the ledger, with no Celery."""
