"""Reading a file that a user names."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import TextIO

from roundsmith.errors import BadInput


def read_text(path: str | PathLike[str], limit: int) -> str:
    """A UTF-8 file of at most `limit` characters, with any line ends. `-` is standard input."""
    with _opened(path) as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise BadInput(f"{path} is longer than the limit of {limit:,} characters.")
    return text


def read_lines(path: str | PathLike[str], limit: int) -> Iterator[str]:
    """As `read_text`, a line at a time. The limit is on each line."""
    with _opened(path) as file:
        while line := file.readline(limit + 1):
            if len(line) > limit:
                raise BadInput(f"{path} has a line longer than the limit of {limit:,} characters.")
            yield line


@contextmanager
def _opened(path: str | PathLike[str]) -> Iterator[TextIO]:
    piped = path == "-"
    try:
        with open(sys.stdin.fileno() if piped else path, encoding="utf-8-sig", closefd=not piped) as file:
            yield file
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
