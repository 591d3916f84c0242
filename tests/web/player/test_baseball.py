from itertools import islice

from playwright.sync_api import expect

from roundsmith.games import game_named
from roundsmith.games.baseball.codes import CODES, score
from tests.web.player.playing import (
    button,
    expect_notice,
    expect_round,
    expect_win,
    guess,
    hint_text,
    hold_python,
    record_notices,
    take_hint,
    visit,
)
from tests.web.player.sites import entry

CLASSIC, DEDUCE = entry("baseball", 1), entry("baseball", 2)


def wrong_codes(round_, count):
    return list(islice((code for code in CODES[::97] if code != round_["secret"]), count))


def rows(page):
    filled = page.locator("tbody tr:has(.code)").all_text_contents()
    return [(text[1:5], int(text[5]), int(text[6])) for text in filled]


def slots(page):
    return page.locator(".slot").all_text_contents()


def expect_guesses_left(page, left):
    expect(page.get_by_role("img", name=f"Guesses left: {left}")).to_be_visible()


def test_a_classic_round_is_won_by_taps(phone, address):
    visit(hold_python(phone), f"{address}#baseball")
    turned = CLASSIC["secret"][0] + CLASSIC["secret"][:0:-1]
    for code in (turned, CLASSIC["secret"]):
        for digit in code:
            button(phone, digit).tap()
        button(phone, "Guess").tap()
    expect_win(phone)
    assert rows(phone) == [(turned, 2, 2), (CLASSIC["secret"], 4, 0)]
    button(phone, "Next round").tap()
    expect_round(phone, 2)


def test_seven_wrong_guesses_lose_and_show_the_code(page, address):
    visit(hold_python(page), f"{address}#baseball")
    codes = wrong_codes(CLASSIC, 7)
    for code in codes:
        guess(page, code)
    expect(page.get_by_text(f"The code was {CLASSIC['secret']}.")).to_be_visible()
    assert rows(page) == [(code, *score(code, CLASSIC["secret"])) for code in codes]
    button(page, "Next round").click()
    expect_round(page, 2)
    page.get_by_role("heading").get_by_role("button").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="1", exact=True)).to_be_visible()  # Not "1, solved".


def test_slots_follow_the_keys_and_nothing_faulty_costs_a_guess(page, address):
    record_notices(page)
    visit(hold_python(page), f"{address}#baseball")
    page.keyboard.type("121")
    expect_notice(page, "1 is already in your guess")
    page.keyboard.press("Enter")
    expect_notice(page, "Fill all four slots")
    assert slots(page) == ["1", "2", "", ""]
    for key in ("ArrowRight", "0", "ArrowLeft", "ArrowLeft", "7", "8", "Backspace", "Backspace"):
        page.keyboard.press(key)
    assert slots(page) == ["1", "7", "", ""]
    expect_guesses_left(page, 7)

    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    [code] = wrong_codes(CLASSIC, 1)
    guess(page, code)
    guess(page, code)
    expect_notice(page, "tried that one already")
    expect_guesses_left(page, 6)


def test_two_hints_rule_digits_out_and_one_with_no_news_is_not_spent(page, address):
    visit(page, f"{address}#baseball")
    absent = "".join(digit for digit in "0123456789" if digit not in CLASSIC["secret"])
    ruled_out = page.locator(".key[data-state=out]")
    button(page, "Hint (2 left)").click()
    assert "not spent" in hint_text(page)
    take_hint(page)
    for left, code, out in ((2, absent[:4], absent[:4]), (1, absent[2:], absent)):
        page.locator(".slot").first.click()
        guess(page, code)
        button(page, f"Hint ({left} left)").click()
        take_hint(page)
        assert "".join(ruled_out.all_text_contents()) == out
    page.reload()
    expect(button(page, "Hint (0 left)")).to_be_disabled()
    expect(ruled_out).to_have_count(6)


def test_the_coach_wins_a_classic_round_and_hints_finish_a_deduce_round(page, address):
    visit(page, f"{address}#baseball")
    for round_, key in ((CLASSIC, "c"), (DEDUCE, "h")):
        expect_round(page, round_["round"])
        for hint in game_named("baseball").trail(round_, "en"):
            page.keyboard.press(key)
            assert hint_text(page) == hint["cards"][0]["text"]
            lit = [str(row + 1) for row in sorted(hint["cards"][0].get("rows", []))]
            assert page.locator("tr.lit th").all_text_contents() == lit
            take_hint(page)
            if round_ is CLASSIC:
                page.keyboard.press("Enter")
        if round_ is DEDUCE:
            assert "".join(slots(page)) == DEDUCE["secret"]
            page.keyboard.press("Enter")
        expect_win(page)
        page.keyboard.press("Enter")


def test_a_deduce_round_keeps_notes_and_is_lost_after_three_tries(phone, address):
    visit(hold_python(phone), f"{address}#baseball/2")
    assert rows(phone) == [(clue["guess"], clue["strikes"], clue["balls"]) for clue in DEDUCE["clues"]]
    button(phone, "Digit 3: no note").tap()
    button(phone, "5 in 2nd place: no note").tap()
    button(phone, "5 in 2nd place: not here").tap()
    phone.reload()
    expect(button(phone, "3 in 4th place: ruled out by other notes")).to_be_visible()
    expect(button(phone, "Digit 5: in the code")).to_be_visible()
    assert slots(phone) == ["", "5", "", ""]
    button(phone, "5 in 2nd place: here").tap()
    phone.locator(".slot").first.tap()
    for code in wrong_codes(DEDUCE, 3):
        guess(phone, code)
    expect(phone.locator(".result.lost")).not_to_contain_text(DEDUCE["secret"])
    button(phone, "Try again").tap()
    expect_guesses_left(phone, 3)
    guess(phone, DEDUCE["secret"])
    expect_win(phone)
