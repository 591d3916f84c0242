"""Making a Queens round: the one retry loop, around the kernel's stages. Every number here shapes the boards."""

from itertools import count

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry
from roundsmith.games.queens.kernel import module
from roundsmith.games.queens.labels import label
from roundsmith.games.queens.logic import grid
from roundsmith.games.spec import Params, Spec

STRICT, LOOSE = 4, 1  # A tidy board has few pushes left that keep it solvable, so steering cares less for looks.
EFFORT = 16_000_000  # Pushes tried, times the board's size and the cost of a grade, before a target is given up.
GRADE_COST = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 6}  # By max_tier.


class Workshop:
    """The kernel's objects for one round."""

    def __init__(self, params: Params, seed: int) -> None:
        size = self.size = params["size"]
        fewest, most = params.get("deductions", (0, size * size))
        target = module("target", size).Target(
            (params["min_tier"], params["max_tier"]),
            (fewest, most),
            (params["min_region"], params.get("max_region", size * size)),
        )
        self.layout = module("layout", size).Layout(module("position", size).Position(grid(size)), seed)
        strict, loose = (module("looks", size).Looks(self.layout, target, weight) for weight in (STRICT, LOOSE))
        self.grower = module("growth", size).Grower(self.layout, target, strict)
        self.steerer = module("steering", size).Steerer(self.layout, target, loose, strict)
        # Many deductions are easier to steer to from a board that is only part grown. Tidying then finishes it.
        self.part_grown = fewest > size + size // 4
        self.growth = size * size + (0 if self.part_grown else 18 * size)

    def attempt(self, number: int, funnel: Funnel) -> bool:
        with funnel.stage("grow"):
            grown = self.grower.grow(self.growth)
        if not grown:
            funnel.rejected("one-cell-region")
            return False
        with funnel.stage("grade"):
            if self.steerer.on_target() and not self.part_grown:
                return True
        patience = self.size * (70 + 4 * number)  # Starting afresh suits easy targets, and persisting hard ones.
        with funnel.stage("steer"):
            met: bool = self.steerer.steer(patience)
        if met:
            with funnel.stage("tidy"):
                self.steerer.tidy(6 * self.size**2)
                met = self.steerer.on_target() or self.steerer.steer(patience)
        if not met:
            funnel.rejected("off-target")
        return met


def generate(spec: Spec, funnel: Funnel) -> Entry:
    params = spec.params
    shop = Workshop(params, spec.rng().word())
    budget = EFFORT // (shop.size * GRADE_COST[params["max_tier"]])
    for number in count():
        met = shop.attempt(number, funnel)
        if met or shop.steerer.tries + number * shop.growth > budget:
            break
    funnel.repaired(shop.steerer.repairs)
    if not met:
        raise Unreachable(_shortfall(params, *shop.steerer.nearest))
    tier, deductions = shop.steerer.grader.tier, shop.steerer.grader.deductions
    return {
        "round": spec.round,
        "size": shop.size,
        "regions": shop.layout.rows(),
        "solution": shop.layout.solution(),
        "tier": tier,
        "deductions": deductions,
        "label": label(tier, deductions),
    }


def _shortfall(params: Params, tier: int, deductions: int, smallest: int, largest: int) -> str:
    size = params["size"]
    wanted = [f"tier {_span(params['min_tier'], params['max_tier'])}"]
    if "deductions" in params:
        wanted.append(f"{_span(*params['deductions'])} deductions")
    wanted.append(f"regions of {_span(params['min_region'], params.get('max_region', size * size))} cells")
    return (
        f"no {size}x{size} board was found with {', '.join(wanted)}. The nearest had tier {tier}, {deductions} "
        f"deductions and regions of {_span(smallest, largest)} cells. Ask this stage for less, or change its size."
    )


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
