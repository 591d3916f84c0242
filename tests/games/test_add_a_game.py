import json
import re
from pathlib import Path

from roundsmith.packs.manifest import MANIFEST
from tests.packs.helpers import forge
from tests.support import altered_release, roundsmith

PAGE = (Path(__file__).parents[2] / "docs" / "add-a-game.md").read_text(encoding="utf-8")


def test_the_manuals_example_game_goes_through_the_whole_pipeline(tmp_path):
    registration = re.search(r"Add `(.+)` to `PACKAGES`", PAGE)[1]
    env = altered_release(tmp_path / "release", {"games/__init__.py": ("PACKAGES = {", "PACKAGES = {" + registration)})
    for name, text in re.findall(r"^`(roundsmith/games/\S+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE):
        (tmp_path / "release" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "release" / name).write_text(text)

    def run(*arguments, status=0):
        return roundsmith(*arguments, cwd=tmp_path, env=env, status=status).stdout

    assert "30 generated, 30 validated" in run(
        "build", "nextnumber", "--rounds", "1-30", "--hints", "--pictures", "svg"
    )
    assert json.loads((tmp_path / "packs" / MANIFEST).read_bytes())["game"] == "sequence"
    assert "0 faults" in run("verify", "packs", "--regenerate")
    assert "30 stored boards" in run("validate", "--all")
    first, second, *_, last = run("show", "nextnumber", "--round", 24).split()
    assert (int(second) - int(first), last) == (20, "?")
    assert "terms" in run("schema", "sequence")
    forge(tmp_path / "packs", 9, lambda entry: entry.update(answer=-1))
    assert "round 9 failed at hint 1" in run("verify", "packs", status=1)
