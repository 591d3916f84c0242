from itertools import pairwise

import pytest

from roundsmith.errors import BadInput
from roundsmith.games.spot.game import GAME
from roundsmith.games.spot.generators.v1.changes import KINDS
from roundsmith.games.spot.hints import answer
from tests.games.spot.rounds import made

CANVAS = {"x": 0, "y": 0, "width": 600, "height": 450}


def inside(inner, outer):
    axes = ("x", "width"), ("y", "height")
    return all(outer[at] <= inner[at] and inner[at] + inner[span] <= outer[at] + outer[span] for at, span in axes)


def test_following_hints_finds_every_difference_in_the_order_of_the_trail():
    entry, found = made(1), []
    for expected in GAME.trail(entry, "en"):
        assert GAME.hint(entry, {"found": found}, "en") == expected
        found.append(expected["difference"])
    assert sorted(found) == list(range(10))
    assert GAME.hint(entry, {"found": found}, "en")["technique"] == "done"


def test_a_hint_takes_the_plainest_difference_that_is_left():
    entry = made(2)
    hint = GAME.hint(entry, {"found": [9, 0, 4, 4]}, "en")
    left = [one["visibility"] for index, one in enumerate(entry["differences"]) if index not in (0, 4, 9)]
    assert entry["differences"][hint["difference"]]["visibility"] == max(left)


def test_cards_close_in_on_the_answer_from_the_part_that_they_name():
    for entry in map(made, range(1, 21)):
        for hint in GAME.trail(entry, "en"):
            areas = [CANVAS, *(card["area"] for card in hint["cards"])]
            assert all(inside(inner, outer) and inner != outer for outer, inner in pairwise(areas))
            x, y, radius = (entry["differences"][hint["difference"]][key] for key in ("x", "y", "radius"))
            assert areas[-1] == {"x": x - radius, "y": y - radius, "width": 2 * radius, "height": 2 * radius}
            named = [word in hint["cards"][0]["text"] for word in ("left", "right", "top", "bottom")]
            assert named == [x < 200, x >= 400, y < 150, y >= 300]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_pairing_has_a_sentence_of_its_own(language):
    pairings = [{"object": thing.name.lower(), "kind": kind} for thing, kinds in KINDS.items() for kind in kinds]
    sentences = {answer(pairing, language) for pairing in pairings}
    assert len(sentences) == 18
    assert all(sentence.isascii() == (language == "en") and "{" not in sentence for sentence in sentences)


def test_korean_particles_follow_the_noun():
    assert answer({"object": "star", "kind": "presence"}, "ko") == "별이 한쪽 그림에만 있어요."
    assert answer({"object": "bird", "kind": "presence"}, "ko") == "새가 한쪽 그림에만 있어요."


@pytest.mark.parametrize("play", [{"found": [10]}, {"found": [-1]}, {"found": "0"}, {"found": [True]}, [0], None])
def test_a_play_that_makes_no_sense_is_bad_input(play):
    with pytest.raises(BadInput, match="from 0 to 9"):
        GAME.hint(made(1), play, "en")


def test_an_unknown_key_in_a_play_is_named():
    with pytest.raises(BadInput, match="no key `fuond`"):
        GAME.hint(made(1), {"fuond": [0]}, "en")
