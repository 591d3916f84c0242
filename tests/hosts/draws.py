"""A pytest plugin that draws the suite's faults from --seed: each once in a random order, then some in pairs."""

from itertools import combinations
from random import Random

import pytest

from tests.hosts.faults import FAULTS

PAIRS = 3


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=1, help="of the faults' order, victims and moments")


def pytest_report_header(config):
    return f"faults drawn from --seed {config.getoption('seed')}"


def pytest_generate_tests(metafunc):
    if "fault_names" in metafunc.fixturenames:
        rng, names = Random(metafunc.config.getoption("seed")), list(FAULTS)
        pairs = [pair for pair in combinations(names, 2) if len({name.split()[0] for name in pair}) == 2]
        drawn = [(name,) for name in rng.sample(names, len(names))] + rng.sample(pairs, PAIRS)
        cases = [pytest.param(each, Random(rng.random()), id=" and ".join(each)) for each in drawn]
        metafunc.parametrize(("fault_names", "rng"), cases)
