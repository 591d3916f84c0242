"""Test hosts: network namespaces on one bridge, with partitions, packet loss, delay and clocks of their own.

It needs root. `isolate` first moves the whole program into namespaces with no route out, which end when it does.
"""

import ctypes
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from deploy.servers import find

SUBNET = "10.77.0"
OBSERVER = f"{SUBNET}.254"  # This program's own address, which no fault affects.
_ISOLATED = "TEST_HOSTS_ISOLATED"
_CLOCKS = Path("/run/clocks")


def isolate() -> None:
    """Run this program again in new network, mount and process namespaces, and exit with its status.

    However either process ends, the kernel then kills all that was started inside and removes every test host.
    """
    if os.environ.get(_ISOLATED):
        return
    if os.geteuid() != 0:
        sys.exit("Test hosts are network namespaces, which only root can make. Run this with sudo.")
    unshare = ["unshare", "--net", "--pid", "--mount-proc", "--kill-child"]
    # The shell stays as process 1, to reap orphans.
    script = 'mount -t tmpfs none /run && mount -t tmpfs none /dev/shm && "$@"; exit'
    command = ["setpriv", "--pdeathsig=KILL", *unshare, "sh", "-c", script, "sh", sys.executable, *sys.orig_argv[1:]]
    with TemporaryDirectory(prefix="roundsmith-hosts-") as folder:
        os.chmod(folder, 0o755)  # Postgres runs as another user.
        inside = subprocess.Popen(command, env=os.environ | {_ISOLATED: "1", "TMPDIR": folder})
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: inside.kill())
        sys.exit(1 if inside.wait() else 0)


def _run(command: str, stdin: str | None = None) -> str:
    program, *arguments = command.split()
    return subprocess.run(
        [find(program), *arguments], input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def _join(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, 0):
        raise OSError(ctypes.get_errno(), "cannot enter a network namespace")


class Host:
    def __init__(self, name: str, number: int) -> None:
        self.name, self.address, self.mac = name, f"{SUBNET}.{number}", f"02:00:00:00:00:{number:02x}"
        self.clock_offset = 0
        self.step_clock(0)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Sockets that this thread opens meanwhile, and processes that it starts, belong to this host."""
        with open("/proc/thread-self/ns/net") as home, open(f"/run/netns/{self.name}") as here:
            _join(here.fileno())
            try:
                yield
            finally:
                _join(home.fileno())

    def clock_variables(self) -> dict[str, str]:
        """A process with these reads this host's wall clock. As in a real step, its monotonic clock is unaffected."""
        return {
            "LD_PRELOAD": "/usr/$LIB/faketime/libfaketimeMT.so.1",
            "FAKETIME_TIMESTAMP_FILE": str(_CLOCKS / self.name),
            "FAKETIME_CACHE_DURATION": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }

    def step_clock(self, seconds: int) -> None:
        self.clock_offset += seconds
        (_CLOCKS / "next").write_text(f"{self.clock_offset:+}\n")
        (_CLOCKS / "next").replace(_CLOCKS / self.name)


class Network:
    def __init__(self, names: list[str]) -> None:
        if not os.environ.get(_ISOLATED):
            raise RuntimeError("Call isolate() first.")
        _CLOCKS.mkdir()
        self.hosts = {name: Host(name, number) for number, name in enumerate(names, 1)}
        self.tables = count()
        _run("ip -batch -", f"link set lo up\nlink add lan up type bridge\naddress add {OBSERVER}/24 dev lan\n")
        for host in self.hosts.values():
            self._connect(host)

    def partition(self, host: Host) -> AbstractContextManager[None]:
        """Between this host and the others, every packet vanishes."""
        return self._dropping(f"ip saddr {host.address}", f"ip daddr {host.address}")

    def packet_loss(self, percent: int) -> AbstractContextManager[None]:
        return self._dropping(f"numgen random mod 100 < {percent}")

    def dropped_packets(self) -> int:
        """By the faults now in force."""
        listings = [_run(f"ip netns exec {name} {find('nft')} list ruleset") for name in self.hosts]
        return sum(map(int, re.findall(r"counter packets (\d+)", "".join(listings))))

    @contextmanager
    def delay(self, host: Host, round_trip_ms: float) -> Iterator[None]:
        """Pass the host's link through wirefilter, between two tap devices. Not every kernel has netem."""
        taps = "tuntap add near mode tap\ntuntap add far mode tap\nlink add detour up type bridge\n"
        links = f"link set near up master detour\nlink set far up master lan\nlink set dev {host.name} master detour\n"
        _run("ip -batch -", taps + links)
        hub = Path("/run/hub")
        with ExitStack() as stack:
            stack.callback(
                _run,
                "ip -batch -",
                f"link set dev {host.name} master lan\nlink del near\nlink del far\nlink del detour\n",
            )
            stack.enter_context(_running("vde_switch", "--hub", "--tap", "near", "--sock", str(hub)))
            while not (hub / "ctl").exists():
                time.sleep(0.05)
            stack.enter_context(_running("wirefilter", "-v", f"{hub}:tap://far", "-d", str(round_trip_ms / 2)))
            yield

    def _connect(self, host: Host) -> None:
        link = f"link add name {host.name} up master lan type veth peer name eth0 address {host.mac} netns {host.name}"
        _run("ip -batch -", f"netns add {host.name}\n{link}\n")
        # With fixed ARP entries a lost packet is only silence, as it is beyond a router.
        neighbours = [f"neighbour add {other.address} lladdr {other.mac} dev eth0" for other in self.hosts.values()]
        lines = ["link set lo up", "link set eth0 up", f"address add {host.address}/24 dev eth0", *neighbours]
        _run(f"ip -netns {host.name} -batch -", "\n".join(lines) + "\n")

    @contextmanager
    def _dropping(self, *matches: str) -> Iterator[None]:
        """Packets are dropped as they arrive. Dropped as they left, their sender would be told."""
        table = f"table ip fault{next(self.tables)}"
        rules = "".join(f"iif eth0 ip saddr != {OBSERVER} {match} counter drop;" for match in matches)
        self._on_every_host(f"{table} {{ chain input {{ type filter hook input priority 0; {rules} }}; }}")
        try:
            yield
        finally:
            self._on_every_host(f"delete {table}")

    def _on_every_host(self, rules: str) -> None:
        for host in self.hosts.values():
            with host.entered():
                _run("nft -f -", rules + "\n")


@contextmanager
def _running(program: str, *arguments: str) -> Iterator[None]:
    # Both programs stop when their input ends, so it is a pipe that stays open.
    with subprocess.Popen(
        [find(program), *arguments], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield
        finally:
            process.terminate()
