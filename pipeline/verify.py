"""Checking an exported folder, with no database."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from roundsmith.games.game import Json
from roundsmith.packs.folder import Damaged, Folder
from roundsmith.packs.manifest import Pack, compact
from roundsmith.packs.repeats import Repeats
from roundsmith.pipeline.jobs import Check, check_board
from roundsmith.pipeline.pool import Pool


def _fault(number: int | None, step: str, reason: str) -> Json:
    return {"round": number, "step": step, "reason": reason}


def describe(fault: Json) -> str:
    return f"round {fault['round']} failed at {fault['step']}: {fault['reason']}" if fault["round"] else fault["reason"]


def verify(folder: Folder, pool: Pool, regenerate: bool, heartbeat: Callable[[int], None]) -> list[Json]:
    """Every fault found. `heartbeat` is told how many rounds are done, and may raise to stop."""
    faults: list[Json] = []
    done = 0
    with closing(Repeats(folder.recipe)) as repeats:
        for pack in folder.packs:
            faults += _pack_faults(folder, pack, pool, regenerate, repeats, partial(heartbeat, done))
            done += len(pack.span)
            heartbeat(done)
        return faults + [_fault(later, "repeat", f"it is the same as round {first}") for later, first in repeats.pairs]


def _pack_faults(
    folder: Folder, pack: Pack, pool: Pool, regenerate: bool, repeats: Repeats, heartbeat: Callable[[], None]
) -> Iterator[Json]:
    for item in pack.attachments:
        try:
            folder.check(item)
        except Damaged as error:
            yield _fault(None, "file", error.fault)
    try:
        entries = folder.listed_in(pack)
    except Damaged as error:
        yield _fault(None, "file", error.fault)
        return
    checks = [Check(folder.recipe.spec(n), compact(e), regenerate) for n, e in zip(pack.span, entries, strict=True)]
    results = pool.map(check_board, checks, heartbeat)
    for check, fault in results.done:
        if fault:
            yield _fault(check.spec.round, fault.step, fault.reason)
        else:
            repeats.add(entries[check.spec.round - pack.first])
    for check, reason in results.lost:
        yield _fault(check.spec.round, "crash", reason)
