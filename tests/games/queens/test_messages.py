import re

import pytest

from roundsmith.games.messages import speaker
from roundsmith.games.queens.hints import trail
from roundsmith.games.regions.cards import Names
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
    assert [speaker("queens", language).text(Names(9).units(units)) for language in ("en", "ko")] == [english, korean]


def test_the_language_changes_the_text_alone_and_korean_holds_no_english():
    for rows in [*every_board(), NESTED]:
        english, korean = trail(rows, "en"), trail(rows, "ko")
        assert not any(re.search("[a-z]", card.pop("text")) for hint in korean for card in hint["cards"])
        assert all(re.fullmatch("[A-Z][ -z]+[.?]", card.pop("text")) for hint in english for card in hint["cards"])
        assert english == korean


def test_a_card_that_concludes_gives_the_count_and_the_mark_and_shows_no_other_new_mark():
    for rows in [*every_board(), NESTED]:
        for language, mark in (("en", "with a red cross"), ("ko", "빨간 X")):
            for card in (card for hint in trail(rows, language) for card in hint["cards"]):
                count = len(card["cross"])
                assert (mark in card["text"]) == bool(count)
                if count:
                    assert re.search(f" {count}( cells|칸)" if count > 1 else "one cell|한 칸", card["text"])
                    assert not card["blocked"]
                    assert not [cell for cell in card["focus"] if cell in card["cross"]]


def test_striped_cells_are_counted_truly():
    cards = [card for hint in trail(NESTED) for card in hint["cards"] if "target" in card["args"]]
    counted = [card for card in cards if card["args"]["target"]["key"] == "striped.many"]
    assert counted
    for card in counted:
        units = card["args"]["units"]
        names = {"row": lambda r, c: r + 1, "column": lambda r, c: c + 1, "region": lambda r, c: NESTED[r][c]}
        outside = [cell for cell in card["blocked"] if names[units["key"]](*cell) not in units["args"]["names"]]
        assert f"the {len(outside)} striped cells outside" in card["text"]


def test_a_cards_text_is_its_message():
    for card in (card for hint in trail(NESTED, "ko") for card in hint["cards"]):
        assert speaker("queens", "ko")(card["key"], **card["args"]) == card["text"]
