"""The number of stars that a file states around its boards. A title must never hide a rule."""

import re
from collections.abc import Iterable, Iterator

from roundsmith.errors import BadInput

MOST_STARS = 6
NUMBER_WORDS = {"one": 1, "single": 1, "two": 2, "double": 2, "three": 3, "triple": 3, "four": 4, "five": 5, "six": 6}
NUMBER = rf"([0-9]{{1,2}}|{'|'.join(NUMBER_WORDS)})"
# Rows, columns and stars. No board is three cells wide and has such large numbers for names.
HEADER = re.compile(
    r"""^[ \t,;"#]*+([4-9]|[1-9][0-9])[ \t,;"x×]++([4-9]|[1-9][0-9])[ \t,;"x×]++([0-9])[ \t,;"]*+$""", re.MULTILINE
)
BEFORE = (
    rf"""(?<![\w.]){NUMBER}[ -]?(?:stars?\b(?!["']? ?[:=] ?[0-9]| ?battle)|[★☆⭐*](?![\w*])|not touch\b)"""  # 2 stars
)
AFTER = rf"""(?:stars?(?:_?(?:count|per\w*))?|별)["']? *+[:=,;\t]\s*+{NUMBER}\b(?![ ,]*[0-9])"""  # stars: 2
STATEMENT = re.compile(f"{BEFORE}|{AFTER}", re.IGNORECASE)
RATING = re.compile(r"(?:difficulty|rated|rating)\W{0,4}$", re.IGNORECASE)


def stated_stars(lines: Iterable[tuple[int, str]]) -> int | None:
    """From the numbered lines that are no part of a board."""
    stated = {stars: number for number, line in lines for stars in _statements(line)}
    if len(stated) > 1:
        (one, here), (other, there), *_ = stated.items()
        raise BadInput(f"line {here} gives the stars as {one} and line {there} as {other}; say which with --stars")
    return next(map(checked_stars, stated), None)


def checked_stars(stars: int) -> int:
    if not 1 <= stars <= MOST_STARS:
        raise BadInput(f"it is given {stars} stars in each row, and a board has 1 to {MOST_STARS}")
    return stars


def _statements(line: str) -> Iterator[int]:
    if header := HEADER.match(line):
        yield int(header[3])
    for match in STATEMENT.finditer(line):
        word = (match[1] or match[2]).lower()
        if not RATING.search(line, max(match.start() - 16, 0), match.start()):
            yield NUMBER_WORDS.get(word) or int(word)
