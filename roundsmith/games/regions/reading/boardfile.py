"""The boards in a file: one grid, a board a line, JSON objects with `regions`, or lists inside source code."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from roundsmith.errors import BadInput
from roundsmith.games.game import Json, Progress
from roundsmith.games.regions.puzzlink import holds_address
from roundsmith.games.regions.reading.grid import HOLES, LIMIT, LONGEST_TEXT, Grid, checked, read_grid
from roundsmith.games.regions.reading.marks import Play, marks_in, read_marks
from roundsmith.games.regions.reading.oneline import SMALLEST, boards_on, is_part_of_board
from roundsmith.games.regions.reading.records import read_records
from roundsmith.games.regions.reading.stars import (
    HEADER,
    KEY,
    checked_stars,
    fields,
    stars_column,
    stated_stars,
    states_stars,
)
from roundsmith.games.regions.reading.tokenize import Row, cells_in, plain
from roundsmith.games.regions.shapes import LARGEST_BOARD
from roundsmith.games.regions.symmetry import in_reading_order

REGIONS_KEY = re.compile(r"""regions["'’”]?\s{0,40}:""", re.IGNORECASE)
PLAIN_ROWS = re.compile(r"[A-Z]{4,26}(?: [A-Z]{4,26}){3,25}")
NAME_KEYS = ("id", "name", "round")
CODE = re.compile(
    r"^[ \t]*+(?:import|export|from|const|let|var|val|def|final|static|public)\b|\w ?= ?[\[{]", re.MULTILINE
)
_ROW = r"""(?:\[[^\[\]{}]*+\]|\{[^\[\]{}:]*+\}|"[^"\n]*+"|'[^'\n]*+')"""
LIST_OF_ROWS = re.compile(rf"[\[{{](?:(?:\s|,|//.*+|# .*+)*+{_ROW}){{4,}}+(?:\s|,|//.*+|# .*+)*+[\]}}]")


@dataclass(frozen=True)
class Board:
    grid: Grid
    stars: int | None = None  # In each unit, if the file says.
    line: int = 1
    record: Json = field(default_factory=dict)  # The JSON object that it came in.
    place: str = ""  # Where it stands, if the file holds many.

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


def read_boards(text: str, stars: int | None = None, progress: Progress | None = None) -> list[Board]:
    """Every board is read before any is used, so that a fault never follows half an answer.

    `stars` overrules whatever the file says.
    """
    with _sentence():
        boards, lines = [], text.count("\n") + 1
        for number, board in enumerate(_boards(text, stars), 1):
            boards.append(replace(board, stars=stars or board.stars, place=_place(number, board.line, board.record)))
            if progress:
                progress("reading lines", board.line, lines)
        if not boards:
            raise BadInput("the file holds no board outside its comments")
        return boards if len(boards) > 1 else [replace(boards[0], place="")]


def read_board(text: str) -> Board:
    if PLAIN_ROWS.fullmatch(text):  # A recipe may hold thousands in this form, so it is spared the search for another.
        with suppress(BadInput):
            return Board(checked([Row(None, list(row)) for row in text.split()]))
    board, *others = read_boards(text)
    if others:
        raise BadInput(f"it holds {len(others) + 1} boards. Give one.")
    return board


def recognises(text: str) -> bool:
    """Digits in rows may be another game's, so only a grid with none, or with a header, is plainly a board."""
    if _holds_records(text) or holds_address(text):
        return True
    try:
        board = next(_boards(text, None))
    except BadInput:
        return False
    return bool(board.stars) or len(board.grid.lines) < 2 or not any(map(str.isdigit, board.grid.names.values()))


def _boards(text: str, stars: int | None) -> Iterator[Board]:
    if len(text) <= LONGEST_TEXT and CODE.search(text) and (listed := list(_from_code(text, stars))):
        with suppress(BadInput):  # As records they keep their names and marks.
            listed = list(_from_records(text, stars)) if _holds_records(text) else listed
        return iter(listed)
    return _from_records(text, stars) if _holds_records(text) else _from_lines(text, stars)


def _holds_records(text: str) -> bool:
    return "{" in text and REGIONS_KEY.search(text, text.index("{")) is not None


def _from_lines(text: str, stars: int | None) -> Iterator[Board]:
    """One grid, or else a board on each line that holds one."""
    lines = list(enumerate(plain(text).split("\n"), 1))
    try:
        grid = _whole_grid(text)
    except BadInput:
        if not _is_one_a_line(lines):
            raise
    else:
        size = len(grid.rows)
        around = (line for number, line in lines if number not in grid.lines or len(grid.lines) == 1)
        others = [written for line in around for written in _sound_boards_on(line)]
        if all(in_reading_order(other.rows) == in_reading_order(grid.rows) for other, _ in others):
            own = next((count for _, count in others if count), None)
            yield Board(grid, stars or own or stated_stars(lines, size))
            return
        if len(grid.lines) > 1 and size >= SMALLEST:
            raise BadInput("the file holds a grid and another board; give many a line each, or as JSON Lines")
    yield from _one_a_line(lines, stars)


def _whole_grid(text: str) -> Grid:
    with _at('the JSON has no "regions" key' if re.match(r'\s*\{\s*"\w+"\s*:', text) else ""):
        header = HEADER.search(text) if len(text) <= LONGEST_TEXT else None
        return read_grid(text.replace(header[0], "", 1) if header else text)


def _is_one_a_line(lines: list[tuple[int, str]]) -> bool:
    """A row of a large grid can pass for a small board. Then several other lines are as long, and are no boards."""
    first = next((line for _, line in lines if len(line) > LONGEST_TEXT or _means_a_board(line)), None)
    if first is None or len(first) > LONGEST_TEXT:
        return False
    width = len(cells_in(first))
    alike = (line for _, line in lines[: 4 * LARGEST_BOARD] if abs(len(cells_in(line[:LONGEST_TEXT])) - width) <= 1)
    return width > LARGEST_BOARD + 1 or holds_address(first) or sum(not _sound_boards_on(line) for line in alike) < 3


def _means_a_board(line: str) -> bool:
    try:
        return bool(boards_on(line))
    except BadInput:
        return True


def _sound_boards_on(line: str) -> list[tuple[Grid, int | None]]:
    try:
        return boards_on(line)
    except BadInput:
        return []


def _one_a_line(lines: list[tuple[int, str]], stars: int | None) -> Iterator[Board]:
    """A title's stars hold for the boards below it, until another title states them."""
    count, title, column = 0, (0, ""), None
    for number, line in lines:
        with _at(_place(count + 1, number, {}) if count else f"line {number}"):
            if len(line) > LONGEST_TEXT:
                raise BadInput(f"it is longer than {LONGEST_TEXT:,} characters; {LIMIT}")
            if not (written := boards_on(line)):
                if is_part_of_board(line):
                    raise BadInput("it looks like part of a board; give each board whole, on one line")
                title = (number, line) if states_stars(line) else title
                column = stars_column(line) if column is None else column
            in_column = None if column is None or not written else _count("".join(fields(line)[column:][:1]) or None)
            for grid, own in written:
                said = [(number, line) if states_stars(line) else title]
                given = stars or own or in_column or stated_stars(said, len(grid.rows))
                count += 1
                yield Board(grid, given and checked_stars(given), number)


def _from_code(text: str, stars: int | None) -> Iterator[Board]:
    """Each list of rows that is about square and has the names for it, which a solution's mask has not."""
    rest = list(enumerate(LIST_OF_ROWS.sub(lambda rows: "\n" * rows[0].count("\n"), text).split("\n"), 1))
    for rows in LIST_OF_ROWS.finditer(text):
        line = text.count("\n", 0, rows.start()) + 1
        cells = [cells_in(row) for row in re.findall(_ROW, rows[0][1:-1])]
        names = {cell for row in cells for cell in row}
        if all(abs(len(row) - len(cells)) <= 2 for row in cells) and 2 < len(names) <= len(cells) + 2:
            yield Board(read_grid("\n" * (line - 1) + rows[0]), stars or stated_stars(rest, len(cells)), line)


def _from_records(text: str, stars: int | None) -> Iterator[Board]:
    titles = [line for line in enumerate(text[: text.index("{")].split("\n"), 1) if states_stars(line[1])]
    for number, (line, record) in enumerate(_entries(text), 1):
        with _at(_place(number, line, record)):
            grid, own = _grid_from(record.get("regions", record.get("colorregions")))
            yield Board(grid, stars or _stars_in(record) or own or stated_stars(titles, len(grid.rows)), line, record)


def _entries(text: str) -> Iterator[tuple[int, Json]]:
    """The objects, with each pack's rounds in place of the pack."""
    count = 0
    try:
        for line, record in read_records(text):
            rounds = record.get("rounds")
            for entry in rounds if isinstance(rounds, list) and rounds else [record]:
                count += 1
                shared = {key: record[key] for key in _star_keys(record)}
                yield line, shared | entry if isinstance(entry, dict) else {}
    except BadInput as error:
        raise BadInput(f"board {count + 1}, {error}") from None


def _star_keys(record: Json) -> list[str]:
    """A list under such a key is a player's marks."""
    return [key for key in record if re.fullmatch(KEY, key, re.IGNORECASE) and not isinstance(record[key], list)]


def _stars_in(record: Json) -> int | None:
    return next((_count(record[key]) for key in _star_keys(record)), None)


def _count(stars: object) -> int | None:
    if stars is not None and not re.fullmatch("[0-9]{1,2}", str(stars).strip()):
        raise BadInput('"stars" should be how many each row holds, or a list of [row, column] pairs')
    return None if stars is None else checked_stars(int(str(stars)))


def _grid_from(regions: Any) -> tuple[Grid, int | None]:
    if isinstance(regions, str) and regions.strip():
        board = next(_from_lines(regions, None))
        return board.grid, board.stars
    if not isinstance(regions, list) or not regions:
        raise BadInput('it needs "regions", a list of rows')
    if sum(len(row) + 1 if isinstance(row, str | list) else 1 for row in regions) > LONGEST_TEXT:
        raise BadInput(f"it has far too many cells; {LIMIT}")
    rows = []
    for number, row in enumerate(regions, 1):
        if isinstance(row, str):
            rows.append(Row(None, cells_in(row)))
        elif isinstance(row, list) and (None in row or "" in row):
            raise BadInput(f'row {number} of "regions" has an empty cell; {HOLES}')
        elif isinstance(row, list) and all(isinstance(cell, str | int | float) for cell in row):
            rows.append(Row(None, [plain(str(cell)) for cell in row]))
        else:
            raise BadInput(f'row {number} of "regions" should be text, or a list of letters or numbers')
    return checked(rows), None


def _name(record: Json) -> Json:
    return next(({key: record[key]} for key in NAME_KEYS if isinstance(record.get(key), str | int)), {})


def _place(number: int, line: int, record: Json) -> str:
    called = "".join(f" ({key} {str(value)[:60]!r})" for key, value in _name(record).items())
    return f"board {number}{called}, line {line}"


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
