import shutil
from contextlib import closing
from pathlib import Path

import pytest

from deploy.hosts import Network
from tests.hosts.cluster import HOSTS, Servers
from tests.workers.conftest import built_locally, release  # noqa: F401


@pytest.fixture(scope="session")
def servers():
    with closing(Servers(Network(HOSTS))) as servers:
        yield servers


@pytest.fixture(scope="session")
def this_release(release):  # noqa: F811
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), release["PYTHONPATH"])
    return release
