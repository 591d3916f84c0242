"""A first drawing of a board, for its looks alone."""

from roundsmith.games.kernel.cells import Cells, count, lowest, only
from roundsmith.games.queens.generators.v2.draft import Draft
from roundsmith.games.queens.generators.v2.moves import Moves

SKETCH_TEMPERATURE = 5
UNEVEN = 70  # The chance, in percent, that the later of two regions grows. Even regions give logic no start.
COSTLY_PUSHES = 6  # One in this many pushes that add to the cost is made.
PAR = 65536  # The price per cell of a push that changes no cost. It keeps prices positive, to be divided.


def place_seeds(draft: Draft) -> Cells:
    """Start each region as one cell, with at least one in each space that the motif leaves. Returns the rest."""
    draft.clear()
    blank = draft.grid.cells ^ draft.motif
    unseeded = blank
    for region in range(draft.size):
        seed = draft.motif
        if region or not draft.motif:
            seed = only(draft.any_of(unseeded if unseeded else blank))
            unseeded &= ~draft.grid.flood(seed, unseeded | seed)
        blank &= ~seed
        grow(draft, region, seed)
    return blank


def grow(draft: Draft, region: int, cells: Cells) -> None:
    price_of_growth(draft, region, cells)
    draft.swap()


def price_of_growth(draft: Draft, region: int, cells: Cells) -> int:
    draft.touched = 0
    draft.propose(region, draft.position.units[region] | cells)
    return draft.price()


def fill(draft: Draft, moves: Moves, blank: Cells) -> None:
    first = 1 if draft.motif else 0
    while blank:
        region = first + draft.rng.below(draft.size - first)
        if moves.chance(UNEVEN):
            other = first + draft.rng.below(draft.size - first)
            region = max(region, other)
        strip = best_push(draft, moves, region, blank)
        if strip:
            grow(draft, region, strip)
            blank ^= strip


def best_push(draft: Draft, moves: Moves, region: int, blank: Cells) -> Cells:
    """The cheapest of a push into the blank cells in each direction, or none if the region would rather wait."""
    best: Cells = 0
    least = PAR if draft.rng.below(COSTLY_PUSHES) else 2 * PAR
    for direction in range(4):
        front = draft.grid.shifted(draft.position.units[region], direction) & blank
        if front:
            strip = only(draft.any_of(front))
            if moves.chance(moves.long_slides):
                strip = draft.grid.flood(strip, front & draft.grid.lines[moves.line_across(lowest(strip), direction)])
            price = (price_of_growth(draft, region, strip) + PAR * count(strip)) // count(strip)
            price += draft.rng.below(SKETCH_TEMPERATURE)
            if price < least:
                best, least = strip, price
    return best


def smooth(draft: Draft, moves: Moves, tries: int) -> None:
    for _ in range(tries):
        if moves.change(draft.rng.below(draft.grid.area)):
            slack = draft.threshold(SKETCH_TEMPERATURE) - draft.price()
            if slack >= 0 and draft.keeps_regions_whole():
                draft.swap()
