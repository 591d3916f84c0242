import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import psutil
import pytest

from deploy.stack import PORTS
from tests.deploy.files import ALERTS, ROOT
from tests.deploy.rehearsal import query
from tests.support import environment, roundsmith, wait_until


def command(folder, *options):
    any_ports = [f"--{name}-port=0" for name in PORTS]
    return [sys.executable, "-m", "deploy.stack", f"--data={folder}", "--workers=1", *any_ports, *options]


def refusal(folder, *options):
    done = subprocess.run(command(folder, *options), cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.returncode and "Traceback" not in done.stderr, done.stderr
    return done.stderr


@contextmanager
def launched(folder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with psutil.Popen(command(folder), cwd=ROOT, env=environment(), process_group=0, **pipes) as launcher:
        try:
            yield launcher
        finally:
            if launcher.poll() is None:
                launcher.terminate()


def read_until(launcher, word):
    text = ""
    while word not in text:
        line = launcher.stdout.readline()
        assert line, text
        text += line
    return text


def exported(text):
    return dict(re.findall(r"(?m)^export (\w+)=(.*)", text))


def require_clean_stop(launcher, number):
    """The signal goes to the whole group, as a terminal sends it."""
    family = launcher.children(recursive=True)
    os.killpg(launcher.pid, number)
    assert launcher.stdout.read() == "Stopped.\n"
    assert launcher.wait() == 0
    wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_stack_builds_outlives_a_worker_stops_cleanly_and_keeps_its_data(open_folder, tmp_path):
    folder = open_folder / "my stack"
    with launched(folder) as launcher:
        text = read_until(launcher, "Ready")
        assert "already running" in refusal(folder)

        (worker,) = (child for child in launcher.children() if "worker" in child.cmdline())
        worker.kill()
        read_until(launcher, "worker-1 ended")
        roundsmith("build", "--rounds", "1-30", cwd=tmp_path, env=exported(text))

        web, prometheus = re.findall(r"http://127.0.0.1:(\d+)/", text)
        wait_until(lambda: [value for _, value in query(prometheus, "sum(roundsmith_rounds_generated_total)")] == [30])
        with urlopen(f"http://127.0.0.1:{web}/metrics") as metrics:
            assert b'roundsmith_boards{game="queens"} 30' in metrics.read()
        with urlopen(f"http://127.0.0.1:{prometheus}/api/v1/rules") as rules:
            groups = json.load(rules)["data"]["groups"]
        assert {rule["name"] for group in groups for rule in group["rules"]} == ALERTS.keys()
        require_clean_stop(launcher, signal.SIGINT)

    with launched(folder) as launcher:
        status = roundsmith("status", "--json", cwd=tmp_path, env=exported(read_until(launcher, "Ready")))
        assert json.loads(status.stdout)["boards"] == {"queens": 30}
        require_clean_stop(launcher, signal.SIGTERM)
    assert (folder / "password").stat().st_mode & 0o077 == 0


def test_ctrl_c_during_the_first_start_leaves_nothing_running(open_folder):
    folder = open_folder / "interrupted"
    with launched(folder) as launcher:
        wait_until((folder / "postgres").exists)
        os.killpg(launcher.pid, signal.SIGINT)
        text = launcher.stdout.read()
        assert launcher.wait() == 0
    assert text.endswith("Stopped.\n") and "Ready" not in text
    assert (folder / "postgres/data/PG_VERSION").exists() and not (folder / "postgres/data/postmaster.pid").exists()


def test_a_port_in_use_is_named_with_its_option(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert re.search(f"port {port}.*--web-port", refusal(tmp_path, f"--web-port={port}"))


@pytest.mark.parametrize("option", ["--workers=0", "--redis-port=70000"])
def test_a_number_out_of_range_is_refused(tmp_path, option):
    assert option.partition("=")[0] in refusal(tmp_path, option)
