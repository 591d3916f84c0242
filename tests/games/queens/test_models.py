import json
from importlib.resources import files

import pytest

from roundsmith.errors import BadInput
from roundsmith.packs.schema import pack_schema
from tests.games.queens.stages import one_stage


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": 3}, "no 3x3 board has a solution; give a size from 4 to 16"),
        ({"size": 17}, "give a size from 4 to 16"),
        ({"rare": {"size": 2, "share": 0.1}}, "rare, size: no 2x2 board"),
        ({"rare": {"size": 10, "share": 8}}, "rare, share: it should be less than or equal to 1"),
        ({"rare": {"size": 10, "shares": 0.1}}, "Did you mean 'share'"),
        ({"min_tier": 6, "max_tier": 4}, "min_tier = 6 is above max_tier = 4"),
        ({"max_tier": 9}, "give a tier from 1 to 8"),
        ({"deductions": [15, 6]}, r"floor, 15, above its peak, 6; write \[6, 15\]"),
        ({"deductions": 3, "max_tier": 2}, "max_tier = 2 allows no deductions"),
        ({"deductions": 0, "tolerance": 0, "min_tier": 3}, "no deductions has tier 1 or 2"),
        ({"tolerance": -1}, "tolerance: it should be greater than or equal to 0"),
        ({"min_region": 10}, "min_region = 10 is impossible"),
        ({"max_region": 8}, "max_region = 8 is impossible"),
        ({"max_region": 10, "rare": {"size": 11, "share": 0.5}}, "11x11 board average 11 cells"),
        ({"min_region": 2, "max_tier": 2}, "needs a region of one cell"),
    ],
)
def test_an_impossible_stage_is_refused_with_its_place_and_the_fix(keys, message):
    with pytest.raises(BadInput, match=f"stage 1.*{message}"):
        one_stage(**{"size": 9, **keys})


def test_the_shipped_schema_is_current():
    shipped = files("roundsmith.games.queens").joinpath("pack.schema.json").read_text(encoding="utf-8")
    assert json.loads(shipped) == pack_schema("queens")
