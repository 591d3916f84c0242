"""Running a golden test's sample with the kernels compiled or interpreted."""

import subprocess
import sys
from pathlib import Path

from tests.support import environment


def sample_in(module, interpreted, hash_seed):
    """The module's `sample()`, from a new process in which its `is_interpreted()` confirms the form."""
    script = f"from {module} import *; print(is_interpreted(), sample())"
    settings = environment(ROUNDSMITH_INTERPRETED=str(int(interpreted)), PYTHONHASHSEED=str(hash_seed))
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=settings)
    form, sample = printed.decode().split()
    assert form == str(interpreted)
    return sample
