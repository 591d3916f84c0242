import re
from string import Formatter

import pytest

from roundsmith.games.queens.hints import trail
from roundsmith.games.queens.hints.messages import ENGLISH, KOREAN, Voice
from tests.games.queens.hint_boards import NESTED, every_board


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_key_exists_in_both_languages_with_the_same_fields():
    assert {key: fields(text) for key, text in ENGLISH.items()} == {key: fields(text) for key, text in KOREAN.items()}


def test_korean_particles_suit_the_consonant_that_ends_every_name():
    voice = Voice(9, "ko")
    names = [voice.cells(1), voice.cells(3), voice.target(1)]
    names += [voice.units(units) for first in (0, 9, 18) for units in ([first], [first, first + 1])]
    assert all((ord(name[-1]) - ord("가")) % 28 for name in names)
    assert not [text for text in KOREAN.values() if re.search("}(는|가|를|와|로|으로|예요)", text)]


@pytest.mark.parametrize(
    ("units", "english", "korean"),
    [
        ([11], "row 3", "3행"),
        ([19, 18], "columns 1 and 2", "1, 2열"),
        ([0, 2, 8], "regions A, C and I", "A, C, I 구역"),
    ],
)
def test_units_are_named_as_a_player_counts_them(units, english, korean):
    assert (Voice(9, "en").units(units), Voice(9, "ko").units(units)) == (english, korean)


def test_the_language_changes_the_text_alone_and_korean_holds_no_english():
    for rows in [*every_board(), NESTED]:
        english, korean = trail(rows, "en"), trail(rows, "ko")
        assert not any(re.search("[a-z]", card.pop("text")) for hint in korean for card in hint["cards"])
        assert all(re.fullmatch("[A-Z][ -z]+[.?]", card.pop("text")) for hint in english for card in hint["cards"])
        assert english == korean
