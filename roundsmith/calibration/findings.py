"""What `calibrate` says: as JSON, and in words."""

import json
import os
import shlex
from collections.abc import Callable
from dataclasses import asdict, dataclass
from math import log

from roundsmith.calibration.compare import OFF_BY, Comparison, Interval, RoundTime, compare
from roundsmith.calibration.plays import read_plays
from roundsmith.calibration.predictions import predict
from roundsmith.calibration.targets import FEWEST_ROUNDS, StageTime, Target, stage_times
from roundsmith.games.game import Json
from roundsmith.games.plural import counted
from roundsmith.packs.folder import Folder
from roundsmith.packs.recipe_search import RecipeFile
from roundsmith.rounds import Rounds

MOST_LISTED = 20
LEFT_OUT = {
    "unfinished": "unfinished or with no time",
    "implausible": "implausibly long or short",
    "other_rounds": "of rounds that the folder does not hold",
    "without_round": "with no round number",
}


@dataclass(frozen=True)
class Findings:
    comparison: Comparison
    stages: list[StageTime]
    folder: Folder
    recipe_file: RecipeFile

    @classmethod
    def of(cls, folder: Folder, path: str, recipe_file: RecipeFile, progress: Callable[[int, int], None]) -> "Findings":
        plays = read_plays(path)
        comparison = compare(plays, predict(folder, plays, progress))
        return cls(comparison, stage_times(folder.recipe, comparison), folder, recipe_file)

    @property
    def commands(self) -> list[str]:
        """Those that draw the odd rounds again."""
        odd = sorted(number for stage in self.stages for number in stage.odd_rounds)
        rounds = Rounds.of(number for number in odd if not self.folder.recipe.is_given(number))
        path, init = self.recipe_file
        reroll = f"roundsmith reroll {shlex.quote(path)} --rounds {rounds.argument()}"
        return [command for command in (init, reroll) if command and rounds]

    def to_json(self) -> Json:
        found = self.comparison
        data: Json = asdict(found) | {
            "outliers": [one.round for one in found.with_verdict("off")],
            "possible_outliers": [one.round for one in found.with_verdict("maybe off")],
            "stages": [asdict(stage) for stage in self.stages],
            "commands": self.commands,
        }
        del data["player_error"]
        rounded: Json = json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 3))
        return rounded

    def to_text(self) -> str:
        parts = (_source(self.comparison), _overall(self.comparison), self._outliers(), self._stages())
        return "\n\n".join("\n".join(lines) for lines in parts)

    def _outliers(self) -> list[str]:
        off, maybe = self.comparison.with_verdict("off"), self.comparison.with_verdict("maybe off")
        lines = [f"No round is surely off by a factor of {OFF_BY} or more, at your players' pace."]
        if off:
            lines = [f"Off by a factor of {OFF_BY} or more at your players' pace, and by more than chance explains:"]
            worst = sorted(off, key=lambda one: -abs(log(one.ratio)))[:MOST_LISTED]
            lines += [_round_line(one, self.comparison.pace) for one in worst]
        if len(off) > MOST_LISTED:
            lines.append(f"  and {len(off) - MOST_LISTED:,} more, which --json lists")
        if commands := self.commands:
            lines += ["To draw again those that are also unlike the rest of their stage:"]
            lines += [f"  {command}" for command in commands]
        if maybe:
            lines.append(f"Perhaps off, but with too few plays to be sure: {_brief([one.round for one in maybe])}.")
        if never := self.comparison.never_finished:
            lines.append(f"Played but never finished: {_brief(never)}.")
        return lines

    def _stages(self) -> list[str]:
        lines = ["By stage:"]
        for stage in self.stages:
            if stage.asks or stage.rounds >= FEWEST_ROUNDS:
                lines += _stage_lines(stage)
        if any(stage.line for stage in self.stages):
            lines += ["", *self._before_pasting()]
        if all(stage.asks is None for stage in self.stages):
            lines.append(
                "None of these stages asks for `seconds`, which needs `generator = 2`. There, for a round that takes "
                f"your players a minute, write `seconds = {round(60 / self.comparison.pace)}`."
            )
        return lines

    def _before_pasting(self) -> list[str]:
        path, init = self.recipe_file
        pin = shlex.join(["roundsmith", "pin", path, "--from", os.path.relpath(self.folder.path)])
        return [
            f"Each new line replaces that stage's own in {path}" + (f", which `{init}` writes." if init else "."),
            "Labels follow the predicted seconds, so they change too. A low target may bring one-cell regions, which a "
            "smaller size avoids.",
            "All of the stage's boards change. To keep those that have shipped, first run:",
            f"  {pin}",
        ]


def _source(found: Comparison) -> list[str]:
    by = f" by {counted(found.players, 'player')}" if found.players else ""
    columns = ", ".join(f"`{name}`" for name in found.columns.values())
    lines = [f"{counted(found.rows['used'], 'play')} of {counted(len(found.rounds), 'round')}{by}, from {columns}."]
    if left_out := [f"{found.rows[reason]:,} {words}" for reason, words in LEFT_OUT.items() if found.rows[reason]]:
        lines.append(f"Left out: {'; '.join(left_out)}.")
    if not found.players:
        lines.append("No play names its player, so a round that only quick players reach will look easier than it is.")
    return lines


def _overall(found: Comparison) -> list[str]:
    lines = [
        f"Pace: your typical player takes {found.pace:.2f} times the predicted time {_range(found.pace_interval)}."
    ]
    if found.rank_correlation is None:
        return [*lines, "Order: too few different rounds were played to compare their order."]
    sure = f" {_range(found.rank_interval)}" if found.rank_interval else ""
    return [
        *lines,
        f"Order: the rank correlation of their times with the predicted is {found.rank_correlation:.2f}{sure}.",
    ]


def _round_line(one: RoundTime, pace: float) -> str:
    unfinished = f", {one.unfinished:,} more unfinished" if one.unfinished else ""
    return (
        f"  round {one.round}: {one.seconds:,.0f} s for an expected {one.predicted * pace:,.0f} s, "
        f"{one.ratio:.2f} times {_range(one.interval)}; {counted(one.plays, 'play')}{unfinished}"
    )


def _stage_lines(stage: StageTime) -> list[str]:
    name = f"from = {stage.first}" + (f", {stage.weekday}" if stage.weekday else "")
    basis = "taken from all stages" if stage.rounds < FEWEST_ROUNDS else f"over {stage.rounds:,} rounds"
    line = f"  {name}: pace {stage.pace:.2f} {_range(stage.interval)} {basis}."
    if stage.asks is None or stage.takes is None:
        return [line]
    line += f" Asks for {_seconds(stage.asks)}, takes {_seconds(stage.takes)}."
    if stage.line is None:
        why = "Its size and its other keys allow no better target." if stage.limited else "No sure reason to change."
        return [f"{line} {why}"]
    limit = "  # To come closer, change the stage's size or its other keys." if stage.limited else ""
    return [f"{line} Ask instead:", f"      {stage.line}{limit}"]


def _seconds(target: Target) -> str:
    return f"{target} s" if isinstance(target, int) else f"{target[0]} to {target[1]} s"


def _range(interval: Interval) -> str:
    return f"(95% sure: {interval[0]:.2f} to {interval[1]:.2f})"


def _brief(numbers: list[int]) -> str:
    return f"{'round' if len(numbers) == 1 else 'rounds'} {Rounds.of(numbers).brief()}"
