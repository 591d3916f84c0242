"""A hash of the code that makes and validates rounds. A validation holds only for the code that gave it."""

import hashlib
from functools import cache
from pathlib import Path

import roundsmith

_SOURCE = (".py", ".pxd", ".hpp", ".json", ".txt")


@cache
def fingerprint() -> str:
    package = Path(roundsmith.__file__).parent
    games = (path for path in (package / "games").rglob("*") if path.suffix in _SOURCE)
    digest = hashlib.sha256()
    for path in sorted([*games, package / "packs" / "check.py", package / "raster.py"]):
        digest.update(path.relative_to(package).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]
