"""How far a run has come in each step, and how fast it is going, from its chunks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import linear_regression

from sqlalchemy import Connection, func, select

from roundsmith.db.models import Chunk
from roundsmith.db.runs import RunRow
from roundsmith.db.sql import Record
from roundsmith.failures import Cause

RATE_CHUNKS = 40
SETTLED_SECONDS = 10
OVERDUE_GAPS = 3


@dataclass(frozen=True)
class StepProgress:
    step: str
    state: str  # A run's states, or "not started".
    done: int  # Rounds that are through it, whether they passed or not.
    worked: int  # Those of them that this run made or played. The rest were found done.


def chunk_totals(conn: Connection, run_id: int) -> list[Record]:
    """One row for each step and state."""
    sums = (func.sum(Chunk.size).label("size"), func.sum(Chunk.worked).label("worked"))
    query = select(Chunk.step, Chunk.state, func.count().label("chunks"), *sums).where(Chunk.run_id == run_id)
    return list(conn.execute(query.group_by(Chunk.step, Chunk.state)))


def by_step(conn: Connection, run: RunRow, state: str, totals: Sequence[Record]) -> list[StepProgress]:
    found = []
    for place, step in enumerate(run.steps, -run.steps.index(run.step)):
        groups = {group.state: group for group in totals if group.step == step}
        # A board stays stored when its chunk is tried again, but it has to be played again.
        counted = [group for name, group in groups.items() if step == "generate" or name in ("done", "failed")]
        done = sum(group.size if group.state == "done" else group.worked for group in counted)
        if "failed" in groups and step != "generate":
            done += _passed_earlier(conn, run.id, step)
        own_state = "failed" if "failed" in groups else "done"
        if place >= 0 and not (state == "failed" and "done" in groups and len(groups) == 1):
            own_state = "not started" if place else state
        found.append(StepProgress(step, own_state, done, sum(group.worked for group in counted)))
    return found


def _passed_earlier(conn: Connection, run_id: int, step: str) -> int:
    """Where a chunk failed only for its failed boards, the boards that it did not play had passed before."""
    failed = (Chunk.run_id == run_id) & (Chunk.step == step) & (Chunk.state == "failed")
    return sum(
        skipped
        for skipped, failures in conn.execute(select(Chunk.size - Chunk.worked, Chunk.failures).where(failed))
        if {failure["cause"] for failure in failures or ()} == {Cause.FAILED_BOARD}
    )


def rates(conn: Connection, run: RunRow, clock: float) -> tuple[float, float] | None:
    """Rounds a second through a running run's step, and how many of them took work. None until a chunk has ended."""
    ended = (Chunk.run_id == run.id) & (Chunk.finished_at >= run.started_at)
    query = select(Chunk.step, Chunk.finished_at, Chunk.size, Chunk.worked).where(ended)
    latest = conn.execute(query.order_by(Chunk.finished_at.desc()).limit(RATE_CHUNKS + 1)).all()[::-1]
    if not (recent := [chunk for chunk in latest[-RATE_CHUNKS:] if chunk.step == run.step]):
        return None
    start = latest[-len(recent) - 1].finished_at if len(latest) > len(recent) else run.started_at
    sizes = [chunk.size for chunk in recent]
    rate = rate_of(start, [chunk.finished_at for chunk in recent], sizes, clock)
    return rate, rate * min(1, sum(chunk.worked for chunk in recent) / sum(sizes))


def rate_of(start: float, ends: Sequence[float], sizes: Sequence[int], clock: float) -> float:
    """The pace of chunks that began after `start` and ended at these times. 0 once the next is long overdue."""
    lead, span = ends[0] - start, ends[-1] - ends[0]
    # The time before the first end may have been spent waiting for a worker, so it is dropped as soon as it can be.
    is_settled = len(ends) > 2 and span > min(lead, SETTLED_SECONDS) and span > 0
    longest_gap = max(after - before for before, after in pairwise(ends if is_settled else [start, *ends]))
    if clock - ends[-1] > max(OVERDUE_GAPS * longest_gap, SETTLED_SECONDS):
        return 0.0
    if is_settled:
        # Chunks that run side by side end in bursts. A fitted line is not thrown by where the bursts are cut.
        return linear_regression([end - start for end in ends], list(accumulate(sizes))).slope
    return sum(sizes) / max(lead + span, 0.001)
