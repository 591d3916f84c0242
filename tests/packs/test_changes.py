from dataclasses import replace

import pytest

from roundsmith import load_recipe
from roundsmith.packs.changes import first_change_outside
from roundsmith.rounds import Rounds

OLD = load_recipe("tigerdocu")


def with_stage(index, **keys):
    stages = list(OLD.stages)
    stages[index] = stages[index] | keys
    return replace(OLD, stages=stages)


@pytest.mark.parametrize(
    ("new", "first"),
    [
        (OLD, None),
        (replace(OLD, name="other", pack_size=7), None),
        (replace(OLD, reroll={"57": 1}), None),
        (replace(OLD, stages=[*OLD.stages, OLD.stages[-1] | {"from": 5000}]), None),
        (replace(OLD, wave={"from": 21, "shape": [0, 2, 4, 6, 4, 2, 0]}), None),
        (replace(OLD, seed=1), 101),
        (replace(OLD, reroll={"110": 1}), 110),
        (replace(OLD, reroll={"123456789": 1}), 123456789),
        (replace(OLD, wave={"from": 21, "shape": [0, 1, 2, 3, 2, 1, 1]}), 104),
        (with_stage(-1, tolerance=3), 600),
    ],
)
def test_the_first_unshipped_round_that_a_recipe_changes_is_found(new, first):
    assert first_change_outside(OLD, new, Rounds.parse("1-100,120-300")) == first


def test_a_change_too_rare_to_show_soon_still_counts():
    new = with_stage(-1, rare={"size": 13, "share": 0.220001})
    assert first_change_outside(OLD, new, Rounds.parse("1-300")) > 600
