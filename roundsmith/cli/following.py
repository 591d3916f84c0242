"""Opening the database, following a run to its end, and saying how it went."""

import os
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from roundsmith.cli.common import note, report
from roundsmith.cli.progress import Meter
from roundsmith.db import overview, runs
from roundsmith.db.database import Database
from roundsmith.db.runs import Cause
from roundsmith.errors import Failed
from roundsmith.games.plural import counted
from roundsmith.pipeline.pool import usable_cores
from roundsmith.pipeline.waiting import Transport, wait_for_run, waiting_for, waiting_for_database
from roundsmith.settings import read_settings

DOING = {
    "generate": "generating",
    "validate": "validating",
    "export": "exporting",
    "audit": "validating",
    "inspect": "checking folders",
}
_REDO = "\nOnce the cause is fixed, `roundsmith generate --redo-failed` sets failed boards aside and makes them again."


@dataclass(frozen=True)
class Ledger:
    db: Database
    transport: Transport | None

    @classmethod
    def open(cls, needs_workers: bool = True) -> "Ledger":
        settings = read_settings()
        db = Database(settings, upgrade=not settings.broker_url)
        if not (settings.broker_url and needs_workers):
            return cls(db, None)
        from roundsmith.workers.app import Broker

        broker = Broker(settings)
        broker.require_up()
        return cls(db, broker)

    def follow(self, run_id: int, detach: bool, jobs: int | None, as_json: bool) -> None:
        if detach:
            text = f"Run {run_id} is left to the fleet. Follow it with `roundsmith status {run_id} --watch`."
            run = self.db.read(overview.run, run_id)
            report(as_json, run, text)
            if waiting := waiting_for(self.db, self.transport, run):
                note(waiting)
            return
        with Meter() as meter, closing(wait_for_run(self.db, run_id, jobs or usable_cores(), self.transport)) as polls:
            self.db.on_outage = lambda trouble: meter.say(waiting_for_database(trouble))
            for run in polls:
                meter.show(DOING[run["step"]], run["done"], run["total"])
                meter.say(waiting_for(self.db, self.transport, run) if self.transport else None)
        run = self.db.read(overview.run, run_id)
        if run["state"] == "done" and run["out"] and run["export"]["folder"] != run["out"]:
            raise Failed(
                f"This command was out of touch for too long, so the scheduler exported run {run_id} to "
                f"{run['export']['folder']}. Run the command again to export here; nothing will be made again."
            )
        if run["state"] == "done" or as_json:
            report(as_json, run, summary(run))
        require_done(self.db, run)


def require_done(db: Database, run: dict[str, Any]) -> None:
    if run["state"] == "cancelled":
        raise Failed(f"Run {run['id']} was cancelled. `roundsmith retry {run['id']}` carries on with it.")
    if run["state"] == "failed":
        advice = _REDO if db.read(runs.cause, run["id"]) is Cause.FAILED_BOARD else ""
        raise Failed(f"Run {run['id']} failed.\n{run['error']}{advice}")


def summary(run: dict[str, Any]) -> str:
    if run["game"] is None:
        return f"{counted(run['validated'], 'stored board')} and the exported folders passed in {run['seconds']:.1f} s."
    counts = [f"{run[f'{step}d']:,} {step}d" for step in ("generate", "validate") if step in run["steps"]]
    lines = [f"{run['name']}, rounds {run['rounds']}: {', '.join(counts) or 'exported'} in {run['seconds']:.1f} s."]
    if export := run["export"]:
        folder = export["folder"].removeprefix(os.getcwd() + os.sep)
        size = f"{export['pack_bytes'] / 1000:,.1f} KB"
        lines.append(f"{counted(export['packs'], 'pack')} ({size}) with rounds {export['rounds']} in {folder}")
    return "\n".join(lines)
