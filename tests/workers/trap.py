"""Copied into the release that the fleet's tests run, so that a chosen round can be held up or made to go wrong.

A trap is a file named STEP-ROUND in the folder $TRAPS, which says what to do. Whatever springs it leaves a mark.
"""

import os
import signal
import time
from pathlib import Path


def through(function, item):
    step, spec = ("validate", item.spec) if hasattr(item, "spec") else ("generate", item)
    _spring(step, spec.round)
    return function(item)


def _spring(step, number):
    trap = Path(os.environ["TRAPS"], f"{step}-{number}")
    try:
        action = trap.read_text()
    except FileNotFoundError:
        return
    with trap.with_suffix(".marks").open("a") as marks:
        marks.write(f"{os.getpid()} {os.getppid()} {time.time()}\n")
    if action == "raise":
        raise ZeroDivisionError("trapped")
    if action == "crash the worker":
        os.kill(os.getppid(), signal.SIGKILL)
    if action == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    while trap.exists():
        time.sleep(0.02)
