from roundsmith.web.report.curves import MOST_POINTS, Sample, plot_of


def measured(number, difficulty, band):
    return Sample(number, difficulty, band, "points" if band else "unsteered")


def test_the_curve_draws_each_round_over_its_band_and_marks_those_outside():
    plot = plot_of([measured(1, 2, None), measured(2, 5, (4, 6)), measured(70, 10, (6, 8))], {})
    assert plot.levels[-1] == 10
    assert plot.layers["unsteered"] == "M0.5 800h0"
    assert plot.layers["measured"] == "M1.5 500L2.5 0"
    assert plot.layers["band"] == "M1 602h1V398h-1zM2 402h1V198h-1z"
    assert plot.layers["missed"] == "M2.5 0h0"
    assert [tick.text for tick in plot.ticks] == ["1", "2", "70"]


def test_a_long_campaign_shares_points_but_keeps_every_miss():
    plot = plot_of([measured(number, 9 if number == 54_321 else 1, (1, 2)) for number in range(1, 100_001)], {})
    assert plot.slots == plot.layers["points"].count("M") == MOST_POINTS
    assert plot.layers["missed"] == "M2172.5 100h0"
    assert len(plot.ticks) <= MOST_POINTS / 10
