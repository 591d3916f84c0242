"""Commands that an operator runs: worker, scheduler, migrate, health."""

import socket
from enum import StrEnum
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, Jobs, report
from roundsmith.errors import Failed

commands = typer.Typer()


class Role(StrEnum):
    worker = "worker"
    scheduler = "scheduler"


@commands.command()
def worker(
    jobs: Jobs = None,
    metrics_port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve /metrics on this port.")] = None,
    metrics_host: Annotated[str, typer.Option(help="The address that /metrics listens on.")] = "127.0.0.1",
) -> None:
    """Generate and validate chunks from the broker."""
    from roundsmith.pipeline.pool import job_count
    from roundsmith.settings import read_settings
    from roundsmith.workers.worker import Worker

    process = Worker(read_settings(), job_count(jobs))
    if metrics_port:
        process.serve_metrics(metrics_host, metrics_port)
    process.run()


@commands.command()
def scheduler(jobs: Jobs = None) -> None:
    """Reconcile runs, export detached ones, and start the nightly."""
    from roundsmith.pipeline.pool import job_count
    from roundsmith.settings import read_settings
    from roundsmith.workers.scheduler import Scheduler

    Scheduler(read_settings(), job_count(jobs)).run()


@commands.command()
def migrate(as_json: AsJson = False) -> None:
    """Bring the database's schema up to this release's."""
    from roundsmith.db import schema
    from roundsmith.pipeline.upgrade import upgrade
    from roundsmith.settings import read_settings

    db, taken_over = upgrade(read_settings())
    revision = db.read(schema.revision)
    lines = [f"{db.name} has schema {revision}.", *(f"Run {run} carries on with this release." for run in taken_over)]
    report(as_json, {"database": db.name, "schema": revision, "runs_taken_over": taken_over}, "\n".join(lines))


@commands.command()
def health(role: Role, as_json: AsJson = False) -> None:
    """Exit 0 if a worker or scheduler on this host is reporting to the database and refuses no work."""
    from roundsmith.db import processes
    from roundsmith.db.database import Database
    from roundsmith.settings import read_settings

    alive, host = Database(read_settings()).read(processes.alive), socket.gethostname()
    names = [each.name for each in alive if each.role == role and each.name.startswith(f"{host}:") and not each.refusal]
    if not names:
        raise Failed(f"No {role} on {host} is reporting and taking work.")
    report(as_json, {"role": role, "alive": names}, f"Alive: {', '.join(names)}")
