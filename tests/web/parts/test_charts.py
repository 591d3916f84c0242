import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundsmith.web.parts.charts import MOST_LEVELS, Plot, levels_up_to
from roundsmith.web.parts.pages import duration, number


@given(st.floats(0, 1e9), st.sampled_from([0.0001, 1]))
def test_a_few_even_levels_run_from_zero_past_the_highest_value(highest, least_step):
    levels = levels_up_to(highest, least_step)
    assert levels[0] == 0 and levels[-1] >= highest * (1 - 1e-9)
    assert 2 <= len(levels) <= MOST_LEVELS + 2
    assert len(set(map(number, levels))) == len(levels)


def test_a_value_is_drawn_in_the_middle_of_its_slot_with_zero_at_the_bottom():
    plot = Plot(3, [0, 10, 20], [])
    plot.line("line", [(0, 0), (1, 5), (2, 20)])
    assert plot.layers == {"line": "M0.5 1000L1.5 750L2.5 0"}


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0.00042, "0.42 ms"), (0.09996, "100 ms"), (2.34, "2.3 s"), (95, "95 s"), (150, "2 min"), (9e5, "10 days")],
)
def test_durations_read_in_the_unit_that_suits_them(seconds, text):
    assert duration(seconds) == text
