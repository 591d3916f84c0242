"""What Star Battle adds to the board that it shares with Queens."""

from tests.web.browser import every_engine, expect
from tests.web.player.playing import Queens, button, expect_round, expect_win, hold_python, press, take_hint, visit
from tests.web.player.sites import entry

FIRST = entry("starbattle", 1)


@every_engine
def test_a_round_takes_two_stars_a_row_and_speaks_of_no_tiger(phone, address):
    board = Queens(visit(hold_python(phone), f"{address}#starbattle"), FIRST)
    board.tap(board.others[0], 2)
    board.expect_hearts(2)
    board.tap(board.homes[0], 2)
    expect(phone.get_by_text(f"Stars 1/{2 * board.size}")).to_be_visible()
    assert board.cell(board.homes[0]).get_attribute("aria-label").endswith(": star")
    assert "tiger" not in phone.locator("main").inner_text().lower()
    board.solve()
    press(button(phone, "Next round"))
    expect_round(phone, 2)


def test_hints_finish_a_round_from_a_wrong_cross_with_no_python(phone, address):
    board = Queens(visit(hold_python(phone), f"{address}#starbattle/4"), entry("starbattle", 4))
    board.tap(board.homes[0])
    assert board.marks()
    for _ in range(board.size**2):
        if not phone.locator(".result").count():
            phone.keyboard.press("h")
            take_hint(phone)
    expect_win(phone)
    board.expect_hearts(3)
