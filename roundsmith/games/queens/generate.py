"""Making a Queens round: the one retry loop, around the kernel's stages."""

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry
from roundsmith.games.queens.kernel import module
from roundsmith.games.queens.labels import label
from roundsmith.games.queens.logic import grade, grid
from roundsmith.games.spec import Spec

WEIGHTS = [20, 3, 200, 10, 3, 50, 2, 1, 300, 6, 40, 60, 60, 10]


def generate(spec: Spec, funnel: Funnel) -> Entry:
    params = spec.params
    size = params["size"]
    tiers = params["min_tier"], params["max_tier"]
    areas = params["min_region"], params.get("max_region", size * size)
    band = params.get("deductions", (0, size * size))
    maker = module("generator", size).Generator(grid(size), spec.rng().word(), *tiers, *band, *areas, WEIGHTS)
    for _ in range(60):
        with funnel.stage("grow"):
            grown = maker.sprout()
            if grown:
                maker.spread()
        with funnel.stage("steer"):
            met = grown and maker.steer()
        if met:
            funnel.repaired(maker.pushes)
            letters = maker.layout.letters()
            rows = [letters[start : start + size] for start in range(0, size * size, size)]
            return {
                "round": spec.round,
                "size": size,
                "regions": rows,
                "solution": grade(rows).solution,
                "tier": maker.tier,
                "deductions": maker.deductions,
                "label": label(maker.tier, maker.deductions),
            }
        funnel.rejected("off-target" if grown else "cramped")
    raise Unreachable(f"no board met the target; the last had tier {maker.tier} and {maker.deductions} deductions")
