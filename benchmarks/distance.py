"""The share of its rate that a worker keeps when Postgres and Redis are 40 ms away. It needs root, for a test host."""

import argparse
import os
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from uuid import uuid4

import psycopg

from deploy.hosts import OBSERVER, Host, Network, isolate
from deploy.servers import Postgres, Redis
from deploy.stack import ROUNDSMITH
from roundsmith.pipeline.pool import usable_cores

WARM_UP = 200  # Rounds of another seed, so that the worker's start is not timed.
_SECONDS = """
    SELECT max(chunks.finished_at) - min(started_at) FROM runs JOIN chunks ON run_id = runs.id
    WHERE name = 'timed' AND chunks.step = 'validate'
"""


def round_trip_ms(host: Host, port: int) -> float:
    with host.entered():
        start = time.perf_counter()
        with closing(socket.create_connection((OBSERVER, port))):
            return 1000 * (time.perf_counter() - start)


def build(folder: Path, env: dict[str, str], name: str, seed: int, count: int) -> None:
    (folder / f"{name}.toml").write_text(
        f'game = "queens"\ngenerator = 1\nseed = {seed}\n[[stages]]\nfrom = 1\nsize = 12\n'
    )
    command = [*ROUNDSMITH, "build", f"{name}.toml", f"--rounds=1-{count}", f"--out={name}"]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)


def rate(host: Host, count: int, jobs: int) -> float:
    """Rounds generated and validated a second, by one worker on that host, with new servers."""
    folder, password = Path(tempfile.mkdtemp()), uuid4().hex
    postgres = Postgres(Path(tempfile.mkdtemp()), password, address=OBSERVER)
    redis = Redis(folder, password, address=OBSERVER)
    with ExitStack() as stack:
        for server in (postgres, redis):
            server.start()
            stack.callback(server.stop)
        env = {name: value for name, value in os.environ.items() if not name.startswith("ROUNDSMITH_")}
        env |= {"ROUNDSMITH_DATABASE_URL": postgres.url(), "ROUNDSMITH_BROKER_URL": redis.url}
        subprocess.run([*ROUNDSMITH, "migrate"], env=env, check=True, capture_output=True)
        with host.entered():
            worker = subprocess.Popen([*ROUNDSMITH, "worker", f"--jobs={jobs}"], env=env, stderr=subprocess.DEVNULL)
        stack.enter_context(worker)
        stack.callback(worker.terminate)
        build(folder, env, "warm", 0, WARM_UP)
        build(folder, env, "timed", 1, count)
        with psycopg.connect(postgres.url()) as conn:
            per_second: float = count / conn.execute(_SECONDS).fetchall()[0][0]
        print(f"  round trip {round_trip_ms(host, redis.port):4.1f} ms: {per_second:,.0f} rounds a second")
        return per_second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--ms", type=float, default=40, help="the round trip")
    arguments = parser.parse_args()
    isolate()
    network = Network(["worker"])
    host = network.hosts["worker"]
    print(f"{arguments.rounds:,} 12x12 rounds, one worker with --jobs {arguments.jobs}")
    near = rate(host, arguments.rounds, arguments.jobs)
    with network.delay(host, arguments.ms):
        far = rate(host, arguments.rounds, arguments.jobs)
    print(f"  it keeps {far / near:.0%} (target: 80% or more)")


if __name__ == "__main__":
    main()
