"""Changing a pack folder all at once.

New files are written under a staging folder, then moved in, and the manifest is swapped last. Before anything moves, a
journal lists the files that this export adds or replaces. Cleaning up deletes those of them that the manifest then in
place does not name, so it is right after a success, a failure or a kill, and touches nothing of anyone else's.
"""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from roundsmith.errors import BadInput, Failed
from roundsmith.packs.folder import Folder
from roundsmith.packs.manifest import MANIFEST, sha256

LOCK = ".roundsmith-lock"
STAGING = ".roundsmith-staging"
JOURNAL = "journal.json"
LOCK_SECONDS = 600
HASH_IN_NAME = 12


def open_if_any(path: Path) -> Folder | None:
    """None if nothing has been exported there yet."""
    return Folder.open(path) if os.path.lexists(path / MANIFEST) else None


def require_writable(path: Path) -> None:
    nearest = next(folder for folder in (path, *path.absolute().parents) if os.path.lexists(folder))
    if not os.path.isdir(nearest):
        raise BadInput(f"Cannot write to {path}: {nearest} is not a folder. Name another with --out.")
    try:
        path.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path).close()
    except OSError as error:
        raise BadInput(f"Cannot write to {path}: {error.strerror}. Name another folder with --out.") from None


class Staging:
    def __init__(self, path: Path) -> None:
        self.path, self.area = path, path / STAGING
        self.staged: list[str] = []

    def add(self, stem: str, suffix: str, data: bytes) -> tuple[str, str]:
        """Stage a file under a name that includes its hash. Gives the name and the hash."""
        digest = sha256(data)
        name = f"{stem}-{digest[:HASH_IN_NAME]}.{suffix}"
        if not ((self.path / name).is_file() and (self.path / name).read_bytes() == data):
            _write(self.area / name, data)
            self.staged.append(name)
        return name, digest

    def swap(self, old: Folder | None, manifest: bytes) -> None:
        listed = old.manifest.files() if old else {}
        if taken := [name for name in self.staged if name not in listed and os.path.lexists(self.path / name)]:
            raise Failed(f"{self.path / taken[0]} is in the way, and no export wrote it. Move it and run again.")
        ours = [name for name, digest in listed.items() if f"-{digest[:HASH_IN_NAME]}." in name]
        _write(self.area / MANIFEST, manifest)
        _write(self.area / "journal.part", json.dumps(ours + self.staged).encode())
        os.replace(self.area / "journal.part", self.area / JOURNAL)
        for name in self.staged:
            (self.path / name).parent.mkdir(exist_ok=True)
            os.replace(self.area / name, self.path / name)
        os.replace(self.area / MANIFEST, self.path / MANIFEST)

    def clean_up(self) -> None:
        if (self.area / JOURNAL).exists():
            folder = open_if_any(self.path)
            kept = folder.manifest.files() if folder else {}
            for name in json.loads((self.area / JOURNAL).read_bytes()):
                if name not in kept:
                    (self.path / name).unlink(missing_ok=True)
        if self.area.exists():
            shutil.rmtree(self.area)


@contextmanager
def staging(path: Path) -> Iterator[Staging]:
    require_writable(path)
    stage = Staging(path)
    try:
        with FileLock(path / LOCK, timeout=LOCK_SECONDS):
            stage.clean_up()
            try:
                yield stage
            finally:
                stage.clean_up()
    except Timeout:
        raise Failed(f"Another export has held {path} for {LOCK_SECONDS} s. Run again when it has ended.") from None
    except OSError as error:
        raise Failed(f"Cannot export to {path}: {error.strerror}. The packs that it held are whole.") from None


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
