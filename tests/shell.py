"""Running advice as a user would: pasted into a shell."""

import shlex
import subprocess

from tests.support import COMMAND, environment


def paste(commands, cwd, **variables):
    script = f'set -e\nroundsmith() {{ {shlex.join(COMMAND)} "$@"; }}\n{commands}'
    done = subprocess.run(["sh", "-c", script], cwd=cwd, env=environment(**variables), capture_output=True, text=True)
    assert done.returncode == 0, f"{commands}\n{done.stdout}{done.stderr}"
