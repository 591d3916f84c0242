import json
import shutil
from collections import Counter

import pytest

from roundsmith.games import game_named
from tests.packs.helpers import forge
from tests.support import files_in, roundsmith


@pytest.fixture
def packs(reports, tmp_path):
    return shutil.copytree(reports["queens"].packs, tmp_path / "packs")


def test_the_summary_counts_what_the_packs_hold(reports):
    report = reports["queens"]
    trails = [
        [hint["technique"] for hint in game_named("queens").trail(entry, "en")] for entry in report.entries.values()
    ]
    hints = Counter(name for trail in trails for name in trail)
    assert report.summary["techniques"] == {
        name: {"hints": count, "rounds": sum(name in trail for trail in trails)} for name, count in hints.items()
    }
    assert report.summary["labels"] == Counter(entry["label"] for entry in report.entries.values())
    assert (report.summary["rounds"], report.summary["off_target"]) == (30, [])
    assert "drawing: 0 of 30" in report.progress


def test_the_same_packs_give_the_same_bytes_anywhere(reports, packs, tmp_path):
    packs.rename(tmp_path / "queens")
    roundsmith("report", tmp_path / "queens", "--jobs", 2, cwd=tmp_path)
    assert files_in(tmp_path / "report") == files_in(reports["queens"].out)


def test_a_later_report_replaces_its_own_files_and_no_others(reports, packs, tmp_path):
    out = shutil.copytree(reports["queens"].out, tmp_path / "report")
    (out / "reels/notes.txt").write_text("mine")
    forge(packs, 21, lambda entry: entry.update(deductions=99))
    done = roundsmith("report", packs, "--rounds", "20-21", "--json", cwd=tmp_path)
    assert sorted(path.name for path in (out / "reels").iterdir()) == ["20.js", "21.js", "notes.txt"]
    assert json.loads(done.stdout)["off_target"] == [21]


def test_someone_elses_page_is_refused_before_anything_is_drawn(packs, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("mine")
    done = roundsmith("report", packs, "--out", "site", cwd=tmp_path, status=2)
    assert "index.html is in the way" in done.stderr and "drawing" not in done.stderr
    assert files_in(tmp_path / "site") == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "is not a pack folder"),
        (["packs", "--rounds", "28-30"], "does not hold rounds 29-30. It holds 1-28,40-41."),
        (["packs", "--out", "packs/manifest.json"], "is not a folder"),
    ],
)
def test_bad_input_is_named(packs, tmp_path, arguments, message):
    assert message in roundsmith("report", *arguments, cwd=tmp_path, status=2).stderr


def test_damaged_packs_give_no_report(packs, tmp_path):
    forge(packs, 3, lambda entry: entry.update(solution=[0]))
    assert "round 3" in roundsmith("report", packs, cwd=tmp_path, status=1).stderr
    assert files_in(tmp_path / "report") == {}
