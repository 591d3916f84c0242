"""What each stage should ask for, so that the studio's players take the seconds that it asks for now."""

import json
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from math import exp, hypot, log

import numpy as np

from roundsmith.calibration.compare import Comparison, Interval, RoundTime, interval
from roundsmith.errors import BadInput, Unreachable
from roundsmith.games.calendar import WEEKDAYS
from roundsmith.games.game import Json
from roundsmith.games.recipe import Recipe
from roundsmith.recipe_file import check_recipe

WORTH_CHANGING = 1.1  # A round may land this far from its target anyway.
UNLIKE_ITS_STAGE = 1.3
FEWEST_ROUNDS = 3
TRIAL_ROUNDS = 14  # Two turns of the usual wave.
FEWEST_FOR_SLOPE = 12
SLOPE_LIMITS = (0.5, 2.0)
Target = int | list[int]


@dataclass(frozen=True)
class StageTime:
    """A stage, or one weekday of it that has a target of its own."""

    first: int  # The stage's `from`.
    weekday: str | None
    rounds: int
    pace: float
    interval: Interval
    odd_rounds: list[int]  # Those that are off, and not just because the whole stage is.
    asks: Target | None = None
    takes: Target | None = None  # What the typical player takes for that.
    ask_instead: Target | None = None  # None if there is no sure reason to change.
    line: str | None = None  # The recipe's line for that.
    limited: bool = False  # Whether the stage cannot reach what its players would need.


@dataclass(frozen=True)
class _Trend:
    """log(players' seconds) as a straight line in log(predicted seconds)."""

    middle: float
    log_pace: float  # At the middle.
    error: float
    slope: float

    def taken(self, asked: float) -> float:
        return exp(self.middle + self.log_pace + self.slope * (log(asked) - self.middle))

    def misses(self, one: RoundTime) -> bool:
        return abs(log(one.seconds / self.taken(one.predicted))) > max(log(UNLIKE_ITS_STAGE), 2 * one.error)

    def to_ask(self, wanted: float) -> float:
        return exp(self.middle + (log(wanted) - self.middle - self.log_pace) / self.slope)


def stage_times(recipe: Recipe, comparison: Comparison) -> list[StageTime]:
    groups: dict[tuple[int, str | None], list[RoundTime]] = defaultdict(list)
    for one in comparison.rounds:
        groups[recipe.stage(one.round)["from"], _weekday(recipe, one.round)].append(one)
    ordered = sorted(groups, key=lambda group: (group[0], (None, *WEEKDAYS).index(group[1])))
    return [_stage_time(recipe, first, weekday, groups[first, weekday], comparison) for first, weekday in ordered]


def _weekday(recipe: Recipe, number: int) -> str | None:
    """The round's weekday, if that has a target of its own."""
    day = WEEKDAYS[date.fromisoformat(text).weekday()] if (text := recipe.date_of(number)) else None
    return day if "seconds" in recipe.stage(number).get("weekdays", {}).get(day, {}) else None


def _stage_time(
    recipe: Recipe, first: int, weekday: str | None, rounds: list[RoundTime], comparison: Comparison
) -> StageTime:
    stage = next(each for each in recipe.stages if each["from"] == first)
    keys = stage["weekdays"][weekday] if weekday else stage
    if len(rounds) < FEWEST_ROUNDS:  # They say more about those boards than about their stage.
        trend, (low, high) = _Trend(0, log(comparison.pace), 0, 1), comparison.pace_interval
    else:
        trend = _trend(_without_extremes(rounds))
        error = hypot(trend.error, comparison.player_error)
        low, high = interval(trend.log_pace, error, max(len(rounds) - 1, FEWEST_ROUNDS))
    off = [one for one in rounds if one.verdict == "off"]
    odd = [one.round for one in off if trend.misses(one)]
    measured = (first, weekday, len(rounds), exp(trend.log_pace), (low, high), odd)
    if (asks := keys.get("seconds")) is None:
        return StageTime(*measured)
    takes, ideal = _each(asks, trend.taken), _each(asks, trend.to_ask)
    is_sure = trend.slope != 1 or not low <= 1 <= high
    if not is_sure or np.abs(np.log(np.divide(takes, asks))).max() <= log(WORTH_CHANGING):
        return StageTime(*measured, asks, takes)
    changed = partial(_with_target, recipe, stage, weekday)
    allowed = _nearest_allowed(asks, ideal, lambda target: changed(target) is not None)
    # A recipe's check knows the range of a size, but not what a stage's tiers or motif leave of it. So rounds are made.
    halfway = np.rint(np.sqrt(np.multiply(asks, allowed))).astype(int).tolist()
    trials = [one.round for one in rounds[:TRIAL_ROUNDS]]
    instead = next((each for each in (allowed, halfway) if each != asks and _makes(changed(each), trials)), None)
    if instead is None:
        return StageTime(*measured, asks, takes, limited=True)
    line = f"weekdays.{weekday} = {_toml(keys | {'seconds': instead})}" if weekday else f"seconds = {_toml(instead)}"
    return StageTime(*measured, asks, takes, instead, line, instead != ideal)


def _without_extremes(rounds: list[RoundTime]) -> list[RoundTime]:
    paces = np.log([one.ratio for one in rounds])
    distances = np.abs(paces - np.median(paces))
    limit = max(4.5 * float(np.median(distances)), log(UNLIKE_ITS_STAGE))  # Three standard deviations.
    return [one for one, distance in zip(rounds, distances, strict=True) if distance <= limit]


def _trend(rounds: list[RoundTime]) -> _Trend:
    """The slope stays 1 unless the rounds clearly show another."""
    predicted = np.log([one.predicted for one in rounds])
    paces = np.log([one.seconds for one in rounds]) - predicted
    variances = np.square([one.error for one in rounds])
    weights = 1 / (variances + max(paces.var() - variances.mean(), 0))
    middle, pace = np.average(predicted, weights=weights), np.average(paces, weights=weights)
    leverage = np.sum(weights * (predicted - middle) ** 2)
    tilt = np.sum(weights * (predicted - middle) * paces) / leverage if leverage > 1e-9 else 0
    is_tilted = len(rounds) >= FEWEST_FOR_SLOPE and abs(tilt) * leverage**0.5 > 3
    slope = np.clip(1 + tilt, *SLOPE_LIMITS) if is_tilted else 1
    return _Trend(float(middle), float(pace), float(weights.sum() ** -0.5), float(slope))


def _each(target: Target, change: Callable[[float], float]) -> Target:
    if isinstance(target, int):
        return max(1, round(change(target)))
    return [max(1, round(change(end))) for end in target]


def _nearest_allowed(asks: Target, ideal: Target, allows: Callable[[Target], bool]) -> Target:
    """Move the floor and the peak from where they are towards the ideal, as far as the recipe's check lets them."""
    if allows(ideal):
        return ideal
    ends, goals = np.atleast_1d(asks).tolist(), np.atleast_1d(ideal).tolist()
    for at in (0, -1, 0):  # The floor again, since the peak may have been in its way.
        allowed, refused = ends[at], goals[at] + (1 if goals[at] > ends[at] else -1)
        while abs(refused - allowed) > 1:
            ends[at] = (allowed + refused) // 2
            is_allowed = allows(ends[0] if isinstance(asks, int) else ends)
            allowed, refused = (ends[at], refused) if is_allowed else (allowed, ends[at])
        ends[at] = allowed
    nearest: Target = ends[0] if isinstance(asks, int) else ends
    return nearest


def _with_target(recipe: Recipe, stage: Json, weekday: str | None, target: Target) -> Recipe | None:
    """None if such a recipe would be refused."""
    changed = deepcopy(stage)
    (changed["weekdays"][weekday] if weekday else changed)["seconds"] = target
    stages = [changed if each is stage else each for each in recipe.stages]
    try:
        # Given boards take long to check, and no target affects them.
        return check_recipe(replace(recipe, stages=stages, boards={}, board_keys={}).to_json(), "the recipe")
    except BadInput:
        return None


def _makes(recipe: Recipe | None, numbers: list[int]) -> bool:
    try:
        return recipe is not None and all(map(recipe.make, numbers))
    except Unreachable:
        return False


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items() if each is not None) + " }"
    return json.dumps(value)
