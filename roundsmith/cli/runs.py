"""Commands about runs: status, cancel, retry, dismiss."""

from typing import Annotated

import typer

from roundsmith.cli.common import AsJson, Detach, Jobs, report
from roundsmith.errors import BadInput
from roundsmith.games.plural import counted

commands = typer.Typer()
RunId = Annotated[int, typer.Argument(metavar="RUN", min=1, help="A run's number, from `status`.")]


@commands.command()
def status(
    run_id: Annotated[int | None, typer.Argument(metavar="[RUN]", min=1, help="Only this run.")] = None,
    watch: Annotated[
        bool, typer.Option("--watch", "--live", help="Keep it up to date; with RUN, until it ends.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Runs, progress, throughput and failures."""
    from roundsmith.cli.following import require_done
    from roundsmith.cli.status import Status

    view = Status(run_id, as_json)
    if not watch:
        view.show()
    elif ended := view.watch():
        require_done(view.db, ended)


@commands.command()
def cancel(run_id: RunId, as_json: AsJson = False) -> None:
    """Stop a run. What it has stored is kept."""
    from roundsmith.cli.following import Ledger
    from roundsmith.db import overview
    from roundsmith.pipeline import plan

    db = Ledger.open(needs_workers=False).db
    plan.cancel(db, run_id)
    report(as_json, db.read(overview.run, run_id), f"Run {run_id} is cancelled.")


@commands.command()
def retry(run_id: RunId, jobs: Jobs = None, detach: Detach = False, as_json: AsJson = False) -> None:
    """Carry on with a failed or cancelled run."""
    from roundsmith.cli.following import Ledger
    from roundsmith.pipeline import plan

    ledger = Ledger.open(jobs=jobs)
    plan.retry(ledger.db, run_id, detach)
    ledger.follow(run_id, detach, as_json)


@commands.command()
def dismiss(
    boards: Annotated[list[int] | None, typer.Argument(metavar="[BOARD]...", help="Ids, from `status`.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every failed board.")] = False,
    as_json: AsJson = False,
) -> None:
    """Move failed boards to the evidence. A build that needs one makes it again."""
    from roundsmith.cli.following import Ledger
    from roundsmith.pipeline import plan

    if bool(boards) == everything:
        raise BadInput("Give either the ids of failed boards, which `roundsmith status` lists, or --all.")
    ids = plan.dismiss(Ledger.open(needs_workers=False).db, boards or None)
    report(as_json, {"dismissed": list(ids)}, f"Moved {counted(len(ids), 'failed board')} to the evidence.")
