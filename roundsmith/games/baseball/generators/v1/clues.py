"""A deduce round's clues, by repair-and-grade."""

from typing import NamedTuple

from roundsmith.errors import Unreachable
from roundsmith.games.baseball.codes import CODES, Code, Row, fitting, fitting_all, needed, score
from roundsmith.games.baseball.generators.v1.grade import ORDER, Grade, grade
from roundsmith.games.baseball.solving.notes import BLANK, finished
from roundsmith.games.baseball.solving.steps import PLACE_TIER, TWO_CLUES_TIER, WHAT_IF_TIER, steps_of
from roundsmith.games.funnel import Funnel
from roundsmith.games.rng import Rng
from roundsmith.games.spec import Params

FEWEST_CLUES, MOST_CLUES = 3, 7
MOST_EFFORT = 4000  # For one round. Trying a set of clues costs 1, and so does each what-if in it.
MOST_STALE_SWAPS = 120  # Swaps that come no nearer before the clues are drawn afresh.
MOST_DRAWS = 200  # Guesses drawn to leave one code; about five do it.
# For advice: the deductions that nearly every round reaches, the fewest by min_tier and the most by max_tier.
FEWEST_IN_REACH = {PLACE_TIER: 1, TWO_CLUES_TIER: 3, WHAT_IF_TIER: 3}
MOST_IN_REACH = {PLACE_TIER: 6, TWO_CLUES_TIER: 10, WHAT_IF_TIER: 18}


def band(params: Params) -> tuple[int, int] | None:
    return (params["deductions"], params["deductions"] + params["tolerance"]) if "deductions" in params else None


class Attempt(NamedTuple):
    clues: list[Row]
    grade: Grade
    open_cells: int  # What the steps leave undecided: 0 once they finish.
    gap: int  # How far the grade is from what was asked for.
    effort: int

    @property
    def distance(self) -> tuple[int, int]:
        return self.open_cells, self.gap

    def fault(self, params: Params) -> str:
        if self.open_cells:
            return "unfinished"
        return "tier" if self.grade.tier < params["min_tier"] else "band"


def make_clues(secret: Code, params: Params, rng: Rng, funnel: Funnel) -> tuple[list[Row], Grade]:
    """Swap one clue at a time, and keep each swap that is no further from the target."""
    current: Attempt | None = None
    best: Attempt | None = None
    effort = stale = 0
    while effort < MOST_EFFORT:
        with funnel.stage("repair"):
            kept = _without_one(current.clues, rng) if current else []
            clues = _completed(kept, secret, rng)
        funnel.repaired(bool(kept))
        if not FEWEST_CLUES <= len(clues) <= MOST_CLUES:
            funnel.rejected("clues")
            effort += 1
            continue
        with funnel.stage("grade"):
            attempt = _graded(clues, params)
        if attempt.distance == (0, 0):
            return clues, attempt.grade
        funnel.rejected(attempt.fault(params))
        effort += attempt.effort
        stale = 0 if current is None or attempt.distance < current.distance else stale + 1
        if best is None or attempt.distance < best.distance:
            best = attempt
        if stale > MOST_STALE_SWAPS:
            current = None
        elif current is None or attempt.distance <= current.distance:
            current = attempt
    raise Unreachable(_shortfall(params, best))


def _without_one(clues: list[Row], rng: Rng) -> list[Row]:
    dropped = rng.below(len(clues))
    return clues[:dropped] + clues[dropped + 1 :]


def _completed(clues: list[Row], secret: Code, rng: Rng) -> list[Row]:
    """Add clues until only the secret is left, then drop the spare ones."""
    codes = fitting_all(clues)
    for _ in range(MOST_DRAWS):
        if codes.bit_count() == 1:
            return [clues[position] for position in needed(clues)]
        if (guess := rng.pick(CODES)) != secret:
            clues = [*clues, Row(guess, score(guess, secret))]
            codes &= fitting(clues[-1])
    return []


def _graded(clues: list[Row], params: Params) -> Attempt:
    steps = list(steps_of(clues, ORDER, params["max_tier"]))
    tiers, notes = [step.tier for step in steps], steps[-1].after if steps else BLANK
    measured = grade(steps)
    low, high = band(params) or (measured.deductions, measured.deductions)
    gap = max(low - measured.deductions, measured.deductions - high, 0) + max(params["min_tier"] - measured.tier, 0)
    return Attempt(clues, measured, 0 if finished(notes) else notes.bit_count(), gap, 1 + tiers.count(WHAT_IF_TIER))


def _shortfall(params: Params, best: Attempt | None) -> str:
    wanted = "tier " + " to ".join(map(str, sorted({params["min_tier"], params["max_tier"]})))
    if limits := band(params):
        wanted = f"{limits[0]} to {limits[1]} deductions at {wanted}"
    if best is None or best.open_cells:
        return f"found no clues with {wanted}: the steps finished none. {_advice(params)}"
    reached = f"{best.grade.deductions} at tier {best.grade.tier}"
    return f"found no clues with {wanted}; the nearest had {reached}. {_advice(params)}"


def _advice(params: Params) -> str:
    fewest, most = FEWEST_IN_REACH[params["min_tier"]], MOST_IN_REACH[params["max_tier"]]
    low, high = band(params) or (fewest, most)
    if low <= most and fewest <= high:
        return "That is in reach, so draw this round again with [reroll]."
    nearest = most if low > most else fewest
    return f"At these tiers {fewest} to {most} are in reach: set `deductions = {nearest}` in its stage."
