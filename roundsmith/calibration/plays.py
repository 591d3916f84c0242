"""Reading a CSV of plays into arrays, a row at a time."""

import csv
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from roundsmith.calibration.cells import Form, is_finished, read_duration, read_round
from roundsmith.calibration.header import Header, find_header
from roundsmith.errors import BadInput
from roundsmith.games.recipe import LAST_ROUND
from roundsmith.textfile import read_lines

MOST_ROWS = 5_000_000
LONGEST_LINE = 100_000
TITLE_LINES = 50
TOTALS = ("total", "totals", "grand total", "sum", "average")
NO_NAME = ("", "null", "none", "n/a", "na", "nan", "-", "anonymous", "guest", "unknown", "(not set)")

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@dataclass(frozen=True)
class Plays:
    """One item of each array for each row that names a round."""

    rounds: Ints
    seconds: Floats  # 0 for a play that was not finished.
    players: Ints  # -1 for a play with no player.
    columns: dict[str, str]
    without_round: int  # Rows such as a total, or a tutorial.


def read_plays(path: str) -> Plays:
    lines = read_lines(path, LONGEST_LINE)
    top = list(islice(lines, TITLE_LINES))
    header = find_header(top, path)
    rows = csv.reader(chain(top[header.line :], lines), delimiter=header.separator, skipinitialspace=True, strict=True)
    try:
        plays, forms = _collect(rows, header)
    except (ValueError, csv.Error) as error:
        raise BadInput(f"{path}, line {header.line + rows.line_num}: {error}.") from None
    if Form.WHOLE_MINUTES.value in forms and Form.CLOCK.value not in forms:
        raise BadInput(
            f"{path}: every time ends in :00, as when a spreadsheet reads 1:23 as hours and saves 1:23:00. "
            "Save the column as seconds, or as m:ss."
        )
    _restore_thousands(plays.seconds, forms, header.unit)
    plays.seconds[forms < Form.CLOCK.value] *= header.unit
    return plays


def _collect(rows: Iterator[list[str]], header: Header) -> tuple[Plays, NDArray[np.int8]]:
    rounds, seconds, players, forms = array("q"), array("d"), array("q"), array("b")
    known = dict.fromkeys(NO_NAME, -1)
    width, without_round = len(header.names), 0
    for count, row in enumerate(rows):
        if count >= MOST_ROWS:
            raise ValueError(f"the file has more than the limit of {MOST_ROWS:,} rows. Use a shorter period")
        if len(row) != width:
            row = _fitted(row, width)
        number, time, form = _read_row(row, header)
        if number is None:
            without_round += any(map(str.strip, row)) and row != header.names
            continue
        name = "" if header.player is None else row[header.player].strip()
        rounds.append(min(number, LAST_ROUND + 1))
        seconds.append(time)
        players.append(-1 if name.lower() in NO_NAME else known.setdefault(name, len(known)))
        forms.append(form.value)
    plays = Plays(np.asarray(rounds), np.asarray(seconds), np.asarray(players), header.used(), without_round)
    return plays, np.asarray(forms)


def _fitted(row: list[str], width: int) -> list[str]:
    if any(map(str.strip, row[width:])):
        raise ValueError(f"it has {len(row)} cells, and the header has {width}. Quote cells that hold the separator")
    return row + [""] * (width - len(row))


def _read_row(row: list[str], header: Header) -> tuple[int | None, float, Form]:
    column = header.round
    try:
        if row[0].strip(" :").lower() in TOTALS or (number := read_round(row[column])) is None:
            return None, 0, Form.PLAIN
        if header.outcome is not None and not is_finished(row[column := header.outcome], header.yes_means_finished):
            return number, 0, Form.PLAIN
        return number, *read_duration(row[column := header.time])
    except ValueError as expected:
        name = header.names[column].strip()
        raise ValueError(f"{row[column]!r:.40} in the column `{name}` is not {expected}") from None


def _restore_thousands(seconds: Floats, forms: NDArray[np.int8], unit: float) -> None:
    """Other cells show whether the comma of 1,234 is a decimal one. Failing that, it is if most cells are like it."""
    for either, same, other in (
        (Form.POINT_OR_THOUSANDS, Form.DECIMAL_POINT, Form.DECIMAL_COMMA),
        (Form.COMMA_OR_THOUSANDS, Form.DECIMAL_COMMA, Form.DECIMAL_POINT),
    ):
        marked = forms == either.value
        is_usual = unit == 1 and 2 * marked.sum() >= np.count_nonzero(seconds)
        if same.value not in forms and (other.value in forms or not is_usual):
            seconds[marked] *= 1000
