from contextlib import closing

import pytest

from roundsmith.packs.folder import Folder
from roundsmith.pipeline.pool import Pool
from roundsmith.pipeline.verify import Checks, verify
from tests.packs.helpers import export, forge, stripes
from tests.support import small_recipe

RECIPE = small_recipe()


@pytest.fixture(scope="module")
def faults():
    with closing(Pool(1, 600)) as pool:
        yield lambda path, regenerate=False: [
            (fault["round"], fault["step"])
            for fault in verify([Folder.open(path)], pool, lambda done: None, Checks(regenerate))
        ]


@pytest.fixture
def packs(tmp_path):
    export(tmp_path, RECIPE, "1-12", attachments=["hints-en"])
    return tmp_path


def test_sound_packs_have_no_fault(packs, faults):
    assert faults(packs, regenerate=True) == []


@pytest.mark.parametrize(
    "change",
    [
        stripes,
        lambda entry: entry["solution"].reverse(),
        lambda entry: entry.update(tier=8),
        lambda entry: entry.update(label="expert" if entry["label"] != "expert" else "easy"),
        lambda entry: entry.update(regions=None),
    ],
)
def test_a_forged_round_is_caught_though_its_hash_matches(packs, faults, change):
    forge(packs, 3, change)
    assert [number for number, _ in faults(packs)] == [3]


def test_a_sound_round_that_the_recipe_does_not_make_is_caught_by_regenerating(packs, faults):
    forge(packs, 3, lambda entry: entry.update(small_recipe(extra="reroll = { 3 = 1 }").make(3)))
    assert faults(packs) == []
    assert faults(packs, regenerate=True) == [(3, "determinism")]


def test_a_repeat_is_a_fault(packs, faults):
    forge(packs, 7, lambda entry: entry.update(RECIPE.make(2), round=7))
    assert faults(packs) == [(7, "repeat")]


def test_changed_and_missing_files_are_faults(packs, faults):
    first, second = Folder.open(packs).packs
    (packs / first.file).write_bytes((packs / first.file).read_bytes() + b" ")
    (packs / second.attachments[0].file).unlink()
    assert faults(packs) == [(None, "file"), (None, "file")]
