"""A grid of regions as people write it down.

Nothing says how a text is cut into rows and cells, so every usual way is tried and the one that comes nearest to a
square is believed. A faulty board is then faulted in the terms that its writer meant.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from roundsmith.errors import BadInput
from roundsmith.games.queens.outside.wording import count
from roundsmith.games.queens.regions import LARGEST_BOARD

LONGEST_TEXT = 100_000
LIMIT = f"the limit is {LARGEST_BOARD}x{LARGEST_BOARD}"

INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\u200b\u200e\u200f\u2060\ufeff"))
FENCES = r""",;|\t"'`‘’“”\[\](){}\u2500-\u257f"""  # Never part of a region's name.
RULE = re.compile(r"^[-+=:_~|` \t\u2500-\u257f]++$", re.MULTILINE)
COMMENT = re.compile(r"(?:#\s|(?<!:)//).*")
ROW_NUMBER = re.compile(r"""[\s|,;"']*+(?:row ?)?([0-9]{1,2})\b["']?[:.)]?(.+)""", re.IGNORECASE)

FIELD = re.compile(rf"[^\s{FENCES}][^\n{FENCES}]*")
WORD = re.compile(rf"[^\s{FENCES}]+")
NAME = re.compile(r"[^\W_]+")
GLYPH = re.compile(rf"[\U0001f1e6-\U0001f1ff]{{2}}|[^\s{FENCES}](?:[\U0001f3fb-\U0001f3ff]|\u200d.)*")
LINE = re.compile(r".+")
BRACKETED = re.compile(r"[\[({][^\[\](){}]*+[\])}]")
CLAUSE = re.compile(r"[^/;|\n]+")

Passage = tuple[int, str]  # A line's number, and text on it that may be a row.


class Row(NamedTuple):
    line: int | None
    cells: list[str]

    def place(self, index: int) -> str:
        return f"row {index + 1}" if self.line is None else f"line {self.line} (row {index + 1})"


class Grid(NamedTuple):
    rows: list[str]  # In the first N capitals: the writer's own if they are those, or else in reading order.
    names: dict[str, str]  # What the writer called each of those letters.


def plain(text: str) -> str:
    """Without the differences that a reader cannot see."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(INVISIBLE).splitlines())


def read_grid(text: str) -> Grid:
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"the board is written in more than {LONGEST_TEXT:,} characters; {LIMIT}")
    readings = [(rows, _body(rows)) for rows in _readings(plain(text)) if rows]
    if not readings:
        raise BadInput("the file is empty; write a board as rows of letters, a letter for each region")
    rows, body = max(readings, key=lambda reading: _squareness(reading[0][reading[1]]))
    if _width(rows[body]) == 1 and sum(len(cell) for row in rows for cell in row.cells) > 1:
        raise BadInput(f"line {rows[0].line}: this is no board; write one as rows of letters, a letter for each region")
    grid = checked(rows[body])
    _refuse_second_board(rows[: body.start], rows[body.stop :])
    return grid


def cells_in(row: str) -> list[str]:
    """The cells of a text that is known to be one row."""
    row = plain(row)
    words = WORD.findall(row)
    return words if len(words) > 1 else GLYPH.findall(row)


def checked(rows: Sequence[Row]) -> Grid:
    """These rows as a board, if they are square and hold as many regions as rows."""
    size, width = len(rows), _width(rows)
    lines = _lines(rows)
    if min(size, width) > LARGEST_BOARD:
        raise BadInput(f"{lines}the board has {size} rows of {width} cells; {LIMIT}")
    for index, row in enumerate(rows):
        if len(row.cells) != width:
            raise BadInput(f"{row.place(index)} has {count(len(row.cells), 'cell')}, but other rows have {width}")
    if size != width:
        raise BadInput(f"{lines}the board has {count(size, 'row')} of {count(width, 'cell')}; it must be square")
    names = {_key(cell): cell for cell in dict.fromkeys(cell for row in rows for cell in row.cells)}
    if len(names) != size:
        raise BadInput(lines + _region_count_fault(rows))
    own_letters = set(names) == set(ascii_lowercase[:size])
    letters = {key: key.upper() if own_letters else letter for key, letter in zip(names, ascii_uppercase, strict=False)}
    return Grid(
        ["".join(letters[_key(cell)] for cell in row.cells) for row in rows],
        {letters[key]: key.upper() if own_letters else name.strip() for key, name in names.items()},
    )


def _readings(text: str) -> Iterator[list[Row]]:
    """Every way to cut the text, the plainest first."""
    text = RULE.sub("", text)
    code = COMMENT.sub("", text)
    lines = _passages(LINE, text)
    for passages in (lines, _numbered(lines), *(_passages(row, code) for row in (BRACKETED, WORD, CLAUSE, LINE))):
        for cell in (GLYPH, FIELD, WORD, NAME):
            yield [Row(line, cells) for line, passage in passages if (cells := cell.findall(passage))]


def _passages(pattern: re.Pattern[str], text: str) -> list[Passage]:
    found, line, counted = [], 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        found.append((line, match[0]))
    return found


def _numbered(lines: list[Passage]) -> list[Passage]:
    """The longest run of lines that begin 1, 2, 3 or 0, 1, 2, without those numbers."""
    labelled = [(int(match[1]), (line, match[2])) for line, text in lines if (match := ROW_NUMBER.match(text))]
    runs = [[item for _, item in run] for _, run in groupby(enumerate(labelled), lambda item: item[1][0] - item[0])]
    longest = max((run for run in runs if run[0][0] <= 1), key=len, default=[])
    return [passage for _, passage in longest]


def _body(rows: list[Row]) -> slice:
    """Where the board lies among titles, column headings and notes."""
    width = _width(rows)
    full = [index for index, row in enumerate(rows) if len(row.cells) == width]
    rows_with = Counter(key for index in full for key in {_key(cell) for cell in rows[index].cells})

    def is_prose(index: int) -> bool:
        """A row may hold one region that no other does, or two small ones, but is not made of them."""
        keys = [_key(cell) for cell in rows[index].cells]
        strange = [key for key in keys if rows_with[key] <= (len(keys) == width)]
        return 2 * len(strange) > len(keys) and (len(set(strange)) > 1 or len(keys) == 1)

    def is_ragged(index: int) -> bool:
        return (abs(len(rows[index].cells) - width) == 1 or not is_prose(index)) and not _is_heading(rows[index])

    first, last = 0, len(full) - 1
    while first < last and full[last] - full[first] >= width:
        if is_prose(full[first]) or _is_heading(rows[full[first]]):
            first += 1
        elif is_prose(full[last]):
            last -= 1
        else:
            break
    start, stop = full[first], full[last] + 1
    while stop - start < width and stop < len(rows) and is_ragged(stop):
        stop += 1
    while stop - start < width and start > 0 and is_ragged(start - 1):
        start -= 1
    return slice(start, stop)


def _is_heading(row: Row) -> bool:
    keys = [_key(cell) for cell in row.cells]
    counting = [str(number) for number in range(len(keys) + 1)]
    return keys in (counting[1:], counting[:-1], list(ascii_lowercase[: len(keys)]))


def _squareness(rows: list[Row]) -> Fraction:
    """N for N rows of N cells, and less for anything ragged or oblong."""
    width = _width(rows)
    full = sum(len(row.cells) == width for row in rows)
    return full * Fraction(min(width, len(rows)), max(width, len(rows))) ** 2


def _width(rows: Sequence[Row]) -> int:
    """The length of row that most cells are in. One long line of prose does not outweigh them."""
    lengths = Counter(len(row.cells) for row in rows)
    return max(lengths, key=lambda length: (lengths[length] * min(length, len(rows)), lengths[length]))


def _refuse_second_board(*margins: list[Row]) -> None:
    for margin in margins:
        for width, run in groupby(margin, lambda row: len(row.cells)):
            rows = list(run)
            if min(width, len(rows)) >= 4:
                raise BadInput(f'{_lines(rows)}this looks like another board; give many as JSON Lines with "regions"')


def _region_count_fault(rows: Sequence[Row]) -> str:
    size = len(rows)
    counts = Counter(_key(cell) for row in rows for cell in row.cells)
    fault = f"the board has {count(len(counts), 'region')}, and a {size}x{size} board needs {size}"
    if len({cell for row in rows for cell in row.cells}) == size:
        return f"{fault}; capital and small letters count as the same region"
    if len(counts) < size:
        return fault
    rarest = min(reversed(counts), key=counts.__getitem__)
    index, cell = next((i, cell) for i, row in enumerate(rows) for cell in row.cells if _key(cell) == rarest)
    return f"{fault}; the smallest is {cell[:20]!r}, at {rows[index].place(index)}"


def _key(cell: str) -> str:
    return (cell.lstrip("0") or "0") if cell.isdigit() else cell.strip().casefold()


def _lines(rows: Sequence[Row]) -> str:
    first, last = rows[0].line, rows[-1].line
    return "" if first is None else f"line {first}: " if first == last else f"lines {first}-{last}: "
