"""Commands for looking at rounds: serve, report, calibrate."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, Jobs, LangOption, note, report
from roundsmith.cli.folders import PackFolder
from roundsmith.games.plural import counted
from roundsmith.language_file import load_language

commands = typer.Typer()

RecipeOption = Annotated[
    Path | None,
    typer.Option("--recipe", metavar="FILE", help="The folder's recipe, for commands to paste. Default: look for it."),
]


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
    plays: Annotated[str | None, typer.Option(metavar="CSV", help="Draw these play times over the curve.")] = None,
    recipe: RecipeOption = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Write a static review of packs, to open from a file or send to a colleague."""
    from roundsmith.calibration.findings import Findings
    from roundsmith.cli.progress import Meter
    from roundsmith.packs.folder import Folder
    from roundsmith.packs.recipe_search import recipe_file_of
    from roundsmith.pipeline.pool import Pool, job_count
    from roundsmith.rounds import Rounds
    from roundsmith.settings import read_settings
    from roundsmith.web.report.write import ReportRequest, rounds_to_report, write_report

    packs = Folder.open(folder)
    chosen = rounds_to_report(packs, None if rounds is None else Rounds.parse(rounds))
    recipe_file, total = recipe_file_of(packs, recipe), len(chosen)
    with closing(Pool(job_count(jobs), read_settings().round_seconds)) as pool, Meter() as meter:
        findings = Findings.of(packs, plays, recipe_file, partial(meter.show, "predicting")) if plays else None
        request = ReportRequest(packs, chosen, recipe_file, load_language(lang), steps, findings)
        written = write_report(request, out, pool, lambda done: meter.show("drawing", done, total))
    lines = [f"Wrote a review of {counted(total, 'round')} ({written['bytes'] / 1e6:.1f} MB). Open {written['page']}"]
    if missed := Rounds.of(written["off_target"]):
        lines.append(f"Outside their target band: {missed.brief()}")
    report(as_json, written, "\n".join(lines))


@commands.command()
def calibrate(
    folder: PackFolder,
    plays: Annotated[str, typer.Argument(help="A CSV with the columns round, seconds and, if known, player; or -.")],
    recipe: RecipeOption = None,
    as_json: AsJson = False,
) -> None:
    """Compare your players' times with the predicted ones, and say what to ask for instead."""
    from roundsmith.calibration.findings import Findings
    from roundsmith.cli.progress import Meter
    from roundsmith.packs.folder import Folder
    from roundsmith.packs.recipe_search import recipe_file_of

    packs = Folder.open(folder)
    with Meter() as meter:
        findings = Findings.of(packs, plays, recipe_file_of(packs, recipe), partial(meter.show, "predicting"))
    report(as_json, findings.to_json(), findings.to_text())
