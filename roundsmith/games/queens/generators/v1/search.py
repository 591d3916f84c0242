"""The one retry loop, around the kernel's stages. Every number here shapes the boards."""

from itertools import count

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.kernel import compiled
from roundsmith.games.queens.generators.v1.kernel import BoardSearch
from roundsmith.games.queens.tiers import CHAIN, EXCLUSION, FILL_LINES, SHAPE
from roundsmith.games.spec import Params

EFFORT = 16_000_000  # Pushes tried, times the board's size and the cost of a grade, before a target is given up.
FAR_PAST = 3  # Times the usual reach. The whole effort gets nowhere near that, so such a target is not tried.


def find_board(params: Params, seed: int, funnel: Funnel) -> BoardSearch:
    """A search that stands on a board that meets the params."""
    size, max_tier = params["size"], params["max_tier"]
    fewest, most = params.get("deductions", (0, size * size))
    if fewest > FAR_PAST * _usual_reach(size, max_tier):
        raise Unreachable(
            f"{fewest} deductions are far past what a {size}x{size} board of tier {max_tier} or less reaches, which is "
            f"about {_usual_reach(size, max_tier)} at most. Lower this stage's deductions."
        )
    areas = (params["min_region"], params.get("max_region", size * size))
    search = compiled(BoardSearch)(size, (params["min_tier"], max_tier), (fewest, most), areas, seed)
    # Many deductions are easier to steer to from a board that is only part grown. Tidying then finishes it.
    part_grown = fewest > size + size // 4
    pushes = size * size + (0 if part_grown else 18 * size)
    grade_cost = 6 if max_tier == CHAIN else 2 if max_tier >= SHAPE else 1
    for attempt in count():
        patience = size * (70 + 4 * attempt)  # Starting afresh suits easy targets, and persisting hard ones.
        met = _grow(search, pushes, funnel) and _steer(search, size, patience, part_grown, funnel)
        if met or search.steerer.tries + attempt * pushes > EFFORT // (size * grade_cost):
            break
    funnel.repaired(search.steerer.repairs)
    if not met:
        raise Unreachable(_shortfall(params, *search.steerer.nearest))
    return search


def _grow(search: BoardSearch, pushes: int, funnel: Funnel) -> bool:
    with funnel.stage("grow"):
        grown = search.grower.grow(pushes)
    if not grown:
        funnel.rejected("one-cell-region")
    return grown


def _steer(search: BoardSearch, size: int, patience: int, part_grown: bool, funnel: Funnel) -> bool:
    steerer = search.steerer
    with funnel.stage("grade"):
        if steerer.on_target() and not part_grown:
            return True
    with funnel.stage("steer"):
        met = steerer.steer(patience)
    if met:
        with funnel.stage("tidy"):
            steerer.tidy(6 * size * size)
            met = steerer.on_target() or steerer.steer(patience)
    if not met:
        funnel.rejected("off-target")
    return met


def _usual_reach(size: int, max_tier: int) -> int:
    """About the most deductions that are found quickly."""
    return size * {SHAPE: 4, FILL_LINES: 5, EXCLUSION: 5, CHAIN: 8}.get(max_tier, 2) // 2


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
