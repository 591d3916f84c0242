import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def open_folder():
    """Unlike pytest's own folders, one that Postgres's user may enter."""
    with tempfile.TemporaryDirectory(prefix="roundsmith-deploy-") as name:
        Path(name).chmod(0o755)
        yield Path(name)
