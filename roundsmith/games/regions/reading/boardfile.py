"""The boards in a file: one grid, puzz.link addresses, or JSON objects with `regions`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from roundsmith.errors import BadInput
from roundsmith.games.game import Json
from roundsmith.games.regions.puzzlink import addresses_in, holds_address, read_address
from roundsmith.games.regions.reading.grid import LIMIT, LONGEST_TEXT, Grid, checked, read_grid
from roundsmith.games.regions.reading.marks import Play, marks_in, read_marks
from roundsmith.games.regions.reading.records import read_records
from roundsmith.games.regions.reading.tokenize import Row, cells_in, plain

REGIONS_KEY = re.compile(r"""regions["'’”]?\s{0,40}:""", re.IGNORECASE)
NAME_KEYS = ("id", "name", "round")


@dataclass(frozen=True)
class Board:
    grid: Grid
    place: str = ""  # Where it stands, if the file holds many.
    record: Json = field(default_factory=dict)  # The JSON object that it came in.

    @property
    def name(self) -> Json:
        return _name(self.record)

    @property
    def heading(self) -> str:
        return f"B{self.place[1:]}: " if self.place else ""

    def play(self, marks: str | None) -> Play:
        """The marks in that text, or else those beside the regions."""
        size = len(self.grid.rows)
        with _sentence(), _at(self.place), _at("the marks"):
            return marks_in(self.record, size) if marks is None else read_marks(marks, size)


def read_boards(text: str) -> list[Board]:
    """Every board is read before any is used, so that a fault never follows half an answer."""
    with _sentence():
        if boards := list(_from_records(text) if _holds_records(text) else _from_addresses(text)):
            return boards if len(boards) > 1 else [replace(boards[0], place="")]
        with _at('the JSON has no "regions" key' if re.match(r'\s*\{\s*"\w+"\s*:', text) else ""):
            return [Board(read_grid(text))]


def recognises(text: str) -> bool:
    """Digits in rows may be another game's, so only a grid with none is plainly a board."""
    if _holds_records(text) or holds_address(text):
        return True
    try:
        return not any(name.isdigit() for name in read_grid(text).names.values())
    except BadInput:
        return False


def _holds_records(text: str) -> bool:
    return "{" in text and REGIONS_KEY.search(text, text.index("{")) is not None


def _from_records(text: str) -> Iterator[Board]:
    for number, (line, record) in enumerate(_entries(text), 1):
        called = "".join(f" ({key} {str(value)[:60]!r})" for key, value in _name(record).items())
        place = f"board {number}{called}, line {line}"
        with _at(place):
            yield Board(_grid_from(record.get("regions", record.get("colorregions"))), place, record)


def _entries(text: str) -> Iterator[tuple[int, Json]]:
    """The objects, with each pack's rounds in place of the pack."""
    count = 0
    try:
        for line, record in read_records(text):
            rounds = record.get("rounds")
            for entry in rounds if isinstance(rounds, list) and rounds else [record]:
                count += 1
                yield line, entry if isinstance(entry, dict) else {}
    except BadInput as error:
        raise BadInput(f"board {count + 1}, {error}") from None


def _grid_from(regions: Any) -> Grid:
    if isinstance(regions, str) and regions.strip():
        return _grid_at(regions) if holds_address(regions) else read_grid(regions)
    if not isinstance(regions, list) or not regions:
        raise BadInput('it needs "regions", a list of rows')
    if sum(len(row) + 1 if isinstance(row, str | list) else 1 for row in regions) > LONGEST_TEXT:
        raise BadInput(f"it has far too many cells; {LIMIT}")
    rows = []
    for number, row in enumerate(regions, 1):
        if isinstance(row, str):
            rows.append(Row(None, cells_in(row)))
        elif isinstance(row, list) and all(isinstance(cell, str | int | float) and cell != "" for cell in row):
            rows.append(Row(None, [plain(str(cell)) for cell in row]))
        else:
            raise BadInput(f'row {number} of "regions" should be text, or a list of letters or numbers')
    return checked(rows)


def _from_addresses(text: str) -> Iterator[Board]:
    lines = text.splitlines() if holds_address(text) else []
    # A Markdown link gives its address twice.
    found = [(number, one) for number, line in enumerate(lines, 1) for one in dict.fromkeys(addresses_in(line))]
    for board, (number, address) in enumerate(found, 1):
        place = f"board {board}, line {number}" if len(found) > 1 else ""
        with _at(place or f"line {number}"):
            yield Board(_grid_at(address), place)


def _grid_at(address: str) -> Grid:
    grid = checked([Row(None, list(map(str, row))) for row in read_address(address)])
    return Grid(grid.rows, {letter: letter for letter in grid.names})


def _name(record: Json) -> Json:
    return next(({key: record[key]} for key in NAME_KEYS if isinstance(record.get(key), str | int)), {})


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}" if place else str(error)) from None


@contextmanager
def _sentence() -> Iterator[None]:
    """Faults are written as clauses, so that each layer can put its place in front."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{str(error)[0].upper()}{str(error)[1:]}.") from None
