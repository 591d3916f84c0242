import io
import itertools
import math

import numpy as np
import pytest
from PIL import Image

from roundsmith.games import game_named
from tests.web.browser import PHONE, every_engine, expect, scrolls_sideways
from tests.web.player.playing import (
    Queens,
    button,
    expect_notice,
    expect_round,
    expect_win,
    hint_text,
    hold_python,
    middle,
    press,
    press_enter,
    record_notices,
    take_hint,
    visit,
)
from tests.web.player.sites import THIRTEEN, entry

FUR = (0xF7, 0x93, 0x1E)
ADVICE = (0xB3, 0x12, 0x2E)
TIGER_COLOURS = {FUR, (0x23, 0x20, 0x2B), (0xFF, 0xFA, 0xF0), (0xF0, 0x6A, 0x7A)}


def opened(page, address, number=1):
    return Queens(visit(page, f"{address}#queens/{number}"), entry("queens", number))


@pytest.fixture
def board(phone, address):
    return opened(hold_python(phone), address)


@every_engine
def test_one_win_by_taps_advances_one_round_however_fast_next_is_pressed(board, phone):
    board.solve()
    board.finger.tap(middle(button(phone, "Next round")), times=6, gap_ms=60)
    expect_round(phone, 2)
    assert board.marks() == {}
    phone.reload()
    expect_round(phone, 2)


def test_a_round_is_won_by_keys_and_a_run_of_enters_goes_no_further(page, address):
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
    press_enter(page, times=6)
    expect_round(page, 2)
    assert board.marks() == {}


@every_engine
def test_three_wrong_tigers_lose_and_the_same_board_starts_again(board, phone):
    board.tap(board.homes[0], 2)
    for hearts, place in zip((2, 1, 0), board.others, strict=False):
        board.tap(place, 2)
        board.expect_hearts(hearts)
    board.tap(board.homes[1], 2)
    assert board.homes[1] not in board.marks()
    phone.reload()
    expect(phone.get_by_role("heading", name="Out of hearts")).to_be_visible()
    press(button(phone, "Try again"))
    expect_round(phone, 1)
    board.expect_hearts(3)
    assert board.marks() == {}
    board.solve()


@every_engine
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
    press(button(phone, "Clear"))
    assert board.marks() == {home: "tiger"}


@every_engine
def test_a_drag_crosses_every_cell_on_its_way_and_is_one_undo(board, phone):
    board.tap((0, 2))
    board.drag((0, 0), (0, 4), (3, 4))
    assert board.marks() == dict.fromkeys([*((0, c) for c in range(5)), (1, 4), (2, 4), (3, 4)], "cross")
    press(button(phone, "Undo"))
    assert board.marks() == {(0, 2): "cross"}


def test_undo_takes_a_double_tap_back_whole_but_returns_no_heart(board, phone):
    board.tap(board.others[0], 2)
    press(button(phone, "Undo"))
    assert board.marks() == {}
    board.expect_hearts(2)


def test_leaving_pencil_mode_removes_its_marks_and_one_undo_brings_them_back(board, phone):
    real, tiger, cross = board.others[:3]
    board.tap(real)
    press(button(phone, "Pencil"))
    board.tap(tiger, 2)
    board.tap(cross)
    board.tap(real)
    pencilled = {real: "cross", tiger: "pencil-tiger", cross: "pencil-cross"}
    assert board.marks() == pencilled
    board.expect_hearts(3)
    press(button(phone, "Pencil"))
    assert board.marks() == {real: "cross"}
    press(button(phone, "Undo"))
    assert board.marks() == pencilled
    expect(button(phone, "Pencil")).to_have_attribute("aria-pressed", "true")


@every_engine
def test_undo_changes_the_mode_only_to_bring_pencil_marks_back_and_says_so(phone, address):
    record_notices(phone)
    board = opened(hold_python(phone), address)
    board.tap(board.others[0])
    press(button(phone, "Pencil"))
    press(button(phone, "Undo"))
    board.tap(board.others[1], 2)
    assert board.marks() == {board.others[1]: "pencil-tiger"}
    board.expect_hearts(3)
    press(button(phone, "Pencil"))
    press(button(phone, "Undo"))
    expect_notice(phone, "Pencil is on again")


@every_engine
def test_three_taps_on_a_wrong_cell_leave_its_cross(board):
    board.tap(board.others[0], 3)
    board.expect_hearts(2)
    assert board.marks() == {board.others[0]: "cross"}


@every_engine
def test_the_last_heart_leaves_one_message(board, phone):
    for place in board.others[:3]:
        board.tap(place, 2)
    expect(phone.get_by_role("heading", name="Out of hearts")).to_be_visible()
    assert phone.locator("#notice").all_text_contents() == [""]


@every_engine
def test_the_first_round_teaches_both_gestures_on_the_board(board, phone):
    tip, pointed = phone.locator(".picture .tip"), phone.locator(".pointed")
    expect(tip).to_contain_text("twice")
    board.finger.tap(middle(pointed), 2)
    expect(tip).to_contain_text("once")
    board.finger.tap(middle(pointed))
    expect(tip).to_be_hidden()
    assert sorted(board.marks().values()) == ["cross", "tiger"]
    assert [place in board.homes for place in board.marks()].count(True) == 1


def switch(page, setting):
    press(button(page, "Settings"))
    press(page.get_by_text(setting))
    press(button(page, "Close"))
    expect(page.locator("dialog")).to_have_count(0)


def test_blocked_cells_are_crossed_automatically_until_their_tiger_goes(board, phone):
    switch(phone, "Cross blocked cells automatically")
    row, column = home = board.homes[0]
    regions = entry("queens", 1)["regions"]
    blocked = [
        (r, c)
        for r, c in board.others
        if r == row or c == column or regions[r][c] == regions[row][column] or abs(r - row) == abs(c - column) == 1
    ]
    board.tap(home, 2)
    board.tap(blocked[0], 2)
    assert board.marks() == {home: "tiger"} | dict.fromkeys(blocked, "cross")
    board.expect_hearts(3)
    press(button(phone, "Undo"))
    assert board.marks() == {}


@every_engine
def test_without_hearts_a_wrong_tiger_stands_and_only_clashes_show(board, phone):
    switch(phone, "Play without hearts")
    first, second = board.others[:2]
    board.tap(first, 2)
    assert board.marks() == {first: "tiger"}
    expect(phone.locator(".clash, .icon-heart")).to_have_count(0)
    board.tap(second, 2)
    expect(phone.locator(".clash")).to_have_count(2)
    switch(phone, "Play without hearts")  # The wrong tigers must still be there to take back.
    phone.reload()
    expect(phone.locator(".clash")).to_have_count(2)
    board.tap(first)
    board.tap(second, 2)
    assert board.marks() == {}
    board.solve()


@every_engine
def test_a_round_is_finished_by_the_kits_hints_with_no_python(page, address):
    board = opened(hold_python(page), address, 18)
    trail = game_named("queens").trail(entry("queens", 18), "en")
    assert any(card["assumed"] for hint in trail for card in hint["cards"])
    for hint in trail:
        page.keyboard.press("h")
        for card in hint["cards"]:
            assert hint_text(page) == card["text"]
            for number, place in enumerate(card["assumed"], 1):
                expect(board.cell(place).locator(".assumed")).to_have_text(str(number))
            press_enter(page)
    expect_win(page)
    board.expect_hearts(3)


def red_cells(page, size):
    """The cells whose centre has the colour of a card's conclusion."""
    colours = page.get_by_role("gridcell").evaluate_all(
        """(cells) => {
            const canvas = document.querySelector(".stage canvas"), sheet = canvas.getBoundingClientRect();
            const scale = canvas.width / sheet.width;
            return cells.map((cell) => {
                const {x, y, width} = cell.getBoundingClientRect();
                const centre = [x - sheet.x, y - sheet.y].map((edge) => (edge + width / 2) * scale);
                return [...canvas.getContext("2d").getImageData(...centre, 1, 1).data.slice(0, 3)];
            });
        }"""
    )
    return {divmod(index, size) for index, colour in enumerate(colours) if tuple(colour) == ADVICE}


@every_engine
def test_a_card_shows_its_conclusion_in_red_and_stays_while_it_is_followed_by_hand(phone, address):
    board = opened(hold_python(phone), address, 300)
    trail = game_named("queens").trail(entry("queens", 300), "en")
    wanted = next(hint for hint in trail if len(hint["cross"]) > 1 and hint["cards"][-1]["assumed"])
    for _ in trail[: trail.index(wanted)]:
        phone.keyboard.press("h")
        take_hint(phone)
    for _ in wanted["cards"]:
        phone.keyboard.press("h")
    left = set(map(tuple, wanted["cross"]))
    assert f"{len(left)} cells with a red cross" in hint_text(phone)
    while left:
        assert red_cells(phone, board.size) == left
        assert hint_text(phone) == wanted["cards"][-1]["text"]
        board.tap(place := left.pop())
        expect(board.cell(place)).to_have_attribute("data-mark", "cross")
    expect(phone.locator("#hint-text")).to_have_count(0)


def test_a_hint_lights_its_evidence_and_takes_back_a_wrong_cross(phone, address):
    board = opened(hold_python(phone), address, 2)

    def lightness():
        shot = np.array(Image.open(io.BytesIO(phone.locator(".cells").screenshot(scale="css"))).convert("L"))
        bands = [np.array_split(band, board.size, axis=1) for band in np.array_split(shot, board.size)]
        return {(r, c): np.percentile(cell, 75) for r, band in enumerate(bands) for c, cell in enumerate(band)}

    home = board.homes[2]
    board.tap(home)
    [card] = game_named("queens").hint(entry("queens", 2), {"crosses": [list(home)]}, "en")["cards"]
    button(phone, "Undo").focus()
    before = lightness()
    press(button(phone, "Hint"))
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
