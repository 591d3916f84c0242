from itertools import combinations, pairwise

import numpy as np
from coloraide.everything import ColorAll as Color
from hypothesis import given

from roundsmith.games.regions.drawing.palette import COLOURS, INK, PALETTE, region_colours
from roundsmith.games.spot.sight import SIMULATIONS
from tests.games.queens.drafts import draft, drafts, scattered


def seen(code):
    """With normal, protan, deutan and tritan sight."""
    light = Color(code).convert("srgb-linear").coords()
    return [Color("srgb-linear", list(sight)) for sight in np.clip(SIMULATIONS @ light, 0, 1)]


MEASURED = {code: np.array([sight.convert("cam16-ucs").coords() for sight in seen(code)]) for code in COLOURS}


def distances(one, other):
    return np.linalg.norm(MEASURED[one] - MEASURED[other], axis=1)


def test_the_table_holds_what_a_colour_library_measures():
    assert max(abs(MEASURED[code] - PALETTE[code]).max() for code in COLOURS) < 0.52  # The table is rounded.


def test_any_two_colours_differ_with_normal_sight():
    assert min(distances(one, other)[0] for one, other in combinations(COLOURS, 2)) > 10


def test_ink_is_legible_on_every_colour():
    assert min(Color(code).contrast(INK) for code in COLOURS) > 4.5


def test_neighbours_differ_clearly_with_every_sight_at_every_size():
    for rows in (draft(size, seed) for size in range(4, 27) for seed in range(10)):
        colours = dict(zip(sorted(set("".join(rows))), region_colours(rows), strict=True))
        pairs = {pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line) if pair[0] != pair[1]}
        assert min(distances(colours[one], colours[other]).min() for one, other in pairs) > 11, rows


@given(drafts(smallest=1, kinds=(draft, scattered)))
def test_no_two_regions_share_a_colour(rows):
    assert len(set(region_colours(rows))) == len(rows)
