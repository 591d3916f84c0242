"""What a step is handed, and what it hands back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from roundsmith.db.database import Database
from roundsmith.db.runs import RunRow
from roundsmith.games.game import Json
from roundsmith.games.recipe import Recipe
from roundsmith.games.spec import Spec
from roundsmith.pipeline.jobs import Made
from roundsmith.pipeline.pool import Pool
from roundsmith.rounds import Rounds


@dataclass(frozen=True)
class Task:
    """One claimed chunk."""

    db: Database
    pool: Pool
    run: RunRow
    rounds: Rounds
    pulse: Callable[[], None]  # Raises once the work should stop.
    attached: bool  # Whether this is the process in which the run's command was typed.

    def specs(self) -> list[Spec]:
        recipe = Recipe(**self.run.recipe)
        return [recipe.spec(number) for number in self.rounds]


@dataclass
class Tally:
    """What a chunk added to the ledger."""

    made: list[tuple[Spec, Made]] = field(default_factory=list)
    played: Counter[str] = field(default_factory=Counter)  # By game.
    invalid: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)  # Trying again would give the same.
    lost: list[str] = field(default_factory=list)  # Trying again may help.
    ends_run: bool = False

    def funnel(self) -> Json | None:
        if not self.made:
            return None
        seconds: dict[str, float] = {}
        rejections: Counter[str] = Counter()
        for _, made in self.made:
            rejections.update(made.rejections)
            for stage, spent in made.stages.items():
                seconds[stage] = seconds.get(stage, 0) + spent
        return {"seconds": seconds, "repairs": sum(made.repairs for _, made in self.made), "rejections": rejections}


# A step does its slow work first, then returns what to write. That is committed together with the chunk's new state.
Store = Callable[[Connection], Tally]
Step = Callable[[Task], Store]
