"""What differs between two recipes, and between two folders."""

from dataclasses import dataclass
from heapq import merge
from itertools import groupby, islice, pairwise
from operator import itemgetter

from roundsmith.games.recipe import LAST_ROUND, Recipe
from roundsmith.packs.folder import Folder
from roundsmith.rounds import Rounds

# Two waves that agree for this many rounds agree for ever: it is longer than any two shapes together.
_SCAN = 2500


@dataclass(frozen=True)
class Difference:
    added: Rounds
    removed: Rounds
    changed: Rounds
    later: int | None  # The first round outside the old folder that devices would now make differently.


def changed_rounds(old: Recipe, new: Recipe, rounds: Rounds) -> Rounds:
    if old == new:
        return Rounds()
    return Rounds.of(number for number in rounds if old.spec(number) != new.spec(number))


def first_change_outside(old: Recipe, new: Recipe, shipped: Rounds) -> int | None:
    """The first round, not among `shipped`, that the two recipes make differently."""
    edges = {1, LAST_ROUND + 1, *(edge for span in shipped.spans for edge in (span.start, span.stop))}
    for recipe in (old, new):
        edges |= {recipe.wave["from"], *(stage["from"] for stage in recipe.stages)}
        edges |= {int(number) + after for number in recipe.reroll for after in (0, 1)}
    for start, stop in pairwise(sorted(edges)):
        if start not in shipped and (number := _first_change(old, new, range(start, stop))):
            return number
    return None


def _first_change(old: Recipe, new: Recipe, span: range) -> int | None:
    """Within `span`, neither recipe changes its stage or its reroll count, or starts its wave."""
    same_stage = old.stage(span.start) | {"from": 0} == new.stage(span.start) | {"from": 0}
    for number in islice(span, 1 if same_stage and old.wave == new.wave else _SCAN):
        if old.spec(number) != new.spec(number):
            return number
    # A small change to a share of rounds may first show anywhere, so the rounds past the scan count as changed.
    return None if same_stage or len(span) <= _SCAN else span[_SCAN]


def compare(old: Folder, new: Folder) -> Difference:
    both = groupby(merge(old.entries(), new.entries(), key=itemgetter("round")), key=itemgetter("round"))
    changed = Rounds.of(number for number, pair in both if (entries := list(pair))[0] != entries[-1])
    before, after = old.rounds, new.rounds
    return Difference(
        added=Rounds.of(number for number in after if number not in before),
        removed=Rounds.of(number for number in before if number not in after),
        changed=changed,
        later=first_change_outside(old.recipe, new.recipe, before),
    )
