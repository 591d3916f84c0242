"""Celery as the transport: the app, thin tasks and the beat schedule."""
