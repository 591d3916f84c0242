"""The one retry loop, around the kernel's stages. Every number here shapes the boards."""

from itertools import count

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.kernel import compiled
from roundsmith.games.spec import Params
from roundsmith.games.starbattle.generators.v1.kernel import BoardSearch
from roundsmith.games.starbattle.tiers import ARRANGEMENTS, BLOCKS

EFFORT = 6_000_000  # Solves, times the board's cells and the cost of a solve, before a target is given up.


def may_give_away(params: Params) -> bool:
    """Few shapes have three stars in at most three ways without a star that every way shares."""
    return bool(params["stars"] == 3 and params["max_tier"] <= ARRANGEMENTS)


def find_board(params: Params, seed: int, funnel: Funnel) -> BoardSearch:
    """A search that stands on a board that meets the params."""
    size, max_tier = params["size"], params["max_tier"]
    fewest, most = params.get("deductions", (0, size * size))
    tiers = (params["min_tier"], max_tier)
    search = compiled(BoardSearch)(size, params["stars"], tiers, (fewest, most), may_give_away(params), seed)
    solve_cost = 2 if max_tier > BLOCKS else 1
    for attempt in count():
        met = _attempt(search, size, funnel)
        if met or attempt + search.grower.tests + search.steerer.gradings > EFFORT // (size * size * solve_cost):
            break
    funnel.repaired(search.steerer.moves)
    if not met:
        raise Unreachable(_shortfall(params, search.steerer.nearest_tier, search.steerer.nearest_deductions))
    return search


def _attempt(search: BoardSearch, size: int, funnel: Funnel) -> bool:
    with funnel.stage("draft"):
        drafted = search.drafts()
    if not drafted:
        funnel.rejected("no-draft")
        return False
    steerer, patience = search.steerer, 80 * size
    with funnel.stage("grow"):
        # On a large board, walls must pass through worse shapes to cut the last region down.
        search.grower.grow(5 * size**3 // 8, 3 * max(size - 10, 0))
    with funnel.stage("steer"):
        met = steerer.on_target() or steerer.steers(patience)
    if met:
        with funnel.stage("tidy"):
            steerer.tidy(size**3 // 4)
            met = steerer.on_target() or steerer.steers(patience)
    if not met:
        funnel.rejected("off-target")
    return met


def _shortfall(params: Params, tier: int, deductions: int) -> str:
    size = params["size"]
    fewest, most = params.get("deductions", (0, size * size))
    wanted = f"no {size}x{size} board of {params['stars']} stars was found with tier {params['min_tier']} to "
    wanted += f"{params['max_tier']}" + (f" and {fewest} to {most} deductions" if "deductions" in params else "")
    if deductions > most:
        advice = f"Raise this stage's deductions to {deductions + 2} or more, or lower its size."
    elif 0 < deductions < fewest:
        advice = f"Lower this stage's deductions to {deductions * 4 // 5} or less, or raise its size."
    else:
        advice = "Widen this stage's min_tier and max_tier."
    nearest = f" The nearest had tier {tier} and {deductions} deductions." if tier else ""
    return f"{wanted}.{nearest} {advice}"
