import json
from dataclasses import replace

from tests.packs.helpers import export, forge, stripes
from tests.support import roundsmith, small_recipe

RECIPE = small_recipe()


def test_verify_names_the_round_and_the_step_and_needs_no_database(tmp_path):
    export(tmp_path / "packs", RECIPE, "1-12")
    assert roundsmith("verify", "packs", "--regenerate", cwd=tmp_path).stdout == "12 rounds in 2 packs: 0 faults.\n"
    forge(tmp_path / "packs", 11, stripes)
    [fault] = json.loads(roundsmith("verify", "packs", "--json", cwd=tmp_path, status=1).stdout)["faults"]
    assert f"round 11 failed at {fault['step']}: " in roundsmith("verify", "packs", cwd=tmp_path, status=1).stdout
    assert not (tmp_path / ".roundsmith").exists()


def test_a_folder_with_no_packs_is_bad_input(tmp_path):
    assert "has no manifest.json" in roundsmith("verify", ".", cwd=tmp_path, status=2).stderr


def test_diff_reports_rounds_added_removed_changed_and_made_later(tmp_path):
    export(tmp_path / "old", RECIPE, "1-12")
    export(tmp_path / "new", replace(RECIPE, reroll={"5": 1, "400": 1}), "3-14")
    found = json.loads(roundsmith("diff", "old", "new", "--json", cwd=tmp_path).stdout)
    assert found == {"added": [13, 14], "removed": [1, 2], "changed": [5], "later": 400}
    assert "changed: 5 (1 round)" in roundsmith("diff", "old", "new", "--check", cwd=tmp_path, status=1).stdout
    assert roundsmith("diff", "old", "old", "--check", cwd=tmp_path).stdout == "No differences.\n"
