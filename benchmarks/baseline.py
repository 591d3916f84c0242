"""Timing the yardstick: baseline.mjs, or another script that is run and answers in the same way."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".mjs")


def baseline_seconds(script: Path, size: int, seconds: int) -> float:
    """CPU time for one of its boards, from a run of that many seconds."""
    output = subprocess.check_output(["node", str(script), str(size), str(seconds)])
    if (milliseconds := json.loads(output)["ms_per_board"]) is None:
        sys.exit(f"The baseline made no {size}x{size} board in {seconds} s.")
    return float(milliseconds) / 1000
