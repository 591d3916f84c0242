"""Totals from the database, shaped for charts: throughput over time, and the stage funnel."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from roundsmith.db import browse
from roundsmith.db.sql import Record
from roundsmith.web.parts.charts import Plot, Tick, levels_up_to


class Window(NamedTuple):
    periods: int
    seconds: int  # Of one period.
    tick_seconds: int
    clock: str


Span = Literal["10min", "hour", "day", "week"]
WINDOWS: dict[Span, Window] = {
    "10min": Window(60, 10, 120, "%H:%M"),
    "hour": Window(60, 60, 900, "%H:%M"),
    "day": Window(48, 1800, 21_600, "%H:%M"),
    "week": Window(56, 10_800, 86_400, "%a"),
}


@dataclass(frozen=True)
class Throughput:
    span: Span
    period: int  # Seconds.
    plot: Plot
    generated: int
    validated: int


@dataclass(frozen=True)
class Cost:
    """What making some rounds took."""

    rounds: int
    seconds: dict[str, float]  # By stage.
    rejections: list[tuple[str, int]]
    repairs: int


def throughput(conn: Connection, now: float, span: Span | None) -> Throughput:
    """Boards a second. With no span, over the shortest one that shows the latest work."""
    if span is None:
        idle = now - (browse.last_work_at(conn) or now)
        span = next((name for name, each in WINDOWS.items() if idle < (each.periods - 1) * each.seconds), "week")
    periods, seconds, tick_seconds, clock = WINDOWS[span]
    start = (int(now) // seconds + 1 - periods) * seconds
    work = {at: counts for at, counts in browse.work_since(conn, start, seconds).items() if at < periods}
    ticks = [
        Tick(at, datetime.fromtimestamp(moment, UTC).strftime(clock))
        for at in range(1, periods - 1)
        if (moment := start + at * seconds) % tick_seconds == 0
    ]
    # The last period is still going on.
    lengths = {at: min(seconds, max(now - start - at * seconds, seconds / 2)) for at in work}
    highest = max((max(counts) / lengths[at] for at, counts in work.items()), default=0)
    plot = Plot(periods, levels_up_to(highest or 1, least_step=0.0001), ticks)
    for side, name in enumerate(("generated", "validated")):
        rates = ((at, counts[side] / lengths[at]) for at, counts in sorted(work.items()) if counts[side])
        plot.columns(name, ((at + 0.08 + 0.42 * side, 0, rate) for at, rate in rates), width=0.42)
    return Throughput(
        span, seconds, plot, sum(made for made, _ in work.values()), sum(played for _, played in work.values())
    )


def cost(funnels: Sequence[Record]) -> Cost:
    seconds: dict[str, float] = defaultdict(float)
    rejections: Counter[str] = Counter()
    for _, funnel in funnels:
        rejections.update(funnel["rejections"])
        for stage, spent in funnel["seconds"].items():
            seconds[stage] += spent
    repairs = sum(funnel["repairs"] for _, funnel in funnels)
    return Cost(sum(worked for worked, _ in funnels), dict(seconds), rejections.most_common(), repairs)
