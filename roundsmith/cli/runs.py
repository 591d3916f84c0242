"""Commands about runs: status, cancel, retry."""

import time
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from roundsmith.cli.common import AsJson, Detach, Jobs, counted, plain_table, report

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
    from rich.live import Live
    from rich.text import Text

    from roundsmith.cli.following import Ledger, require_done
    from roundsmith.db import overview

    db = Ledger.open(needs_workers=False).db

    def look() -> tuple[dict[str, Any], str]:
        data = db.read(overview.run, run_id) if run_id else db.read(overview.status)
        return data, _runs([data]) if run_id else _overview(data)

    data, text = look()
    if watch:
        live = Live(Text(text), auto_refresh=False, transient=True)
        in_place = live.console.is_terminal and not as_json
        with suppress(KeyboardInterrupt), live if in_place else nullcontext():
            while not run_id or data["state"] == "running":
                if not in_place:
                    report(as_json, data, text)
                time.sleep(1)
                data, text = look()
                live.update(Text(text), refresh=in_place)
    report(as_json, data, text)
    if watch and run_id:
        require_done(data)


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

    ledger = Ledger.open()
    plan.retry(ledger.db, run_id, detach)
    ledger.follow(run_id, detach, jobs, as_json)


def _when(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


def _runs(runs: list[dict[str, Any]]) -> str:
    from roundsmith.cli.following import DOING

    rows = [
        (
            run["id"],
            run["name"],
            (run["rounds"] or "all")[:24],
            f"{DOING[run['step']]} {run['done']:,}/{run['total']:,}" if run["state"] == "running" else run["state"],
            f"{run['generated']:,}",
            f"{run['validated']:,}",
            f"{run['seconds']:,.1f}",
            _when(run["created_at"]),
        )
        for run in runs
    ]
    table = plain_table(("run", "name", "rounds", "state", "generated", "validated", "seconds", "started"), rows)
    return "\n\n".join([table, *(f"Run {run['id']}: {run['error']}" for run in runs if run["state"] == "failed")])


def _overview(status: dict[str, Any]) -> str:
    pace, nightly = status["throughput"], status["nightly"]
    lines = [
        _runs(status["runs"]) if status["runs"] else "No runs yet. Start one with `roundsmith build`.",
        "",
        "Boards: " + (", ".join(f"{count:,} {game}" for game, count in status["boards"].items()) or "none"),
        f"Last minute: {pace['generated_per_second']:,.1f} generated and "
        f"{pace['validated_per_second']:,.1f} validated a second",
        f"Nightly: {nightly['state']} at {_when(nightly['finished_at'])} (run {nightly['id']})"
        if nightly
        else "Nightly: none yet",
    ]
    for process in status["processes"]:
        refusal = f"; refuses work: {process['refusal']}" if process["refusal"] else ""
        lines.append(f"{process['role'].title()} {process['name']}: {counted(process['jobs'], 'job')}{refusal}")
    if status["failed_boards"]:
        lines.append(f"{counted(status['failed_boards'], 'board')} failed validation:")
        lines += [f"  round {f['round']} of {f['game']}, at {f['step']}: {f['reason']}" for f in status["failures"]]
    return "\n".join(lines)
