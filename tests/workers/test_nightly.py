"""The nightly finds what has gone wrong since a build, and says so in the ledger, in `status` and in the gauges."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from deploy.servers import free_port
from roundsmith.db import runs
from roundsmith.pipeline import plan
from roundsmith.pipeline.jobs import make_board
from tests.support import recipe_from, wait_until
from tests.workers.fleet import RECIPE, ROUNDS, total

LAST_GOOD = "nightly_last_success_timestamp_seconds"


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def built(fleet, port):
    fleet.worker("--metrics-port", port), fleet.scheduler()
    assert fleet.ended(fleet.detach())["state"] == "done"
    return fleet


def nightly(fleet):
    return fleet.ended(plan.start_nightly(fleet.db, detached=True))


def test_a_tampered_board_and_a_damaged_folder_are_both_reported(built, port):
    assert built.gauge(LAST_GOOD) == 0
    assert f"{ROUNDS} stored boards and the exported folders passed" in built.run("validate", "--all").stdout
    good = built.summary()
    assert (built.gauge(LAST_GOOD), built.gauge("nightly_failed")) == (good["finished_at"], 0)

    entry = json.loads(built.sql("SELECT entry FROM boards WHERE round = 17")[0].entry)
    entry["solution"].reverse()
    built.sql("UPDATE boards SET entry = :entry WHERE round = 17", entry=json.dumps(entry))
    pack = next((built.exports / "packs").glob("queens-000026-*"))
    pack.write_bytes(pack.read_bytes()[:-9])
    bad = nightly(built)
    assert (bad["state"], bad["validated"]) == ("failed", ROUNDS)
    assert "round 17 of queens failed" in bad["error"]
    assert pack.name in bad["error"]
    shown = built.run("status").stdout
    for words in ("Nightly: failed", "1 board failed validation", "round 17 of queens", pack.name):
        assert words in shown
    gauges = [built.gauge(name) for name in ("nightly_failed", "failed_boards", "determinism_faults", LAST_GOOD)]
    assert gauges == [1, 1, 0, good["finished_at"]]
    assert total(port, "validation_failures_total") == 1


def test_the_rotating_sample_comes_round_to_a_board_that_its_inputs_do_not_make(built):
    other = make_board(replace(recipe_from(RECIPE).spec(17), reroll=1)).content  # Sound in every other way.
    columns = ", ".join(f"{name} = :{name}" for name in (*other._fields, "content_hash"))
    query = f"UPDATE boards SET {columns} WHERE round = 17 RETURNING id"
    ((board_id,),) = built.sql(query, content_hash=other.hash(), **other._asdict())
    built.db.settings = built.db.settings.model_copy(update={"nightly_rotation": 3})
    its_turn = (board_id - 1) % 3
    assert [nightly(built)["state"] for _ in range(3)] == ["done"] * its_turn + ["failed"] * (3 - its_turn)
    assert "round 17 of queens failed at determinism" in built.summary()["error"]
    assert built.gauge("determinism_faults") == 1
    ((entry, rival),) = built.sql("SELECT entry, rival FROM boards WHERE round = 17")
    assert (entry, json.loads(rival)) == (other.entry, recipe_from(RECIPE).make(17))


def test_a_missed_night_is_made_up_once_by_two_schedulers(fleet):
    fleet.worker()
    fleet.build().ends()
    missed = datetime.now(UTC) - timedelta(hours=5)
    fleet.sql("UPDATE runs SET night = :night WHERE game IS NULL", night=str(missed.date() - timedelta(days=3)))
    schedulers = [fleet.scheduler(nightly_at=f"{missed:%H:%M}", tick_seconds=0.05) for _ in range(2)]
    fleet.await_reports(*schedulers)
    since = fleet.db.read(runs.clock)
    wait_until(lambda: fleet.gauge(LAST_GOOD) and fleet.db.read(runs.clock) > since + 2)  # Several looks each.
    summary = fleet.summary()
    assert (summary["night"], summary["state"], summary["validated"]) == (str(missed.date()), "done", ROUNDS)
    assert fleet.count("runs WHERE night IS NOT NULL") == 2
    assert sum(len(scheduler.events("nightly started")) for scheduler in schedulers) == 1
    assert "Nightly: done" in fleet.run("status").stdout
