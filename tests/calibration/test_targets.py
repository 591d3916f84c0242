import re
import tomllib

import pytest

from roundsmith.calibration.compare import compare
from roundsmith.calibration.targets import stage_times
from roundsmith.games import game_named
from tests.calibration.simulate import simulate
from tests.support import recipe_from

HEAD = 'game = "queens"\ngenerator = 2\nseed = 1\n'
TWO_STAGES = (
    f"{HEAD}[[stages]]\nfrom = 1\nsize = 9\nseconds = 90\n[[stages]]\nfrom = 71\nsize = 10\nseconds = [60, 160]\n"
)
WEEKLY = f"""{HEAD}[calendar]
start = 2027-01-04
[[stages]]
from = 1
size = 9
seconds = 90
weekdays.sun = {{ size = 10, seconds = 150, style = "organic" }}
"""


def advice(text, takes):
    """For players who take `takes(round, predicted seconds)`, on boards that land in the middle of their bands."""
    recipe = recipe_from(text)
    predicted = {n: round(sum(game_named("queens").seconds_band(recipe.spec(n).params)) / 2) for n in range(1, 106)}
    plays = simulate({number: takes(number, seconds) for number, seconds in predicted.items()}, 400, 0.3)
    return stage_times(recipe, compare(plays, predicted))


def test_only_the_stage_that_is_wrong_is_changed_and_its_rounds_are_not_rerolled():
    first, second = advice(TWO_STAGES, lambda n, seconds: seconds * (2 if n > 70 else 1) * (3 if n in (5, 80) else 1))
    assert (first.line, first.odd_rounds, second.odd_rounds) == (None, [5], [80])
    assert tomllib.loads(second.line)["seconds"] == pytest.approx([30, 80], rel=0.08)


def test_where_hard_rounds_cost_players_more_the_wave_is_flattened():
    def takes(_, seconds):
        return 60 * (seconds / 60) ** 1.5

    assert [takes(0, end) for end in advice(TWO_STAGES, takes)[1].ask_instead] == pytest.approx([60, 160], rel=0.1)


def test_a_weekday_gets_a_whole_line_of_its_own():
    rest, sunday = advice(WEEKLY, lambda number, seconds: seconds * (1.5 if number % 7 == 0 else 1))
    assert (rest.line, sunday.weekday) == (None, "sun")
    pasted = recipe_from(re.sub("weekdays.*", sunday.line, WEEKLY)).stages[0]["weekdays"]["sun"]
    assert pasted == recipe_from(WEEKLY).stages[0]["weekdays"]["sun"] | {"seconds": pytest.approx(100, rel=0.08)}


@pytest.mark.parametrize("pace", [0.08, 12])
def test_advice_stays_within_what_the_size_reaches(pace):
    stage = advice(TWO_STAGES, lambda _, seconds: seconds * pace)[0]
    assert stage.limited and (stage.ask_instead < 90) == (pace > 1)
    entry = recipe_from(TWO_STAGES.replace("seconds = 90", stage.line)).make(1)
    assert entry["seconds"] == pytest.approx(stage.ask_instead, rel=0.11)


def test_no_target_is_advised_that_the_stages_tiers_rule_out():
    text = f"{HEAD}[[stages]]\nfrom = 1\nsize = 8\nmin_tier = 6\nmax_tier = 6\nseconds = 60\n"
    [stage] = advice(text, lambda _, seconds: 3 * seconds)
    assert stage.limited and 20 < stage.ask_instead < 60
    advised = recipe_from(text.replace("seconds = 60", stage.line))
    assert {advised.make(number)["tier"] for number in range(1, 15)} == {6}
