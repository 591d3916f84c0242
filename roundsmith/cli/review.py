"""Commands for looking at rounds: serve, report."""

from contextlib import closing, suppress
from typing import Annotated

import typer

from roundsmith.cli.common import note

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")] = 8000,
) -> None:
    """Serve the read-only dashboard, /metrics and /health."""
    from roundsmith.db.database import Database
    from roundsmith.settings import read_settings
    from roundsmith.web.dashboard import server
    from roundsmith.web.dashboard.app import create_app

    with (
        server.listen(host, port) as listener,
        closing(Database(read_settings(), upgrade=False, patient=False)) as db,
    ):
        note(f"The dashboard for {db.name} is at {server.address(listener)} (Ctrl-C stops it)")
        with suppress(KeyboardInterrupt):
            server.run(create_app(db), listener)
