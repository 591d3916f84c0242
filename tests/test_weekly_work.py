import re
import subprocess
import sys
from pathlib import Path

from roundsmith.games.regions.shapes import regions_of
from roundsmith.packs.folder import Folder
from tests.support import environment

PAGE = (Path(__file__).parents[1] / "docs" / "weekly-work.md").read_text(encoding="utf-8")
# The page draws fresh seeds, which a test must not.
COMMAND = 'roundsmith() { [[ $1 == init ]] && set -- "$@" --seed ${#2}; "$PYTHON" -m roundsmith "$@"; }'


def test_the_manuals_week_can_be_typed_as_it_stands(tmp_path):
    def entries(name):
        return list(Folder.open(tmp_path / name).entries())

    first, env = None, environment(PYTHON=sys.executable)
    for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL):
        script = ["bash", "-e", "-o", "pipefail", "-c", f"{COMMAND}\n{block}"]
        done = subprocess.run(script, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, block + done.stderr
        first = first or entries("spring")
    last, drawn = entries("spring"), (tmp_path / "board.txt").read_text().split()
    assert [old["round"] for old, new in zip(first, last, strict=False) if old != new] == [33, 37]
    assert sorted(regions_of(last[40]["regions"]).values()) == sorted(regions_of(drawn).values())
    assert [entry["date"] for entry in entries("daily")] == [f"2027-01-{day:02}" for day in range(1, 15)]
