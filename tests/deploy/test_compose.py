"""The Compose stack at work, with the manual's commands typed into it. The tests follow one stack through its life."""

import json
import math
import re
import shlex
import shutil

import psycopg
import pytest

from tests.deploy.files import ALERTS, DASHBOARD, MANUAL
from tests.deploy.rehearsal import Rehearsal, query
from tests.support import files_in, roundsmith, wait_until


@pytest.fixture(scope="module")
def stack(open_folder):
    """Started as the manual says, with its first build done."""
    rehearsal = Rehearsal(open_folder)
    try:
        follow(rehearsal, "Start with Compose")
        wait_until(lambda: [run for run in status(rehearsal)["runs"] if run["export"]], 600)
        yield rehearsal
    finally:
        rehearsal.down()


def follow(stack, heading):
    """Type the first block of commands under a heading of the manual."""
    block = re.search(rf"(?s)# {heading}\n.*?```sh\n(.*?)```", MANUAL)[1]
    for line in block.splitlines():
        match shlex.split(line, comments=True):
            case ["docker", "compose", "up", "-d", *_]:
                stack.up()
            case ["docker", "compose", "stop", *names]:
                stack.stop(*names)
            case ["docker", "compose", "exec", "-T", name, *command, ">", file]:
                (stack.folder / file).write_bytes(run(stack, name, *command))
            case ["docker", "compose", "exec", "-T", name, *command, "<", file]:
                run(stack, name, *command, stdin=(stack.folder / file).read_bytes())
            case ["docker", "compose", "exec", name, *command]:
                run(stack, name, *command)
            case _:
                pytest.fail(f"Cannot play this line of the manual: {line}")


def run(stack, name, *command, stdin=b"", status=0):
    assert name in stack.running
    done = stack.execute(name, command, stdin)
    assert done.returncode == status, done.stderr.decode()
    return done.stdout


def status(stack):
    return json.loads(run(stack, "scheduler", "roundsmith", "status", "--json"))


def sql(stack, statement):
    with psycopg.connect(stack.postgres.url("roundsmith")) as conn:
        return conn.execute(statement).fetchall()


def values(stack, expression):
    return [value for _, value in query(stack.published("prometheus"), expression)]


def test_a_detached_build_leaves_a_local_builds_bytes_on_the_exports_volume(stack, tmp_path):
    roundsmith("build", "tigerdocu", "--rounds", "1-300", "--out", "local", cwd=tmp_path)
    assert files_in(stack.folder / "volumes/exports/spring") == files_in(tmp_path / "local")


def test_every_dashboard_query_finds_data_and_the_counts_are_the_databases(stack):
    wait_until(lambda: values(stack, "sum(up)") == [3])
    run(stack, "scheduler", "roundsmith", "build", "--rounds", "301-400", "--out", "summer")
    assert sql(stack, "SELECT count(*) FROM boards") == [(400,)]
    wait_until(lambda: values(stack, "sum(roundsmith_rounds_generated_total)") == [400])
    wait_until(lambda: values(stack, "sum(roundsmith_boards)") == [400])

    answers = {}
    for panel in DASHBOARD["panels"]:
        for target in panel["targets"]:
            expression = target["expr"].replace("$__rate_interval", "1h")
            rows = wait_until(lambda asked=expression: query(stack.published("prometheus"), asked))
            assert all(math.isfinite(value) for _, value in rows), expression
            legend = set(re.findall(r"{{(\w+)}}", target.get("legendFormat", "")))
            assert legend == {label for labels, _ in rows for label in labels}, expression
            answers[panel["title"]] = sum(value for _, value in rows)
    assert (answers["Boards stored"], answers["Workers"], answers["Failed boards"]) == (400, 2, 0)
    assert answers["Rounds generated a second"] > 0 and answers["Repairs per round"] > 0


def test_a_healthy_stack_gives_every_metric_that_the_alerts_read_and_trips_none(stack):
    for expression in ALERTS.values():
        for selector in re.findall(r"roundsmith_\w+(?:{.*?})?", expression):
            wait_until(lambda asked=selector: values(stack, asked))
        wait_until(lambda asked=expression: not values(stack, asked))


def test_a_backup_brings_back_lost_boards_and_packs(stack):
    packs = stack.folder / "volumes/exports/spring"
    everything = "SELECT key, entry FROM boards ORDER BY id"
    before = sql(stack, everything), files_in(packs)
    stopped = {process["name"] for process in status(stack)["processes"]}  # The restore replaces them all.
    follow(stack, "Back up")
    sql(stack, "DELETE FROM boards RETURNING id")
    shutil.rmtree(packs)

    follow(stack, "Restore")

    assert (sql(stack, everything), files_in(packs)) == before
    assert status(stack)["runs"][0]["validated"] == len(before[0])
    assert not {process["name"] for process in status(stack)["processes"]} & stopped


def test_a_damaged_board_raises_alerts_that_the_manuals_cure_clears(stack):
    def firing():
        return {
            labels["alertname"] for labels, _ in query(stack.published("prometheus"), 'ALERTS{alertstate="firing"}')
        }

    sql(stack, "UPDATE boards SET difficulty = difficulty + 1 WHERE round = 7 RETURNING id")
    run(stack, "scheduler", "roundsmith", "validate", "--all", status=1)
    wait_until(lambda: firing() >= {"ValidationFailed", "NightlyFailed"})

    follow(stack, "Failed boards")

    wait_until(lambda: not values(stack, ALERTS["ValidationFailed"]) and not values(stack, ALERTS["NightlyFailed"]))
    assert sql(stack, "SELECT round FROM evidence") == [(7,)]


def test_each_health_check_fails_once_its_service_has_stopped(stack):
    for name in ("prometheus", "worker", "scheduler", "redis", "postgres"):
        assert set(stack.stop(name)) == {0}
        assert not stack.is_healthy(name), name
    assert not stack.is_healthy("web")  # It is still up, but has no database.
