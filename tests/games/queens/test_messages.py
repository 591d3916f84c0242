import re

import pytest

from roundsmith.games.queens.hints import trail
from roundsmith.games.queens.hints.names import Names
from tests.games.queens.hint_boards import NESTED, every_board


@pytest.mark.parametrize(
    ("units", "english", "korean"),
    [
        ([11], "row 3", "3행"),
        ([19, 18], "columns 1 and 2", "1, 2열"),
        ([0, 2, 8], "regions A, C and I", "A, C, I 구역"),
    ],
)
def test_units_are_named_as_a_player_counts_them(units, english, korean):
    assert (Names(9, "en").units(units), Names(9, "ko").units(units)) == (english, korean)


def test_the_language_changes_the_text_alone_and_korean_holds_no_english():
    for rows in [*every_board(), NESTED]:
        english, korean = trail(rows, "en"), trail(rows, "ko")
        assert not any(re.search("[a-z]", card.pop("text")) for hint in korean for card in hint["cards"])
        assert all(re.fullmatch("[A-Z][ -z]+[.?]", card.pop("text")) for hint in english for card in hint["cards"])
        assert english == korean
