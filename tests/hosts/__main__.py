"""The fleet on separate hosts: `python -m tests.hosts [--seed N] [pytest's options]`, as root.

The files are named check_*.py, so that a plain pytest run does not collect them.
"""

import sys
from pathlib import Path

import pytest

from deploy.hosts import isolate
from tests.hosts import draws

isolate()
sys.exit(pytest.main([str(Path(__file__).parent), "-o", "python_files=check_*.py", "-v", *sys.argv[1:]], [draws]))
