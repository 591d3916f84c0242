"""Which stored boards belong to a campaign or a run.

Runs share boards, so no row links the two. A board belongs to a run if the run's recipe gives that round its key.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, bindparam, cast, false, func, select
from sqlalchemy import or_ as any_of

from roundsmith.db import runs
from roundsmith.db.models import Board, Evidence, Run
from roundsmith.db.sql import Record
from roundsmith.errors import BadInput
from roundsmith.games.recipe import Recipe
from roundsmith.rounds import Rounds

MOST_SPANS = 50  # In one SQL condition.
_SEED = cast(Run.recipe["seed"].as_string(), Text)


class Campaign(NamedTuple):
    """The runs that share a name, a game and a seed. Its recipe is the latest run's."""

    title: str  # Its name, with its game and seed if an earlier campaign has that name.
    name: str
    game: str
    seed: str


@dataclass(frozen=True)
class Selection:
    """Some rounds of one recipe."""

    recipe: Recipe
    rounds: Rounds
    stored: Rounds  # Those for which a finished run is known to have stored this recipe's board.

    def holds(self, board: Record) -> bool:
        try:
            return bool(board.round in self.rounds and self.recipe.spec(board.round).key == board.key)
        except BadInput:  # Its game or its generator is not installed here.
            return False

    @property
    def bounds(self) -> tuple[int, int]:
        return self.rounds.spans[0][0], self.rounds.spans[-1][-1]

    def condition(self, conn: Connection) -> ColumnElement[bool]:
        """Hashing every round would take seconds, so only the boards that are in doubt have their keys checked."""
        alike = (Board.game == self.recipe.game) & (Board.seed == self.recipe.seed) & Board.round.between(*self.bounds)
        shared = select(Board.round).where(alike).group_by(Board.round).having(func.count() > 1).correlate(None)
        longest = sorted(self.stored.spans, key=len)[-MOST_SPANS:]
        stored = any_of(false(), *(Board.round.between(span[0], span[-1]) for span in longest))
        doubtful = Board.round.in_(shared.union(select(Evidence.round))) | ~stored
        checked = conn.execute(select(Board.id, Board.round, Board.key).where(alike, doubtful))
        others = [board.id for board in checked if not self.holds(board)]
        # Written into the statement, since a database takes only so many parameters.
        return alike & Board.id.not_in(bindparam(None, others, expanding=True, literal_execute=True))


def listed(conn: Connection) -> list[Campaign]:
    """Oldest first, so that a new campaign changes no other's title."""
    groups = select(Run.name, Run.game, _SEED.label("seed")).where(Run.game.is_not(None))
    found: dict[str, Campaign] = {}
    for name, game, seed in conn.execute(groups.group_by("name", "game", "seed").order_by(func.min(Run.id))):
        assert game is not None
        title = f"{name} ({game}, seed {seed})" if name in found else name
        found[title] = Campaign(title, name, game, seed)
    return list(found.values())


def run_ids(conn: Connection, campaign: Campaign | None, most: int) -> list[int]:
    """The latest runs of one campaign, or of all."""
    chosen = _of(campaign) if campaign else Run.game.is_not(None)
    return list(conn.scalars(select(Run.id).where(chosen).order_by(Run.id.desc()).limit(most)))


def of_run(conn: Connection, run_id: int) -> Selection:
    run = runs.get(conn, run_id)
    if run.recipe is None:
        raise BadInput(f"Run {run_id} is a nightly, which has no boards of its own.")
    rounds = Rounds.stored(run.rounds)
    return Selection(Recipe(**run.recipe), rounds, rounds if run.state == "done" else Rounds())


def of_campaign(conn: Connection, campaign: Campaign) -> Selection:
    """Every round that any of its runs asked for, as its latest recipe makes them."""
    latest = select(Run.recipe).where(_of(campaign)).order_by(Run.id.desc()).limit(1)
    recipe = conn.execute(latest).scalar_one()
    assert recipe is not None  # Only a nightly has none, and it has no game either.
    is_current = cast(Run.recipe, Text) == cast(latest.correlate(None).scalar_subquery(), Text)
    asked = conn.execute(select(Run.rounds, is_current & (Run.state == "done")).where(_of(campaign)).distinct()).all()
    rounds = reduce(or_, (Rounds.stored(text) for text, _ in asked))
    stored = reduce(or_, (Rounds.stored(text) for text, is_stored in asked if is_stored), Rounds())
    return Selection(Recipe(**recipe), rounds, stored)


def using(conn: Connection, boards: Sequence[Record]) -> dict[int, str | None]:
    """By board id, the newest campaign whose latest recipe gives it. None once it is rejected or its stage edited."""
    seeds = {(board.game, str(board.seed)) for board in boards}
    alike = {each.title: of_campaign(conn, each) for each in listed(conn)[::-1] if (each.game, each.seed) in seeds}
    return {board.id: next((title for title in alike if alike[title].holds(board)), None) for board in boards}


def _of(campaign: Campaign) -> ColumnElement[bool]:
    return (Run.name == campaign.name) & (Run.game == campaign.game) & (campaign.seed == _SEED)
