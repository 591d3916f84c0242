"""From a round's params to the numbers that its search runs on. Every one of them shapes the boards."""

from dataclasses import dataclass

from roundsmith.games.queens.generators.v2.styles import STYLES, Style, Weights
from roundsmith.games.queens.tiers import LAST_IN_LINE, LINE_IN_REGION
from roundsmith.games.queens.timing.logarithms import DOUBLING, log_of
from roundsmith.games.spec import Params

TWICE = 16  # The hardness of a target of twice the usual seconds. Half of them is -16.
USUAL_SECONDS_PER_100_CELLS = 55  # What a repaired sketch takes, with no steering.
# Bars and small regions offer the plainest steps, so each of these is a cost at a hardness of TWICE.
BAR = 33
SMALL = 16
SMALL_AREA = 9
LONE_CELL = 120  # A region of one cell gives its tiger away, so even a stage that allows one should need it.
OUT_OF_BOUNDS = 1500  # For each cell by which a region misses the stage's bounds.
TELL = 60  # For each tiger too many on some kind of cell.


@dataclass(frozen=True)
class Plan:
    size: int
    min_tier: int
    max_tier: int
    deductions: tuple[int, int]
    areas: tuple[int, int]
    seconds: tuple[int, int]  # (0, 0) where any will do.
    hardness: int
    weights: Weights
    area_costs: list[int]
    long_slides: int
    recuts: int
    tell_cost: int


def plan_for(params: Params) -> Plan:
    size, style, hardness = params["size"], STYLES[params["style"]], _hardness(params)
    areas = (params["min_region"], params.get("max_region", size * size))
    fewest, most = params.get("deductions", (0, size * size))
    return Plan(
        size=size,
        min_tier=params["min_tier"],
        max_tier=params["max_tier"],
        deductions=(fewest, most),
        areas=areas,
        seconds=tuple(params.get("seconds", (0, 0))),
        hardness=hardness,
        weights=style.weights._replace(bar=BAR * max(hardness, 0) // TWICE),
        area_costs=[0, *(_area_cost(area, size, style, hardness, areas) for area in range(1, size * size + 1))],
        long_slides=style.long_slides,
        recuts=style.recuts,
        tell_cost=TELL,
    )


def _hardness(params: Params) -> int:
    size = params["size"]
    if "seconds" in params:
        usual = log_of(USUAL_SECONDS_PER_100_CELLS * size * size)
        return TWICE * (log_of(50 * sum(params["seconds"])) - usual) // DOUBLING
    if params["max_tier"] <= LINE_IN_REGION:
        return -TWICE if params["max_tier"] <= LAST_IN_LINE else -TWICE // 2
    if "deductions" in params:
        fewest, most = params["deductions"]
        usual = min(max(size, fewest), most)
        return int(min(TWICE * (usual - size) // size, 2 * TWICE))
    return 0


def _area_cost(area: int, size: int, style: Style, hardness: int, bounds: tuple[int, int]) -> int:
    cost = style.speck // area + style.sprawl * max(area - size, 0) ** 2 // size**2
    cost += SMALL * hardness * max(SMALL_AREA - area, 0) ** 2 // (16 * TWICE) + LONE_CELL * (area == 1)
    return cost + OUT_OF_BOUNDS * max(bounds[0] - area, area - bounds[1], 0)
