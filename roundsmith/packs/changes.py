"""What differs between two recipes, and between two folders."""

from dataclasses import dataclass
from heapq import merge
from itertools import groupby, islice, pairwise
from operator import itemgetter

from roundsmith.errors import Unreachable
from roundsmith.games import game_named
from roundsmith.games.game import Entry, Game, Json
from roundsmith.games.recipe import Recipe
from roundsmith.packs.folder import Folder
from roundsmith.packs.shipped import Shipped
from roundsmith.rounds import Rounds

# Two waves that agree for this many rounds agree for ever: it is longer than any two shapes together.
_SCAN = 2500


@dataclass(frozen=True)
class Difference:
    added: Rounds
    removed: Rounds
    changed: Rounds
    later: int | None  # The first round outside the old folder that devices would now make differently.


def changed_rounds(old: Folder, new: Recipe) -> Rounds:
    """Those of the folder's rounds that the recipe makes differently."""
    if old.recipe == new:
        return Rounds()
    shipped = Shipped(old)
    return Rounds.of(number for number in shipped.rounds if _changes(old.recipe, new, number, shipped))


def first_change_outside(old: Recipe, new: Recipe, shipped: Rounds) -> int | None:
    """The first round, not among `shipped`, that the two recipes make differently."""
    end = old.last_round + 1
    edges = {1, end, *(edge for span in shipped.spans for edge in (span.start, span.stop))}
    for recipe in (old, new):
        edges |= {recipe.wave["from"], *(stage["from"] for stage in recipe.stages)}
        edges |= {int(number) + after for number in (*recipe.reroll, *recipe.boards) for after in (0, 1)}
    for start, stop in pairwise(sorted(edge for edge in edges if edge <= end)):
        if start not in shipped and (number := _first_change(old, new, range(start, stop))):
            return number
    return None


def _first_change(old: Recipe, new: Recipe, span: range) -> int | None:
    """Within `span`, neither recipe changes its stage or its reroll count, starts its wave or gives a board."""
    days = 7 if old.calendar else 1
    week = (number for number in span[:days] if number <= new.last_round)
    same_stage = all(_stage_keys(old, number) == _stage_keys(new, number) for number in week)
    for number in islice(span, 1 if same_stage and old.wave == new.wave else _SCAN * days):
        if _changes(old, new, number):
            return number
    # A small change to a share of rounds may first show anywhere, so the rounds past the scan count as changed.
    return None if same_stage or len(span) <= _SCAN * days else span[_SCAN * days]


def _stage_keys(recipe: Recipe, number: int) -> Json:
    return {"generator": recipe.generator} | recipe.stage(number) | {"from": None, "weekdays": None}


def _changes(old: Recipe, new: Recipe, number: int, shipped: Shipped | None = None) -> bool:
    if number > new.last_round:
        return True
    if old.spec(number) == new.spec(number):
        return False
    if old.game != new.game or not (old.is_given(number) or new.is_given(number)):
        return True
    try:
        before = (shipped and shipped.entry(number)) or old.make(number)
        return not _same_board(game_named(new.game), before, new.make(number))
    except Unreachable:
        return True


def _same_board(game: Game, one: Entry, other: Entry) -> bool:
    """A given board may be labelled otherwise than it was when it was generated, and still be the same to play."""
    first, second = ((game.write_board(entry)[0], game.rules(entry), entry.get("date")) for entry in (one, other))
    return first == second


def compare(old: Folder, new: Folder) -> Difference:
    def differ(number: int, entries: list[Entry]) -> bool:
        given = old.game is new.game and (old.recipe.is_given(number) or new.recipe.is_given(number))
        return entries[0] != entries[-1] and not (given and _same_board(old.game, *entries))

    both = groupby(merge(old.entries(), new.entries(), key=itemgetter("round")), key=itemgetter("round"))
    changed = Rounds.of(number for number, pair in both if differ(number, list(pair)))
    before, after = old.rounds, new.rounds
    return Difference(
        added=Rounds.of(number for number in after if number not in before),
        removed=Rounds.of(number for number in before if number not in after),
        changed=changed,
        later=first_change_outside(old.recipe, new.recipe, before),
    )
