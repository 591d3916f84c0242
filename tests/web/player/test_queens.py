import io
import itertools
import math

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from roundsmith.games import game_named
from tests.web.browser import PHONE, scrolls_sideways
from tests.web.player.playing import (
    Queens,
    button,
    expect_round,
    expect_win,
    hint_text,
    hold_python,
    middle,
    take_hint,
    visit,
)
from tests.web.player.sites import THIRTEEN, entry

FUR = (0xF7, 0x93, 0x1E)
TIGER_COLOURS = {FUR, (0x23, 0x20, 0x2B), (0xFF, 0xFA, 0xF0), (0xF0, 0x6A, 0x7A)}


def opened(page, address, number=1):
    return Queens(visit(page, f"{address}#queens/{number}"), entry("queens", number))


@pytest.fixture
def board(phone, address):
    return opened(hold_python(phone), address)


def test_one_win_by_taps_advances_one_round_however_fast_next_is_pressed(board, phone):
    board.solve()
    board.finger.tap(middle(button(phone, "Next round")), times=6, gap_ms=60)
    expect_round(phone, 2)
    assert board.marks() == {}
    phone.reload()
    expect_round(phone, 2)


def test_a_round_is_won_by_keys_and_a_held_enter_goes_no_further(page, address):
    board = opened(hold_python(page), address)
    page.keyboard.press("ArrowDown")  # The first arrow brings the focus to the board.
    page.keyboard.press("Space")
    assert board.marks() == {(0, 0): "cross"}
    page.keyboard.press("Space")
    at = 0
    for _, column in board.homes:
        for _ in range(abs(column - at)):
            page.keyboard.press("ArrowRight" if column > at else "ArrowLeft")
        page.keyboard.press("Enter")
        page.keyboard.press("ArrowDown")
        at = column
    expect_win(page)
    for _ in range(6):
        page.keyboard.press("Enter")
    expect_round(page, 2)
    assert board.marks() == {}


def test_three_wrong_tigers_lose_and_the_same_board_starts_again(board, phone):
    board.tap(board.homes[0], 2)
    for hearts, place in zip((2, 1, 0), board.others, strict=False):
        board.tap(place, 2)
        board.expect_hearts(hearts)
    board.tap(board.homes[1], 2)
    assert board.homes[1] not in board.marks()
    phone.reload()
    expect(phone.get_by_role("heading", name="Out of hearts")).to_be_visible()
    button(phone, "Try again").tap()
    expect_round(phone, 1)
    board.expect_hearts(3)
    assert board.marks() == {}
    board.solve()


def test_two_taps_place_a_tiger_only_within_400_ms_on_one_cell(board):
    first, second, third = board.homes[:3]
    board.tap(first, 2, gap_ms=390)
    board.tap(second, 2, gap_ms=410)
    board.tap(third)
    assert board.marks() == {first: "tiger", third: "cross"}


def test_taps_that_begin_on_a_cross_never_cost_a_heart(board):
    for times, place in zip((1, 2, 3, 4), board.others, strict=False):
        board.tap(place)
        board.tap(place, times)
        assert board.marks().get(place) == (None if times % 2 else "cross")
    board.expect_hearts(3)


def test_a_right_tiger_cannot_be_tapped_dragged_or_cleared_away(board, phone):
    home = board.homes[0]
    board.tap(home, 3)
    board.tap(home)
    board.tap(home, 2)
    board.drag((0, 0), (0, board.size - 1))
    button(phone, "Clear").tap()
    assert board.marks() == {home: "tiger"}


def test_a_drag_crosses_every_cell_on_its_way_and_is_one_undo(board, phone):
    board.tap((0, 2))
    board.drag((0, 0), (0, 4), (3, 4))
    assert board.marks() == dict.fromkeys([*((0, c) for c in range(5)), (1, 4), (2, 4), (3, 4)], "cross")
    button(phone, "Undo").tap()
    assert board.marks() == {(0, 2): "cross"}


def test_undo_takes_a_double_tap_back_whole_but_returns_no_heart(board, phone):
    board.tap(board.others[0], 2)
    button(phone, "Undo").tap()
    assert board.marks() == {}
    board.expect_hearts(2)


def test_leaving_pencil_mode_removes_its_marks_and_one_undo_brings_them_back(board, phone):
    real, tiger, cross = board.others[:3]
    board.tap(real)
    button(phone, "Pencil").tap()
    board.tap(tiger, 2)
    board.tap(cross)
    board.tap(real)
    pencilled = {real: "cross", tiger: "pencil-tiger", cross: "pencil-cross"}
    assert board.marks() == pencilled
    board.expect_hearts(3)
    button(phone, "Pencil").tap()
    assert board.marks() == {real: "cross"}
    button(phone, "Undo").tap()
    assert board.marks() == pencilled
    expect(button(phone, "Pencil")).to_have_attribute("aria-pressed", "true")


def test_a_round_is_finished_by_the_hints_that_python_gives(page, address):
    board = opened(page, address, 18)
    trail = game_named("queens").trail(entry("queens", 18), "en")
    assert any(card["assumed"] for hint in trail for card in hint["cards"])
    for hint in trail:
        page.keyboard.press("h")
        for card in hint["cards"]:
            assert hint_text(page) == card["text"]
            for number, place in enumerate(card["assumed"], 1):
                expect(board.cell(place).locator(".assumed")).to_have_text(str(number))
            page.keyboard.press("Enter")
    expect_win(page)
    board.expect_hearts(3)


def test_a_hint_lights_its_evidence_and_takes_back_a_wrong_cross(phone, address):
    board = opened(phone, address)

    def lightness():
        shot = np.array(Image.open(io.BytesIO(phone.locator(".cells").screenshot(scale="css"))).convert("L"))
        bands = [np.array_split(band, board.size, axis=1) for band in np.array_split(shot, board.size)]
        return {(r, c): np.percentile(cell, 75) for r, band in enumerate(bands) for c, cell in enumerate(band)}

    home = board.homes[2]
    board.tap(home)
    [card] = game_named("queens").hint(entry("queens", 1), {"crosses": [list(home)]}, "en")["cards"]
    button(phone, "Undo").focus()
    before = lightness()
    button(phone, "Hint").tap()
    assert hint_text(phone) == card["text"]
    assert {place for place, now in lightness().items() if now > 0.8 * before[place]} == set(map(tuple, card["lit"]))
    take_hint(phone)
    assert board.marks() == {}


@pytest.mark.parametrize(("width", "ratio"), [(420, 2.625), (393, 2.75), (420, 1)])
def test_a_13x13_fits_a_phone_and_its_tigers_are_crisp(new_page, address, width, ratio):
    screen = PHONE | {"viewport": {"width": width, "height": 860}, "device_scale_factor": ratio}
    page = new_page(service_workers="block", reduced_motion="reduce", **screen)
    board = opened(hold_python(page), address, THIRTEEN)
    for home in board.homes[:-1]:
        board.tap(home, 2)
    assert len(board.marks()) == 12
    assert not scrolls_sideways(page)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(button(page, "Hint")).to_be_in_viewport(ratio=1)
    assert board.cell((0, 0)).bounding_box()["width"] >= 30 * (width - 20) / 420

    shot = np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    faces = []
    for home in board.homes[:-1]:
        box = {key: round(value * ratio) for key, value in board.cell(home).bounding_box().items()}
        cell = shot[box["y"] : box["y"] + box["height"], box["x"] : box["x"] + box["width"]]
        rows, columns = np.nonzero((cell == FUR).all(axis=2))
        faces.append(cell[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])
    for face in faces:
        # No blended pixel: only the tiger's own colours, and the region's beside its ears.
        assert len({tuple(pixel) for row in face for pixel in row} - TIGER_COLOURS) <= 1
        assert np.array_equal((face == FUR).all(axis=2), (faces[0] == FUR).all(axis=2))
        # The fur is 13 art pixels wide, and all art pixels are one size.
        lines = [*face, *face.swapaxes(0, 1)]
        runs = [len(list(run)) for line in lines for _, run in itertools.groupby(map(tuple, line))]
        assert math.gcd(*runs) * 13 == face.shape[1]
