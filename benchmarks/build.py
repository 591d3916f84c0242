"""The whole main job, on one core and from an empty database, in baseline 12x12 boards. Exits 1 above ten.

python -m benchmarks.build
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.baseline import SCRIPT, baseline_seconds

MOST_BOARDS = 10


def build_seconds() -> float:
    """By the wall clock, from starting the command to its exit."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("ROUNDSMITH_")}
    command = [sys.executable, "-m", "roundsmith", "build", "tigerdocu", "--rounds", "1-300", "--jobs", "1"]
    with TemporaryDirectory() as folder:
        start = time.monotonic()
        subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
        return time.monotonic() - start


def main(script: Path) -> int:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    board = baseline_seconds(script, 12, 30)
    build = median(build_seconds() for _ in range(5))
    print(f"build {build:.2f} s, baseline 12x12 {board:.2f} s: {build / board:.1f} boards (at most {MOST_BOARDS})")
    return build > MOST_BOARDS * board


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else SCRIPT))
