"""The boards in a file: one grid, puzz.link addresses, or JSON objects with `regions`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from roundsmith.errors import BadInput
from roundsmith.games.game import Json
from roundsmith.games.queens.outside.grid import Grid, Row, cells_in, checked, plain, read_grid
from roundsmith.games.queens.outside.marks import Play, marks_in, read_marks
from roundsmith.games.queens.outside.records import read_records
from roundsmith.games.queens.puzzlink import holds_address, read_address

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
        if _holds_records(text):
            return list(_from_records(text))
        if holds_address(text):
            return list(_from_addresses(text))
        with _at('the JSON has no "regions" key' if re.match(r'\s*\{\s*"\w+"\s*:', text) else ""):
            return [Board(read_grid(text))]


def recognises(text: str) -> bool:
    if _holds_records(text) or holds_address(text):
        return True
    try:
        read_grid(text)
    except BadInput:
        return False
    return True


def _holds_records(text: str) -> bool:
    return "{" in text and REGIONS_KEY.search(text, text.index("{")) is not None


def _from_records(text: str) -> Iterator[Board]:
    found: list[tuple[int, Any]] = []
    try:
        for line, record in read_records(text):
            is_pack = isinstance(record.get("rounds"), list) and record["rounds"]
            found += [(line, entry) for entry in (record["rounds"] if is_pack else [record])]
    except BadInput as error:
        raise BadInput(f"board {len(found) + 1}, {error}") from None
    for number, (line, record) in enumerate(found, 1):
        record = record if isinstance(record, dict) else {}
        called = "".join(f" ({key} {str(value)[:60]!r})" for key, value in _name(record).items())
        place = f"board {number}{called}, line {line}"
        with _at(place):
            regions = record.get("regions", record.get("colorregions"))
            yield Board(_grid_from(regions), place if len(found) > 1 else "", record)


def _grid_from(regions: Any) -> Grid:
    if isinstance(regions, str) and regions.strip():
        return _grid_at(regions) if holds_address(regions) else read_grid(regions)
    if not isinstance(regions, list) or not regions:
        raise BadInput('it needs "regions", a list of rows')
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
    found = [(number, line) for number, line in enumerate(text.splitlines(), 1) if holds_address(line)]
    for board, (number, line) in enumerate(found, 1):
        place = f"board {board}, line {number}" if len(found) > 1 else ""
        with _at(place or f"line {number}"):
            yield Board(_grid_at(line), place)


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
