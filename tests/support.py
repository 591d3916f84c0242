"""Helpers for every part's tests."""

import os
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import roundsmith as installed
from roundsmith.recipe_file import check_recipe

COMMAND = [sys.executable, "-m", "roundsmith"]
PASSWORD = "hush-7c1e"  # Of the servers that tests start.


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
    assert PASSWORD not in done.stdout + done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def recipe_from(text):
    return check_recipe(tomllib.loads(text), "recipe")


def files_in(folder):
    """Every file's bytes, by its path in the folder."""
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_until(condition, seconds=120):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def altered_release(folder, edits):
    """A copy of the package with changes, as {file: (old text, new text)}. Gives the environment that runs it."""
    package = folder / "roundsmith"
    shutil.copytree(Path(installed.__file__).parent, package)
    for name, (old, new) in edits.items():
        source = (package / name).read_text()
        assert old in source, f"{name} no longer holds {old!r}"
        (package / name).write_text(source.replace(old, new, 1))
    return {"PYTHONPATH": str(folder)}


def small_recipe_text(size=7, later_size=8, extra=""):
    """Two quick stages, the second from round 11."""
    return (
        f'game = "queens"\ngenerator = 1\nseed = 5\npack_size = 10\n{extra}\n'
        f"[[stages]]\nfrom = 1\nsize = {size}\n[[stages]]\nfrom = 11\nsize = {later_size}\ndeductions = [4, 8]\n"
    )


def small_recipe(**changes):
    return recipe_from(small_recipe_text(**changes))
