from dataclasses import replace

import pytest
from sqlalchemy import select

from roundsmith import load_recipe
from roundsmith.db import overview, runs
from roundsmith.db.models import Board
from roundsmith.pipeline import plan
from roundsmith.recipe_file import built_in
from roundsmith.rounds import Rounds
from tests.packs.helpers import export
from tests.pipeline.helpers import run
from tests.support import files_in, recipe_from, small_recipe, small_recipe_text

RECIPE = small_recipe()


@pytest.mark.parametrize("name", built_in())
def test_each_game_builds_the_bytes_of_make_round(db, tmp_path, name):
    export(tmp_path / "direct", load_recipe(name), "1-8")
    assert run(db, load_recipe(name), "1-8", tmp_path / "built")["state"] == "done"
    assert files_in(tmp_path / "built") == files_in(tmp_path / "direct")


def test_jobs_chunks_and_order_do_not_show_in_the_bytes(db, tmp_path):
    export(tmp_path / "direct", RECIPE, "1-40")
    run(db, RECIPE, "31-40,5", tmp_path / "built", jobs=3, chunk_size=1)
    run(db, RECIPE, "1-35", tmp_path / "built", jobs=2, chunk_size=7)
    assert files_in(tmp_path / "built") == files_in(tmp_path / "direct")


def test_only_what_changed_is_made_and_played(db, tmp_path):
    def work(recipe, rounds):
        summary = run(db, recipe, rounds, tmp_path, force=True)
        assert summary["state"] == "done"
        return summary["generated"], summary["validated"]

    assert work(RECIPE, "1-30") == (30, 30)
    assert work(RECIPE, "1-30") == (0, 0)
    assert work(RECIPE, "1-40") == (10, 10)
    assert work(small_recipe(size=6), "1-40") == (10, 10)
    assert work(replace(RECIPE, reroll={"33": 2}), "1-40") == (1, 1)


def test_boards_are_stored_with_their_measured_difficulty(db):
    run(db, RECIPE, "12", steps=("generate",))
    board, entry = db.read(lambda conn: conn.execute(select(Board)).one()), RECIPE.make(12)
    assert (board.key, board.round, board.size) == (RECIPE.spec(12).key, 12, 8)
    assert (board.tier, board.difficulty, board.label) == (entry["tier"], entry["deductions"], entry["label"])


def test_each_step_refuses_to_run_ahead_of_the_last(db, tmp_path):
    def error(step):
        return run(db, RECIPE, "1-5", tmp_path / "packs", steps=(step,))["error"]

    assert "rounds 1-5 have not been generated" in error("validate")
    assert "round 1 has not been generated" in error("export")
    assert error("generate") is None
    assert "round 1 has not passed validation" in error("export")
    assert not (tmp_path / "packs" / "manifest.json").exists()
    assert (error("validate"), error("export")) == (None, None)
    assert (tmp_path / "packs" / "manifest.json").exists()


def test_a_target_out_of_reach_ends_the_run_at_its_first_round(db, tmp_path):
    recipe = recipe_from(small_recipe_text(later_size=5).replace("[4, 8]", "40"))
    summary = run(db, recipe, "1-5000", tmp_path / "packs", chunk_size=10)
    assert summary["state"] == "failed"
    assert summary["error"].startswith(("round 11: ", "round 21: "))  # Two chunks are at work at once.
    assert summary["chunks"]["cancelled"] >= 498
    assert not (tmp_path / "packs" / "manifest.json").exists()


@pytest.mark.parametrize(("silent_seconds", "state"), [(60, "running"), (600, "cancelled")])
def test_a_silent_command_keeps_its_run_for_as_long_as_an_outage_may_last(db, silent_seconds, state):
    first = plan.start(db, plan.Request(RECIPE, Rounds.parse("1-5"), ("generate",)))
    db.write(runs.renew, first, -silent_seconds)
    run(db, RECIPE, "9", steps=("generate",))
    assert db.read(runs.get, first).state == state
    plan.retry(db, first, detached=False)
    assert db.read(overview.run, first)["state"] == "running"
