"""The steps that a person takes through a deduce round. The grader and the hints each bring their own Order."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from roundsmith.games.baseball.codes import Row
from roundsmith.games.baseball.solving.counts import Count, Kind, counts_of
from roundsmith.games.baseball.solving.notes import (
    ABSENT,
    BLANK,
    LANE,
    Cells,
    Notes,
    anywhere,
    cell,
    confine,
    digits_of,
    finished,
    pairs,
    rest_of_lanes,
    settle,
)

DIGIT_TIER, PLACE_TIER, TWO_CLUES_TIER, WHAT_IF_TIER = 1, 2, 3, 4
# That a digit is in the code or is not; that it is not at a place; that it is at a place.
Assumption = Literal["presence", "not-at", "at"]


class Order(NamedTuple):
    """Which step to take where one tier offers several. What comes first in each list is tried first."""

    counts: Sequence[Kind]
    comparisons: Sequence[Sequence[Kind]]  # Two counts are compared only within one of these groups.
    assumptions: Sequence[Assumption]
    longest_chain: int  # Steps between a what-if's assumption and the count that it breaks.


class OneCount(NamedTuple):
    """A count is full, or needs every digit that it has left."""

    source: Count


class TwoClues(NamedTuple):
    """`more` lacks n more digits than `fewer` and has n that `fewer` has not: those are in, and `fewer`'s own out."""

    more: Count
    fewer: Count


class WhatIf(NamedTuple):
    """With a digit in the `assumed` cells, the counts of `chain` force notes that `broken` does not allow."""

    assumed: Cells
    chain: tuple[Count, ...]
    broken: Count


class Step(NamedTuple):
    technique: str
    tier: int
    reason: OneCount | TwoClues | WhatIf
    before: Notes
    after: Notes


def one_count(counts: Sequence[Count], notes: Notes) -> Step | None:
    for count in counts:
        after = count.apply(notes)
        if after is not None and after != notes:
            subject = "digit" if count.kind in ("code", "hits", "others") else "place"
            # Whichever way a count of balls goes, it is places that are crossed.
            verdict = "out" if count.missing(notes)[0] == 0 or count.kind == "balls" else "in"
            tier = PLACE_TIER if count.kind in ("strikes", "balls") else DIGIT_TIER
            return Step(f"{subject}-{verdict}", tier, OneCount(count), notes, after)
    return None


def two_clues(counts: Sequence[Count], notes: Notes, order: Order) -> Step | None:
    for kinds in order.comparisons:
        lacking = [(count, *count.missing(notes)) for count in counts if count.kind in kinds]
        for (more, missing, cells), (fewer, other_missing, other_cells) in permutations(lacking, 2):
            own = cells & ~other_cells
            if cells & other_cells and cells != other_cells and missing - other_missing == digits_of(own).bit_count():
                after = settle(confine(notes, own) & ~(other_cells & ~cells))
                return Step("two-clues", TWO_CLUES_TIER, TwoClues(more, fewer), notes, after)
    return None


def what_if(counts: Sequence[Count], notes: Notes, order: Order) -> Step | None:
    """The shortest one, of the first kind of assumption that has any."""
    live = [count for count in counts if count.missing(notes)[1]]
    presence = [cells for digit in range(10) for cells in (anywhere([digit]), ABSENT << LANE * digit)]
    spots = [cell(*pair) for pair in pairs(notes)]
    assumptions = {"presence": presence, "not-at": list(map(rest_of_lanes, spots)), "at": spots}
    for kind in order.assumptions:
        best = None
        for assumed in assumptions[kind]:
            if notes & assumed and confine(notes, assumed) != notes:
                found = _refute(live, notes, assumed, order.longest_chain)
                if found and (best is None or len(found.chain) < len(best.chain)):
                    best = found
                if best and len(best.chain) <= 1:
                    break
        if best:
            return Step("what-if", WHAT_IF_TIER, best, notes, settle(notes & ~best.assumed))
    return None


def _refute(counts: Sequence[Count], notes: Notes, assumed: Cells, longest: int) -> WhatIf | None:
    start = notes = settle(confine(notes, assumed))
    chain: list[Count] = []
    for _ in range(longest + 1):
        before = notes
        for count in counts:
            after = count.apply(notes)
            if after is None:
                short = _trimmed(start, chain, count)
                return WhatIf(assumed, tuple(short), count) if len(short) <= longest else None
            if after != notes:
                chain.append(count)
                notes = after
        if notes == before:
            break
    return None


def _trimmed(start: Notes, chain: list[Count], broken: Count) -> list[Count]:
    """The chain without the steps that the contradiction does not need."""
    for position in reversed(range(len(chain))):
        shorter = chain[:position] + chain[position + 1 :]
        if _breaks(start, shorter, broken):
            chain = shorter
    return chain


def _breaks(notes: Notes, chain: Sequence[Count], broken: Count) -> bool:
    for count in chain:
        after = count.apply(notes)
        if after is None or after == notes:
            return False
        notes = after
    return broken.apply(notes) is None


def next_step(counts: Sequence[Count], notes: Notes, order: Order, max_tier: int) -> Step | None:
    """The step of the lowest tier that makes progress."""
    step = one_count(counts, notes)
    if step is None and max_tier >= TWO_CLUES_TIER:
        step = two_clues(counts, notes, order)
    if step is None and max_tier >= WHAT_IF_TIER:
        step = what_if(counts, notes, order)
    return step if step and step.tier <= max_tier else None


def steps_of(clues: Sequence[Row], order: Order, max_tier: int) -> Iterator[Step]:
    """From blank notes, as far as the steps go. Each removes a cell, so there are fewer than 50."""
    counts, notes = counts_of(clues, order.counts), BLANK
    while not finished(notes) and (step := next_step(counts, notes, order, max_tier)):
        yield step
        notes = step.after
