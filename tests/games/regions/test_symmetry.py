from hypothesis import given, strategies

from roundsmith.games.regions.symmetry import canonical, in_reading_order
from tests.games.queens.drafts import SIX, draft, drafts


def turned(rows):
    return ["".join(column) for column in zip(*reversed(rows), strict=True)]


@given(drafts(), strategies.data())
def test_a_board_keeps_its_name_when_turned_mirrored_and_relettered(rows, data):
    letters = sorted(set("".join(rows)))
    lettering = str.maketrans(dict(zip(letters, data.draw(strategies.permutations(letters)), strict=True)))
    other = [row.translate(lettering) for row in rows]
    assert in_reading_order(other) == rows
    for _ in range(4):
        other = turned(other)
        assert canonical(other) == canonical([row[::-1] for row in other]) == canonical(rows)


def test_different_boards_have_different_names():
    assert canonical(SIX) != canonical(["AABBBB", *SIX[1:]])
    assert len({canonical(draft(9, seed)) for seed in range(200)}) == 200
