"""The gate can fail: what is stored is what gets played, and nothing unplayed is exported."""

import json

import pytest
from sqlalchemy import select, update

from roundsmith.db import overview
from roundsmith.db.models import Board, Evidence, Validation
from roundsmith.packs.manifest import compact
from roundsmith.pipeline.generate import store_boards
from roundsmith.pipeline.jobs import make_board
from roundsmith.pipeline.validate import store_verdicts
from tests.packs.helpers import export, mirror, stripes
from tests.pipeline.helpers import run
from tests.support import files_in, small_recipe

RECIPE = small_recipe()


def edited(change):
    entry = RECIPE.make(3)
    change(entry)
    return {"entry": compact(entry)}


TAMPERINGS = {
    "board": edited(stripes),
    "solution": edited(lambda entry: entry["solution"].reverse()),
    "grade": edited(lambda entry: entry.update(deductions=entry["deductions"] + 1)),
    "sound but other board": edited(mirror),
    "not JSON": {"entry": "{"},
    "measured difficulty": {"difficulty": 99},
}


def tamper(db, values):
    db.write(lambda conn: conn.execute(update(Board).where(Board.round == 3).values(values)))


@pytest.mark.parametrize("values", TAMPERINGS.values(), ids=TAMPERINGS)
def test_a_board_tampered_with_after_it_passed_is_never_exported(db, tmp_path, values):
    assert run(db, RECIPE, "1-5", steps=("generate", "validate"))["state"] == "done"
    tamper(db, values)
    assert "round 3 has not passed" in run(db, RECIPE, "1-5", tmp_path, steps=("export",))["error"]
    summary = run(db, RECIPE, "1-5", tmp_path)
    [failure] = db.read(overview.failures, 10)
    assert (summary["state"], summary["step"], failure["round"]) == ("failed", "validate", 3)
    assert summary["error"] == f"round 3 of queens failed at {failure['step']}: {failure['reason']}"
    assert not (tmp_path / "manifest.json").exists()


def test_redo_failed_keeps_the_evidence_and_makes_the_board_again(db, tmp_path):
    run(db, RECIPE, "1-5", steps=("generate",))
    tamper(db, TAMPERINGS["solution"])
    assert run(db, RECIPE, "1-5", tmp_path / "built")["state"] == "failed"
    assert run(db, RECIPE, "1-5", tmp_path / "built", redo_failed=True)["generated"] == 1
    evidence = db.read(lambda conn: conn.execute(select(Evidence)).one())
    assert (evidence.round, evidence.entry) == (3, TAMPERINGS["solution"]["entry"])
    assert db.read(overview.count_failures) == 0
    export(tmp_path / "direct", RECIPE, "1-5")
    assert files_in(tmp_path / "built") == files_in(tmp_path / "direct")


def test_a_validation_by_other_code_does_not_count(db, tmp_path):
    run(db, RECIPE, "1-5", tmp_path)
    db.write(lambda conn: conn.execute(update(Validation).values(fingerprint="an older release")))
    assert "has not passed" in run(db, RECIPE, "1-5", tmp_path, steps=("export",))["error"]
    summary = run(db, RECIPE, "1-5", tmp_path)
    assert (summary["state"], summary["generated"], summary["validated"]) == ("done", 0, 5)


def test_two_results_for_one_key_are_a_fault_and_the_first_stands(db, tmp_path):
    spec = RECIPE.spec(3)
    made = make_board(spec)
    other = made._replace(content=made.content._replace(**edited(mirror)))
    assert db.write(store_boards, [(spec, made)]) == ([(spec, made)], [])
    assert db.write(store_boards, [(spec, made)]) == ([], [])
    added, conflicts = db.write(store_boards, [(spec, other)])
    assert not added
    assert "failed at determinism" in db.write(store_verdicts, conflicts)[0]
    board = db.read(lambda conn: conn.execute(select(Board)).one())
    assert (json.loads(board.entry), board.rival) == (RECIPE.make(3), other.content.entry)
    assert "round 3 of queens failed at determinism" in run(db, RECIPE, "1-5", tmp_path)["error"]
