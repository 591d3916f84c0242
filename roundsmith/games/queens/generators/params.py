"""What the stage keys that every version takes mean for one round. Released rounds hash the result."""

from collections.abc import Mapping
from typing import Any

from roundsmith.games.queens.tiers import LAST_IN_LINE
from roundsmith.games.spec import Params, Slot


def graded_params(stage: Mapping[str, Any], slot: Slot, usual_top_tier: int) -> Params:
    rare = stage.get("rare")
    params = {
        "size": rare["size"] if rare and slot.draws("rare", rare["share"]) else stage["size"],
        "min_tier": stage["min_tier"],
        "max_tier": stage.get("max_tier", max(usual_top_tier, stage["min_tier"])),
    }
    if "deductions" in stage:
        target = slot.aim(stage["deductions"])
        params["deductions"] = [target, target + stage["tolerance"]]
        if target + stage["tolerance"] == 0:
            params["max_tier"] = min(params["max_tier"], LAST_IN_LINE)
    # With no deductions, a solve can only start from a region of one cell.
    params["min_region"] = stage.get("min_region", 1 if params["max_tier"] <= LAST_IN_LINE else 2)
    if "max_region" in stage:
        params["max_region"] = stage["max_region"]
    return params
