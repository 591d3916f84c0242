"""Saved progress. saved/format-1.json is what a browser stored while playing saved/rounds.json: never regenerate it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from roundsmith.web.player.site import write_site
from tests.web.browser import serving
from tests.web.player.playing import (
    Queens,
    button,
    expect_notice,
    expect_round,
    expect_win,
    guess,
    hold_python,
    record_notices,
    visit,
)
from tests.web.player.sites import RECIPES, folder_of

ROUNDS = json.loads(Path(__file__).with_name("saved").joinpath("rounds.json").read_text())
SAVED = json.loads(Path(__file__).with_name("saved").joinpath("format-1.json").read_text())
QUEENS = SAVED["roundsmith / queens"]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    root = tmp_path_factory.mktemp("fixed")
    write_site([folder_of(root / game, RECIPES[game], rounds) for game, rounds in ROUNDS.items()], root / "site")
    with serving(root / "site") as served:
        yield served


@pytest.fixture
def phone(phone):
    record_notices(phone)
    return hold_python(phone)


def reopen_with(page, address, texts, game):
    page.goto(f"{address}#{game}")
    page.evaluate("(texts) => { localStorage.clear(); Object.assign(localStorage, texts); }", texts)
    page.reload()
    expect(page.locator(".stage")).to_be_visible()


def with_play(game, **changes):
    save = SAVED[f"roundsmith / {game}"]
    return json.dumps(save | {"plays": [[board, play | changes] for board, play in save["plays"]]})


def test_a_format_1_save_opens_whole(phone, address):
    reopen_with(phone, address, {key: json.dumps(value) for key, value in SAVED.items()}, "queens")
    expect(phone.locator("h1")).to_have_text("2라운드")
    button(phone, "English").tap()
    expect_round(phone, 2)
    board = Queens(phone, ROUNDS["queens"][1])
    real = {(0, 3): "tiger", (0, 0): "cross"}
    assert board.marks() == real | {(1, 1): "pencil-tiger", (5, 5): "pencil-cross"}
    board.expect_hearts(2)
    button(phone, "Undo").tap()
    assert board.marks() == real | {(1, 1): "pencil-tiger"}

    phone.goto(f"{address}#")
    expect(phone.get_by_role("link", name="Queens")).to_contain_text("1 solved")
    visit(phone, f"{address}#baseball")
    expect_round(phone, 2)
    for note in (
        "Digit 1: not in the code",
        "Digit 3: in the code",
        "3 in 1st place: not here",
        "5 in 4th place: here",
    ):
        expect(button(phone, note)).to_be_visible()
    phone.goto(f"{address}#baseball/1")
    expect(button(phone, "Hint (1 left)")).to_be_visible()
    expect(phone.locator("tbody .code")).to_have_text(["0124"])
    expect(phone.locator(".key[data-state=out]")).to_have_text(list("0124"))
    expect(phone.locator(".slot")).to_have_text(["5", "6", "", ""])
    phone.goto(f"{address}#spot")
    expect(phone.get_by_text("Found 1/2")).to_be_visible()
    stored = dict(phone.evaluate("Object.entries(localStorage)"))
    assert stored.keys() == SAVED.keys()  # Nothing was set aside.
    assert json.loads(stored["roundsmith / spot"]) == SAVED["roundsmith / spot"]


def test_a_reload_keeps_marks_hearts_pencil_and_undo(phone, address):
    board = Queens(visit(phone, f"{address}#queens"), ROUNDS["queens"][0])
    board.tap(board.homes[0], 2)
    board.tap(board.others[0], 2)
    button(phone, "Pencil").tap()
    board.tap(board.others[1], 2)
    before = board.marks()
    assert sorted(before.values()) == ["cross", "pencil-tiger", "tiger"]
    button(phone, "Pencil").tap()
    phone.reload()
    board.expect_hearts(2)
    button(phone, "Undo").tap()
    assert board.marks() == before


def test_a_damaged_save_is_set_aside_and_what_is_sound_in_it_is_kept(phone, address):
    damaged = {
        json.dumps(QUEENS)[:60]: 1,
        "null": 1,
        json.dumps(QUEENS | {"format": 2}): 1,
        json.dumps(QUEENS | {"round": -3}): 1,
        json.dumps(QUEENS | {"plays": 7, "solved": [[2]]}): 2,
        with_play("queens", marks="T" * 36): 2,
        with_play("queens", hearts="3", past=[None]): 2,
    }
    for text, number in damaged.items():
        reopen_with(phone, address, {"roundsmith / queens": text, "roundsmith / queens made": text}, "queens")
        expect_notice(phone, "could not be read")
        expect_round(phone, number)
        assert json.loads(phone.evaluate("localStorage['roundsmith / queens unread']")) == text
    Queens(phone, ROUNDS["queens"][1]).solve()

    reopen_with(phone, address, {"roundsmith / spot": with_play("spot", found=[9])}, "spot")
    expect(phone.get_by_text("Found 0/2")).to_be_visible()
    reopen_with(phone, address, {"roundsmith / baseball": with_play("baseball", notes={"out": 1})}, "baseball")
    guess(phone, ROUNDS["baseball"][1]["secret"])
    expect_win(phone)


def test_play_goes_on_where_the_browser_stores_nothing(phone, address):
    phone.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})")
    guess(visit(phone, f"{address}#baseball"), ROUNDS["baseball"][0]["secret"])
    expect_notice(phone, "not saving your progress")
    button(phone, "Next round").tap()
    expect_round(phone, 2)


def test_one_round_won_in_two_tabs_advances_once(phone, address):
    tabs = [visit(tab, f"{address}#baseball") for tab in (phone, hold_python(phone.context.new_page()))]
    for tab in tabs:
        guess(tab, ROUNDS["baseball"][0]["secret"])
    for tab in tabs:
        button(tab, "Next round").tap()
        expect_round(tab, 2)
