import warnings
from itertools import combinations, pairwise

import numpy as np
from hypothesis import given

from roundsmith.games.regions.drawing.palette import COLOURS, INK, PALETTE, region_colours
from tests.games.queens.drafts import draft, drafts, scattered

with warnings.catch_warnings(action="ignore"):  # It warns of optional packages that nothing here uses.
    import colour

    FAULTS = [colour.matrix_cvd_Machado2009(kind, 1) for kind in ("Protanomaly", "Deuteranomaly", "Tritanomaly")]


def seen(code):
    """In XYZ, with normal, protan, deutan and tritan sight."""
    light = colour.cctf_decoding(colour.notation.HEX_to_RGB(code))
    sights = [np.clip(fault @ light, 0, 1) for fault in (np.eye(3), *FAULTS)]
    return colour.sRGB_to_XYZ(sights, apply_cctf_decoding=False)


MEASURED = {code: colour.XYZ_to_CAM16UCS(seen(code)) for code in COLOURS}


def distances(one, other):
    return np.linalg.norm(MEASURED[one] - MEASURED[other], axis=1)


def test_the_table_holds_what_colour_science_measures():
    assert {code: tuple(map(tuple, np.rint(sights))) for code, sights in MEASURED.items()} == PALETTE


def test_any_two_colours_differ_with_normal_sight():
    assert min(distances(one, other)[0] for one, other in combinations(COLOURS, 2)) > 10


def test_ink_is_legible_on_every_colour():
    assert min((seen(code)[0][1] + 0.05) / (seen(INK)[0][1] + 0.05) for code in COLOURS) > 4.5


def test_neighbours_differ_clearly_with_every_sight_at_every_size():
    for rows in (draft(size, seed) for size in range(4, 27) for seed in range(10)):
        colours = dict(zip(sorted(set("".join(rows))), region_colours(rows), strict=True))
        pairs = {pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line) if pair[0] != pair[1]}
        assert min(distances(colours[one], colours[other]).min() for one, other in pairs) > 11, rows


@given(drafts(smallest=1, kinds=(draft, scattered)))
def test_no_two_regions_share_a_colour(rows):
    assert len(set(region_colours(rows))) == len(rows)
