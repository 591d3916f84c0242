"""Saved progress. saved/format-1.json is what a browser stored while playing saved/rounds.json, and
saved/backup-1.json a backup of the first format. Never regenerate them.
"""

import json
from pathlib import Path

import pytest

from roundsmith.web.player.site import write_site
from tests.web.browser import every_engine, expect, serving
from tests.web.player.playing import (
    Queens,
    button,
    expect_notice,
    expect_round,
    expect_win,
    guess,
    hold_python,
    press,
    record_notices,
    solve,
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
    page.goto("about:blank")
    visit(page, f"{address}#{game}")
    page.evaluate("(texts) => { localStorage.clear(); Object.assign(localStorage, texts); }", texts)
    page.reload()
    expect(page.locator(".stage")).to_be_visible()


def with_play(game, **changes):
    save = SAVED[f"roundsmith / {game}"]
    return json.dumps(save | {"plays": [[board, play | changes] for board, play in save["plays"]]})


@every_engine
def test_a_format_1_save_opens_whole(phone, address):
    reopen_with(phone, address, {key: json.dumps(value) for key, value in SAVED.items()}, "queens")
    expect(phone.locator("h1")).to_have_text("2라운드")
    press(button(phone, "English"))
    expect_round(phone, 2)
    board = Queens(phone, ROUNDS["queens"][1])
    real = {(0, 3): "tiger", (0, 0): "cross"}
    assert board.marks() == real | {(1, 1): "pencil-tiger", (5, 5): "pencil-cross"}
    board.expect_hearts(2)
    press(button(phone, "Undo"))
    assert board.marks() == real | {(1, 1): "pencil-tiger"}

    phone.goto(f"{address}#")
    expect(phone.get_by_role("link", name="Queens")).to_contain_text("1 solved")
    visit(phone, f"{address}#baseball")
    expect_round(phone, 2)
    for card, note in (
        ("In code", "Digit 1: not in the code"),
        ("1st", "3 in 1st place: not here"),
        ("In code", "Digit 3: in the code"),
        ("4th", "5 in 4th place: here"),
    ):
        button(phone, f"Notes: {card}").tap()
        expect(button(phone, note)).to_be_visible()
    phone.goto(f"{address}#baseball/1")
    expect(button(phone, "Hint (1 left)")).to_be_visible()
    expect(phone.locator("tbody .code")).to_have_text(["0124"])
    expect(phone.locator(".key[data-state=out]")).to_have_text(list("0124"))
    expect(phone.locator(".slot")).to_have_text(["5", "6", "", ""])
    phone.goto(f"{address}#spot")
    expect(phone.get_by_text("Found 1/2")).to_be_visible()
    stored = dict(phone.evaluate("Object.entries(localStorage)"))
    assert [key for key in stored if key.endswith("unread")] == []
    assert json.loads(stored["roundsmith / spot"]) == SAVED["roundsmith / spot"]


@every_engine
def test_a_reload_keeps_marks_hearts_pencil_and_undo(phone, address):
    board = Queens(visit(phone, f"{address}#queens"), ROUNDS["queens"][0])
    board.tap(board.homes[0], 2)
    board.tap(board.others[0], 2)
    press(button(phone, "Pencil"))
    board.tap(board.others[1], 2)
    before = board.marks()
    assert sorted(before.values()) == ["cross", "pencil-tiger", "tiger"]
    press(button(phone, "Pencil"))
    phone.reload()
    board.expect_hearts(2)
    press(button(phone, "Undo"))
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


@every_engine
def test_play_goes_on_where_the_browser_stores_nothing(phone, address):
    phone.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})")
    guess(visit(phone, f"{address}#baseball"), ROUNDS["baseball"][0]["secret"])
    expect_notice(phone, "not saving your progress")
    press(button(phone, "Next round"))
    expect_round(phone, 2)


def restore(page, text):
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})


def test_progress_saved_to_a_file_is_added_to_another_browsers(phone, new_page, address):
    phone.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    solve(visit(phone, f"{address}#queens"), "queens", ROUNDS["queens"][0])
    press(button(phone, "Next round"))
    expect_round(phone, 2)
    board = Queens(phone, ROUNDS["queens"][1])
    board.tap(board.homes[0], 2)
    assert phone.evaluate("window.askedToPersist")
    press(button(phone, "Settings"))
    with phone.expect_download() as download:
        press(button(phone, "Save progress"))

    other = hold_python(new_page(service_workers="block"))
    solve(visit(other, f"{address}#baseball"), "baseball", ROUNDS["baseball"][0])
    press(button(visit(other, f"{address}#queens"), "Settings"))
    restore(other, download.value.path().read_text())
    expect_round(other, 2)
    assert Queens(other, ROUNDS["queens"][1]).marks() == {board.homes[0]: "tiger"}
    other.goto(f"{address}#")
    expect(other.get_by_text("1 solved")).to_have_count(2)


def test_a_format_1_backup_restores_whole_and_a_wrong_file_changes_nothing(phone, address):
    text = Path(__file__).with_name("saved").joinpath("backup-1.json").read_text()
    backup = json.loads(text)
    queens = backup["games"]["queens"]
    refused = {
        "That file is not saved progress": text[:200],
        "newer version": json.dumps(backup | {"format": 2}),
        "it is damaged": json.dumps(backup | {"games": {"queens": queens | {"records": {"format": 1}}}}),
        "other puzzles": json.dumps(backup | {"games": {"queens": queens | {"campaign": "0"}}}),
    }
    press(button(visit(phone, f"{address}#queens"), "Settings"))
    for message, wrong in refused.items():
        restore(phone, wrong)
        expect(phone.get_by_role("alert")).to_contain_text(message)
    assert phone.evaluate("localStorage.length") == 0
    restore(phone, "\ufeff" + text)
    expect_round(phone, 2)
    for part, key in (("progress", ""), ("records", " records"), ("settings", " settings")):
        assert json.loads(phone.evaluate(f"localStorage['roundsmith / queens{key}']")) == queens[part]
