"""Commands for looking at rounds: serve, report."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, Jobs, LangOption, note, report
from roundsmith.cli.folders import PackFolder
from roundsmith.games.plural import counted
from roundsmith.language_file import load_language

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
        closing(Database(read_settings(), patient=False)) as db,
    ):
        note(f"The dashboard for {db.name} is at {server.address(listener)} (Ctrl-C stops it)")
        with suppress(KeyboardInterrupt):
            server.run(create_app(db), listener)


@commands.command("report")
def review(
    folder: PackFolder,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the report to.")] = Path("report"),
    rounds: Annotated[str | None, typer.Option(help="Only these rounds: 7, 1-300 or 1-50,120-130.")] = None,
    lang: LangOption = "en",
    steps: Annotated[bool, typer.Option(help="Draw every hint. Without, hints are text: quicker and smaller.")] = True,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Write a static review of packs, to open from a file or send to a colleague."""
    from roundsmith.cli.progress import Meter
    from roundsmith.packs.folder import Folder
    from roundsmith.pipeline.pool import Pool, job_count
    from roundsmith.rounds import Rounds
    from roundsmith.settings import read_settings
    from roundsmith.web.report.write import ReportRequest, write_report

    request = ReportRequest.of(
        Folder.open(folder), None if rounds is None else Rounds.parse(rounds), load_language(lang), steps
    )
    total = len(request.rounds)
    with closing(Pool(job_count(jobs), read_settings().round_seconds)) as pool, Meter() as meter:
        written = write_report(request, out, pool, lambda done: meter.show("drawing", done, total))
    lines = [f"Wrote a review of {counted(total, 'round')} ({written['bytes'] / 1e6:.1f} MB). Open {written['page']}"]
    if missed := Rounds.of(written["off_target"]):
        lines.append(f"Outside their target band: {missed.brief()}")
    report(as_json, written, "\n".join(lines))
