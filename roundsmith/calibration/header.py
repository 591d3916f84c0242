"""Finding the header of a plays file: its line, its separator and its columns."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from roundsmith.errors import BadInput

SEPARATORS = ",;\t|"
# In order of preference, without spaces or punctuation.
_ROUND = ("round", "roundnumber", "roundno", "roundid", "level", "levelnumber", "levelid")
_SECONDS = (
    "seconds",
    *(stem + unit for stem in ("solvetime", "duration", "elapsed", "time") for unit in ("seconds", "sec", "s", "mss")),
    *("secs", "solvetime", "duration", "elapsed"),
)
_MILLISECONDS = ("milliseconds", "ms", "solvetimems", "durationms", "elapsedms", "timems")
_PLAYER = ("player", "playerid", "playername", "user", "userid", "userpseudoid", "distinctid")
_FINISHED = ("completed", "complete", "finished", "solved", "success", "won", "outcome", "result", "status")
_ABANDONED = ("abandoned", "quit", "gaveup")


@dataclass(frozen=True)
class Header:
    """Columns are indexes into `names`."""

    line: int  # From 1.
    separator: str
    names: list[str]
    round: int
    time: int
    unit: float  # Seconds in one unit of the time column.
    player: int | None
    outcome: int | None
    yes_means_finished: bool

    def used(self) -> dict[str, str]:
        """The name of the column that was read for each purpose."""
        columns = {"round": self.round, "seconds": self.time, "player": self.player, "outcome": self.outcome}
        return {purpose: self.names[at].strip() for purpose, at in columns.items() if at is not None}


def find_header(lines: Sequence[str], source: str) -> Header:
    """The first of these lines that names a round column and a time column. Lines above it are a title."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if header := _header(number, separator, names, source):
                return header
    first = next((line.strip() for line in lines if line.strip()), None)
    found = f"It starts with {first!r:.80}." if first else "It is empty."
    raise BadInput(
        f"{source} needs a header row with the columns `round` and `seconds`, and may have `player`. {found}"
    )


def _header(line: int, separator: str, names: list[str], source: str) -> Header | None:
    whole = [re.sub(r"[\W_]", "", name.lower()) for name in names]
    # "Seconds (m:ss)" is the seconds column, and so is an analytics tool's "properties.seconds".
    short = [re.sub(r"\(.*\)|^.*\.(?=\w)|[\W_]", "", name.lower()) for name in names]

    def column(*choices: str) -> int | None:
        for keys in (whole, short):
            for choice in choices:
                if keys.count(choice) > 1:
                    raise BadInput(f"{source}, line {line}: two columns are named {choice}. Rename or remove one.")
                if choice in keys:
                    return keys.index(choice)
        return None

    number, time = column(*_ROUND), column(*_SECONDS, *_MILLISECONDS, "time")
    if number is None or time is None:
        return None
    unit = 0.001 if whole[time] in _MILLISECONDS or short[time] in _MILLISECONDS else 1
    outcome = column(*_ABANDONED, *_FINISHED)
    yes_means_finished = outcome is None or short[outcome] not in _ABANDONED
    return Header(line, separator, names, number, time, unit, column(*_PLAYER), outcome, yes_means_finished)
