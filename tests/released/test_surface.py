"""A program written against a release keeps working: surface.txt gains lines, and never loses one."""

from pathlib import Path

from tests.released.surface import surface

PINNED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def test_nothing_released_is_gone_or_changed():
    assert sorted(PINNED - set(surface())) == []


def test_everything_new_is_pinned():
    assert sorted(set(surface()) - PINNED) == [], "add these lines to surface.txt"
