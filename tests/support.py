"""Helpers for every part's tests."""

import os
import subprocess
import sys
import tomllib

from roundsmith.recipe_file import check_recipe

COMMAND = [sys.executable, "-m", "roundsmith"]


def environment(**extra):
    """This process's environment without the developer's own Roundsmith settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith("ROUNDSMITH_")} | extra


def roundsmith(*arguments, cwd, status=0, stdin=None, env=None):
    """Run the real command, and require its exit status and no traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        env=environment(**(env or {})),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def recipe_from(text):
    return check_recipe(tomllib.loads(text), "recipe")
