"""Replacing the site in a folder, and nothing else that the folder holds."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from roundsmith.errors import BadInput, Failed
from roundsmith.packs.staging import require_writable

LEDGER = ".roundsmith-site"  # The files that are ours to replace or delete, one a line.


class Draft:
    """A site's files, held aside until all are written. They go live in the order they were added."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sizes: dict[str, int] = {}

    def add(self, name: str, data: bytes) -> str:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        self.sizes[name] = (self.path / name).write_bytes(data)
        return name


@contextmanager
def replacing(out: Path) -> Iterator[Draft]:
    require_writable(out)
    try:
        with TemporaryDirectory(dir=out, prefix=f"{LEDGER}-") as scratch:
            draft = Draft(Path(scratch))
            yield draft
            _publish(draft, out)
    except OSError as error:
        raise Failed(f"Cannot write the site to {out}: {error.strerror}.") from None


def _publish(draft: Draft, out: Path) -> None:
    old, new = _recorded(out), set(draft.sizes)
    if taken := sorted(name for name in new - old if os.path.lexists(out / name)):
        raise BadInput(
            f"{out / taken[0]} is in the way, and `roundsmith site` did not write it. "
            "Move it, or name another folder with --out."
        )
    _record(old | new, draft, out)  # First, so that a run that is cut short can be repeated.
    for name in draft.sizes:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        os.replace(draft.path / name, out / name)
    for name in old - new:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs((out / name).parent)  # Only while they are empty.
    _record(new, draft, out)


def _recorded(out: Path) -> set[str]:
    names = (out / LEDGER).read_text("utf-8", "replace").splitlines() if (out / LEDGER).exists() else []
    return {name for name in names if out.resolve() in (out / name).resolve().parents}


def _record(names: set[str], draft: Draft, out: Path) -> None:
    (draft.path / LEDGER).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
    os.replace(draft.path / LEDGER, out / LEDGER)
