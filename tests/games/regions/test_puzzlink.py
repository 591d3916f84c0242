from contextlib import suppress

import pytest
from hypothesis import given, strategies

from roundsmith.errors import BadInput
from roundsmith.games.regions.puzzlink import address, read_address
from tests.games.queens.drafts import SIX, SIX_LINK, drafts


def read(text):
    return ["".join(chr(ord("A") + region) for region in row) for row in read_address(text)[0]]


def test_the_address_is_the_one_that_puzzlink_writes():
    assert address(SIX) == SIX_LINK


def test_each_run_of_walls_is_padded_to_a_whole_digit():
    # Side by side 010 010 010 010, as 01001 00100 10(000); one above the other 0000 1111 0000, as 00001 11100 00(000).
    assert address(["AABB", "AABB", "CCDD", "CCDD"]).endswith("/4/4/1/94g1s0")


@pytest.mark.parametrize(
    "text",
    [
        SIX_LINK,
        SIX_LINK.upper(),
        "http://pzv.jp/p.html?starbattle/6/6/1/4ilbhgdnmhou/",
        "https://pzplus.tck.mn/p?starbattle_edit/6/6/1/4ilbhgdnmhou",
        "https://puzz.link/p?starbattle%2F6%2F6%2F1%2F4ilbhgdnmhou=&from=chat",
        f"Try [this one]({SIX_LINK}).",
        "starbattle/6/6/1/4ilbhgdnmhou",
    ],
)
def test_an_address_is_read_however_it_was_shared(text):
    assert read(text) == SIX


@given(drafts(smallest=1))
def test_an_address_reads_back_as_its_board(rows):
    assert read(address(rows)) == rows


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("starbattle/6/6/1/4ilbhgdnmhoug0000000", "has holes"),
        ("starbattle/6/7/1/4ilbhgdnmhou", "6 columns and 7 rows"),
        ("starbattle/27/27/1/0", "limit is 26x26"),
        ("starbattle/6/6/1/4ilbhgdnmh", "10 characters and a 6x6 board needs 12"),
        ("starbattle/6/6/1/4ilbhgdnmhoz", "'z'"),
        ("starbattle/6/6", "COLUMNS/ROWS"),
        ("nurikabe/6/6/4ilb", "nurikabe"),
    ],
)
def test_a_link_to_no_queens_board_says_why(ending, cause):
    with pytest.raises(BadInput, match=cause):
        read_address(f"https://puzz.link/p?{ending}")


@given(strategies.text("0123/av_é%"))
def test_any_address_is_read_as_a_square_or_refused(ending):
    with suppress(BadInput):
        rows, _ = read_address(f"https://puzz.link/p?starbattle/{ending}")
        assert {len(row) for row in rows} == {len(rows)}


def test_a_region_in_pieces_has_no_address():
    with pytest.raises(BadInput, match="Region A is in pieces"):
        address(["AABB", "CCBB", "CCDD", "ADDD"])
