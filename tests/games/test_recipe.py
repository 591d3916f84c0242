import subprocess
import sys

import pytest

from roundsmith import BadInput, load_recipe, make_round
from roundsmith.games.rng import Rng
from roundsmith.games.spec import Slot
from tests.support import small_recipe


def test_the_random_stream_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.word() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_targets_follow_the_wave_from_its_first_round_and_aim_at_the_floor_before():
    recipe = load_recipe("tigerdocu")
    assert [recipe.spec(number).params["deductions"][0] for number in range(21, 29)] == [6, 9, 12, 15, 12, 9, 6, 6]
    assert {small_recipe().spec(number).params["deductions"][0] for number in range(11, 22)} == {4}


def test_a_target_is_rounded_half_up():
    assert [Slot(0, 1, 1, 2).aim(ends) for ends in ([0, 1], [0, 5], [5, 0], 7)] == [1, 3, 3, 7]


def test_the_rare_size_comes_in_its_share_of_rounds():
    recipe = load_recipe("tigerdocu")
    sizes = [recipe.spec(number).params["size"] for number in range(600, 5600)]
    assert sizes.count(13) / len(sizes) == pytest.approx(0.22, abs=0.02)


def test_a_round_depends_on_its_own_stage_alone():
    before, after = small_recipe(), small_recipe(later_size=9)
    assert [number for number in range(1, 15) if before.spec(number).key != after.spec(number).key] == [11, 12, 13, 14]


def test_a_reroll_changes_its_round_and_no_other():
    before, after = small_recipe(), small_recipe(extra="reroll = { 3 = 1 }")
    assert [number for number in range(1, 6) if make_round(before, number) != make_round(after, number)] == [3]


@pytest.mark.parametrize("number", [0, -1, 10**10, "7", 1.0, True])
def test_only_a_whole_number_in_range_is_a_round(number):
    with pytest.raises(BadInput, match="There is no round"):
        make_round(small_recipe(), number)


def test_the_library_imports_neither_celery_nor_sqlalchemy():
    program = (
        "import sys, roundsmith; roundsmith.make_round(roundsmith.load_recipe('tigerdocu'), 30);"
        "print(sorted({'celery', 'sqlalchemy', 'pydantic'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "['pydantic']\n"
