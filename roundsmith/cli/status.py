"""What `status` shows, once or as it changes."""

import time
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from typing import Any

from rich.live import Live
from rich.text import Text

from roundsmith.cli.common import note, plain_table, report
from roundsmith.cli.following import DOING
from roundsmith.db import overview
from roundsmith.db.database import Database
from roundsmith.games.game import Json
from roundsmith.games.plural import counted
from roundsmith.pipeline.waiting import Transport, waiting_for, waiting_for_database
from roundsmith.settings import Settings, read_settings

POLL_SECONDS = 1
_TIMERS = ("seconds", "alive_until")  # These keys change even when nothing happens.


class Status:
    """The status of one run, or of the whole database."""

    def __init__(self, run_id: int | None, as_json: bool) -> None:
        settings = read_settings()
        self.run_id, self.as_json = run_id, as_json
        self.db, self.transport = Database(settings), _transport(settings)

    def show(self) -> None:
        report(self.as_json, *self._read())

    def watch(self) -> Json | None:
        """Until the run ends, which gives its summary, or until Ctrl-C. Off a terminal, only changes are printed."""
        live = Live(auto_refresh=False, transient=True)
        in_place = live.console.is_terminal and not self.as_json
        self.db.on_outage = lambda trouble: note(waiting_for_database(trouble))
        data, text = self._read()
        printed = None
        with suppress(KeyboardInterrupt), live if in_place else nullcontext():
            while not self._has_ended(data):
                if in_place:
                    live.update(Text(text), refresh=True)
                elif printed != (printed := _without_timers(data)):
                    report(self.as_json, data, text)
                time.sleep(POLL_SECONDS)
                data, text = self._read()
        if in_place or self._has_ended(data):
            report(self.as_json, data, text)
        return data if self._has_ended(data) else None

    def _has_ended(self, data: Json) -> bool:
        return bool(self.run_id) and data["state"] != "running"

    def _read(self) -> tuple[Json, str]:
        data = self.db.read(overview.run, self.run_id) if self.run_id else self.db.read(overview.status)
        for run in [data] if self.run_id else data["runs"]:
            run["waiting"] = waiting_for(self.db, self.transport, run)
        return data, _runs([data]) if self.run_id else _overview(data)


def _transport(settings: Settings) -> Transport | None:
    if not settings.broker_url:
        return None
    from roundsmith.workers.app import Broker

    return Broker(settings)


def _without_timers(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_timers(value) for key, value in data.items() if key not in _TIMERS}
    return [*map(_without_timers, data)] if isinstance(data, list) else data


def _utc(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


def _runs(runs: list[dict[str, Any]]) -> str:
    rows = [
        (
            run["id"],
            run["name"],
            (run["rounds"] or "all")[:24],
            f"{DOING[run['step']]} {run['done']:,}/{run['total']:,}" if run["state"] == "running" else run["state"],
            f"{run['generated']:,}",
            f"{run['validated']:,}",
            f"{run['seconds']:,.1f}",
            _utc(run["started_at"]),
        )
        for run in runs
    ]
    table = plain_table(("run", "name", "rounds", "state", "generated", "validated", "seconds", "started"), rows)
    remarks = {run["id"]: run["error"] if run["state"] == "failed" else run["waiting"] for run in runs}
    return "\n\n".join([table, *(f"Run {run_id}: {remark}" for run_id, remark in remarks.items() if remark)])


def _overview(status: dict[str, Any]) -> str:
    rates, nightly = status["throughput"], status["nightly"]
    lines = [
        _runs(status["runs"]) if status["runs"] else "No runs yet. Start one with `roundsmith build`.",
        "",
        "Boards: " + (", ".join(f"{count:,} {game}" for game, count in status["boards"].items()) or "none"),
        f"Last minute: {rates['generated_per_second']:,.1f} generated and "
        f"{rates['validated_per_second']:,.1f} validated a second",
        f"Nightly: {nightly['state']} at {_utc(nightly['finished_at'])} (run {nightly['id']})"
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
