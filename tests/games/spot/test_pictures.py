import re
from xml.etree import ElementTree

import pytest

from roundsmith.errors import BadInput
from roundsmith.games.game import View
from roundsmith.games.spec import digest
from roundsmith.games.spot.game import GAME
from tests.games.spot.rounds import made

GOLDEN = {1: "377f9e4282252e83", 2: "8d818268ce5b086c", 57: "c22f748a3bb769df", 203: "1c1b5b4476c93142"}
NUMBERS = r"-?\d+(?:[ -]\d+)*"


def elements(picture, tag="*"):
    return ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")


def circles(picture):
    return {tuple(int(circle.get(key)) for key in ("cx", "cy", "r")) for circle in elements(picture, "circle")}


def test_released_pictures_never_change():
    assert {number: digest(GAME.pictures(made(number), View())).hex()[:16] for number in GOLDEN} == GOLDEN


def test_pictures_hold_shapes_alone_so_any_number_can_share_a_page():
    pictures = GAME.pictures(made(2), View(answers=True, step=3))
    assert list(pictures) == ["left", "right"]
    for picture in pictures.values():
        assert {element.tag.split("}")[1] for element in elements(picture)} == {"g", "path", "circle", "rect"}
        assert not {"id", "class", "style"} & {name for element in elements(picture) for name in element.attrib}


def test_every_path_is_well_formed_since_a_renderer_drops_the_rest_of_a_bad_one_in_silence():
    for number in range(1, 11):
        for path in elements(GAME.pictures(made(number), View())["left"], "path"):
            assert re.fullmatch(f"(?:M{NUMBERS}q{NUMBERS}(?:t{NUMBERS})?z?)+", path.get("d"))


def test_answers_are_ringed_in_both_pictures_on_request_only():
    entry = made(1)
    rings = {(one["x"], one["y"], one["radius"]) for one in entry["differences"]}
    assert [circles(picture) for picture in GAME.pictures(entry, View(answers=True)).values()] == [rings, rings]
    assert [circles(picture) for picture in GAME.pictures(entry, View()).values()] == [set(), set()]


def test_a_step_rings_what_is_found_and_frames_its_card():
    entry = made(1)
    picture = GAME.pictures(entry, View(step=2, card=1))["right"]
    area = GAME.trail(entry, "en")[2]["cards"][1]["area"]
    assert len(circles(picture)) == 2
    assert {key: int(elements(picture, "rect")[0].get(key)) for key in area} == area


@pytest.mark.parametrize("view", [View(step=10), View(step=-1), View(step=0, card=3)])
def test_a_step_that_does_not_exist_is_bad_input(view):
    with pytest.raises(BadInput, match="10 hints"):
        GAME.pictures(made(1), view)


def test_the_sketch_fits_a_terminal_and_keeps_the_answers_until_asked():
    entry = made(1)
    plain, answers = (re.sub(r"\x1b\[[\d;]*m", "", GAME.sketch(entry, View(answers=shown))) for shown in (False, True))
    assert max(map(len, answers.splitlines())) <= 80
    assert "10 differences" in plain
    for hint in GAME.trail(entry, "en"):
        assert hint["cards"][-1]["text"] in answers
        assert hint["cards"][-1]["text"] not in plain
    assert GAME.trail(entry, "ko")[0]["cards"][0]["text"] in GAME.sketch(entry, View(step=0, language="ko"))
