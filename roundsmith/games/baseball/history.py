"""Reading a history as people type it, one guess and its score a line."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from roundsmith.errors import BadInput
from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.scores import LABELS, Written, meanings_of_b, resolve, tokens, written

MOST_LINES, LONGEST_LINE, MOST_ROWS = 5000, 2000, 200
EXAMPLE = "Write a guess and its score on each line, as in 1234 1S2B."
GUESS_WORDS = {"guess", "guesses", "code", "number", "digits", "추측", "숫자", "입력"}
SCORE_WORDS = {"score", "result", "feedback", "answer", "결과", "판정"}
FILLERS = {*GUESS_WORDS, *SCORE_WORDS, "and", "is", "try", "turn", "round", "row", "attempt", "st", "nd", "rd", "th"}
FILLERS |= {"회", "회차", "차", "번", "번째", "시도", "개"}
DATE = re.compile(r"\W*([0-9]{4}([-./] ?)[0-9]{1,2}\2[0-9]{1,2}|[0-9]{1,2}([-./])[0-9]{1,2}\3[0-9]{4})")


class Typed(NamedTuple):
    """What has the shape of a row. Its guess may be no code, and its score is None if it cannot be read."""

    guess: str
    counts: Written | None


class Line(NamedTuple):
    number: int
    text: str
    typed: list[Typed]

    @property
    def scored(self) -> bool:
        return any(typed.counts is not None for typed in self.typed)

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"Line {self.number} ({self.text[:40]!r}): {cause}")


class Header(NamedTuple):
    """A line that names columns. It gives their order, and lets other columns be passed over."""

    delimiter: str
    roles: list[str]  # "guess", "score", a count's label, or nothing.

    def plain(self, text: str) -> str:
        """A line under this header, as if typed with labels."""
        cells = _cells(text, self.delimiter)
        if len(cells) != len(self.roles) and (self.delimiter == " " or len(cells) < 2):
            # Not laid out as the header is, but bare counts at its end still come in the header's order.
            cells = re.findall(r"\w+", text)[-3:] if re.fullmatch(r"[\W0-9]*[0-9]{3}\W+[0-9]\W+[0-9]\W*", text) else []
            by_role = dict(zip(["guess", *filter(LABELS.__contains__, self.roles)], cells, strict=False))
        else:
            by_role = dict(zip(self.roles, cells, strict=False))
        counts = [f"{cell} {role}" if cell.isdecimal() else cell for role, cell in by_role.items() if role in LABELS]
        if "guess" not in by_role or (self.delimiter != " " and any(cells[len(self.roles) :]) and not counts):
            return text
        return f"{by_role['guess']} {' '.join(counts) if any(counts) else by_role.get('score', '')}"


def _cells(text: str, delimiter: str) -> list[str]:
    return (
        text.split() if delimiter == " " else [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter))]
    )


def _header(text: str) -> Header | None:
    delimiter = next((mark for mark in "\t;|," if mark in text), " ")
    roles = [
        "guess" if name in GUESS_WORDS else "score" if name in SCORE_WORDS else name if name in LABELS else ""
        for name in (cell.strip("#*_: ") for cell in _cells(text, delimiter))
    ]
    counted = sum(role in LABELS for role in roles) >= 2
    named = (counted and any(len(role) > 1 for role in roles)) or {"guess", "score"} <= set(roles)
    return Header(delimiter, roles) if named and not re.search("[0-9]", text) else None


def _typed(text: str) -> list[Typed]:
    text = re.sub(r"(^|\s)#(?![0-9]).*", "", text)
    if DATE.match(text):
        return []
    words = [word for word in tokens(re.sub(r"^\W*[0-9]{1,2}[.):]\s", "", text)) if word not in FILLERS]
    starts = [position for position, word in enumerate(words) if len(word) >= 3 and word.isdecimal()]
    if not starts:  # The digits may stand apart: 1 2 3 4.
        guess = "".join(words[: len(PLACES)])
        apart = len(words) >= len(guess) == len(PLACES) and guess.isdecimal()
        return [Typed(guess, written(words[len(PLACES) :]))] if apart else []
    if starts[0] > 1 or not words[0].isdecimal():  # Only a row's number may come before its guess.
        return []
    ends = [*starts[1:], len(words)]
    return [Typed(words[start], written(words[start + 1 : end])) for start, end in zip(starts, ends, strict=True)]


def _from_json(text: str) -> list[str] | None:
    """A list of rows as a pack holds them, or a round or a play with such a list."""
    try:
        data = json.loads(text)
        rows = data["clues" if "clues" in data else "history"] if isinstance(data, dict) else data
        return [f"{row['guess']} {row['strikes']}S {row['balls']}B" for row in rows]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def _lines(text: str) -> Iterator[Line | Header]:
    header = None
    for number, line in enumerate(_from_json(text) or text.splitlines(), 1):
        if number > MOST_LINES or len(line) > LONGEST_LINE:
            raise BadInput(f"A history has at most {MOST_LINES:,} lines of {LONGEST_LINE:,} characters.")
        plain = unicodedata.normalize("NFKC", line).lower().replace("\0", " ")
        if len(re.findall(whole := r"(?<=[0-9])\.0+\b", plain)) > 1:  # Whole numbers saved as 1.0.
            plain = re.sub(whole, "", plain)
        if found := _header(plain):
            yield (header := found)
        elif (typed := _typed(header.plain(plain) if header else plain)) or re.match(r"[^\w#]*(#[0-9]|\w)", plain):
            yield Line(number, line.strip(), typed)


def _is_title(line: Line) -> bool:
    """Above the first row. What starts with a code is a mistyped row, and must not be dropped in silence."""
    return not line.scored and not any(len(set(typed.guess)) == len(typed.guess) for typed in line.typed[:1])


def _body(lines: list[Line | Header]) -> list[Line]:
    rows = [line for line in lines if isinstance(line, Line)]
    top = next((position for position, line in enumerate(lines) if isinstance(line, Header)), 0)
    start = (position for position, line in enumerate(rows) if line.scored or (position >= top and not _is_title(line)))
    return rows[next(start, len(rows)) :]


def _code(guess: str, line: Line) -> str:
    if len(guess) == len(PLACES) - 1:
        advice = f"If a spreadsheet dropped its leading 0, write 0{guess} and format the column as text."
        raise line.fault(
            f"{guess} has three digits, and a guess has four. {advice if '0' not in guess else ''}".strip()
        )
    if len(guess) != len(PLACES):
        raise line.fault(f"a guess has four digits, not {len(guess)}. {EXAMPLE}")
    if len(set(guess)) != len(guess):
        raise line.fault(f"{guess} repeats a digit, and a guess has four different ones.")
    return guess


def read_history(text: str) -> list[Row]:
    lines = list(_lines(text))
    body = _body(lines)
    if not body and not any(isinstance(line, Header) for line in lines):
        raise BadInput(f"The file holds no guess. {EXAMPLE}")
    meanings = {meaning for line in body for typed in line.typed for meaning in meanings_of_b(typed.counts or {})}
    meanings = meanings or ({"bulls"} if re.search(r"\b(bull|cow)s\b", text.lower()) else set())
    rows = []
    for line in body:
        if not line.typed:
            raise line.fault(f"it does not start with a guess. {EXAMPLE}")
        for guess, counts in line.typed:
            code = _code(guess, line)
            if counts is None:
                raise line.fault(f"the score of {guess} is missing or cannot be read. {EXAMPLE}")
            try:
                rows.append(Row(code, resolve(counts, meanings)))
            except ValueError as error:
                raise line.fault(f"{error}.") from None
    if len(rows) > MOST_ROWS:
        raise BadInput(f"The history has {len(rows):,} guesses, more than the limit of {MOST_ROWS}.")
    return rows


def looks_like_history(text: str) -> bool:
    """A row of a Queens grid is one run of characters, or cells that are each a letter or a small number."""
    try:
        lines = list(_lines(text))
    except BadInput:
        return False
    if any(isinstance(line, Header) for line in lines):
        return True
    body = _body(lines)
    plain = sum(line.scored and _unlike_a_grid(line.text) for line in body)
    return plain > 0 and 2 * sum(line.scored for line in body) >= len(body)


def _unlike_a_grid(text: str) -> bool:
    cells = re.findall(r"\w+", text)
    return len(cells) > 1 and any(len(cell) > 2 or not (cell.isdecimal() or cell.isalpha()) for cell in cells)
