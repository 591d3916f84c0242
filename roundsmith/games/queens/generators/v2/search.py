"""The one retry loop, around the kernel's stages. Every number here shapes the boards."""

from itertools import count

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.kernel import compiled
from roundsmith.games.queens.generators.v2.kernel import BoardSearch
from roundsmith.games.queens.generators.v2.motifs import placements
from roundsmith.games.queens.generators.v2.plan import TWICE, Plan, plan_for
from roundsmith.games.queens.generators.v2.styles import STYLES
from roundsmith.games.rng import Rng
from roundsmith.games.spec import Params

EFFORT = 4_000_000  # Solves, times the board's size, before a target is given up.
# Changes tried at each stage, for each cell of the board.
SMOOTHING = 2
REPAIRING = 35
HALF_LIFE = 4
TIDYING = 3
STEERING = 32
TELL_PATIENCE = 4
# Steering, at no hardness and on the first attempt. It gets hotter and pulls harder with both.
HEAT = 6
PULL = 230
FLATTERY = 1300  # How far the estimate runs ahead of the truth, once steered to a hardness of TWICE.
CENTRAL_PLACES = 4  # A motif is first tried in this many places, and in one more with each attempt.


def find_board(params: Params, rng: Rng, funnel: Funnel, effort: int = EFFORT) -> BoardSearch:
    """A search that stands on a board that meets the params."""
    plan = plan_for(params)
    search = compiled(BoardSearch)(plan, rng.word())
    area = plan.size**2
    places = placements(tuple(params["motif"]), plan.size, plan.areas[0]) if "motif" in params else [0]
    for attempt in count():
        with funnel.stage("sketch"):
            lanes = STYLES[params["style"]].lanes(plan.size, rng)
            search.sketch(lanes, rng.pick(places[: CENTRAL_PLACES + attempt]), SMOOTHING * area)
        met = _repair(search, area, funnel) and _steer(search, plan, attempt, funnel)
        if met or (search.solves.made + attempt * area) * plan.size > effort:
            break
    funnel.repaired(search.repairer.kept)
    if not met:
        raise Unreachable(_shortfall(params))
    return search


def _repair(search: BoardSearch, area: int, funnel: Funnel) -> bool:
    with funnel.stage("repair"):
        repaired = search.repairer.repair(REPAIRING * area, HALF_LIFE * area)
    if not repaired:
        funnel.rejected("not-unique")
    return repaired


def _steer(search: BoardSearch, plan: Plan, attempt: int, funnel: Funnel) -> bool:
    area, hardness = plan.size**2, max(plan.hardness, 0)
    urgency = 100 + 20 * plan.hardness**2 // TWICE**2 + 25 * min(attempt, 12)
    with funnel.stage("tidy"):
        search.steerer.tidy(TIDYING * area)
    with funnel.stage("steer"):
        heat, pull, bias = HEAT * urgency // 100, PULL * urgency // 100, -FLATTERY * hardness // TWICE
        met = search.steerer.steer(STEERING * area, heat, pull, bias, TELL_PATIENCE * area)
    if not met:
        funnel.rejected("off-target")
    return met


def _shortfall(params: Params) -> str:
    size = params["size"]
    wanted = [f"tier {params['min_tier']} to {params['max_tier']}"]
    wanted += [f"{params[key][0]} to {params[key][1]} {key}" for key in ("seconds", "deductions") if key in params]
    wanted.append(f"regions of {params['min_region']} to {params.get('max_region', size * size)} cells")
    if "motif" in params:
        wanted.append("its motif")
    return (
        f"no {size}x{size} board in the {params['style']} style was found with {', '.join(wanted)}. "
        "Ask this stage for less, or change its size."
    )
