"""Reading a file that a user names."""

import sys
from os import PathLike

from roundsmith.errors import BadInput


def read_text(path: str | PathLike[str], limit: int) -> str:
    """A UTF-8 file of at most `limit` characters, with any line ends. `-` is standard input."""
    piped = path == "-"
    try:
        with open(sys.stdin.fileno() if piped else path, encoding="utf-8-sig", closefd=not piped) as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    if len(text) > limit:
        raise BadInput(f"{path} is longer than the limit of {limit:,} characters.")
    return text
