"""A checked recipe, and the one path from it to a round. recipe_file.py reads and checks them."""

from bisect import bisect_right
from dataclasses import asdict, dataclass, field
from operator import itemgetter

from roundsmith.errors import BadInput, Invalid, Unreachable
from roundsmith.games import calendar as dates
from roundsmith.games import game_named
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry, Json
from roundsmith.games.spec import Params, Slot, Spec

LAST_ROUND = 1_000_000_000
_OPTIONAL = ("calendar", "boards", "board_keys")  # Left out of a manifest where the recipe does not use them.


def make(spec: Spec, funnel: Funnel) -> Entry:
    try:
        entry = game_named(spec.game).make(spec.undated(), funnel)
    except Unreachable as error:
        raise Unreachable(f"round {spec.round}: {error}") from None
    return {"round": spec.round, "date": spec.params["date"]} | entry if "date" in spec.params else entry


def validate(entry: Entry, spec: Spec) -> None:
    """Raise Invalid unless the entry, which has its game's shape, is a sound round for this spec."""
    if entry["round"] != spec.round:
        raise Invalid("number", f"the entry says that it is round {entry['round']}")
    if (stated := entry.get("date")) != (wanted := spec.params.get("date")):
        raise Invalid("date", f"the entry has {stated or 'no date'}, and the recipe gives it {wanted or 'none'}")
    game_named(spec.game).validate(entry, spec.undated())


@dataclass(frozen=True)
class Recipe:
    """Its fields are the JSON that a manifest holds, with every default filled in: `Recipe(**manifest["recipe"])`."""

    game: str
    generator: int
    seed: int
    pack_size: int
    stages: list[Json]
    wave: Json
    reroll: dict[str, int]
    name: str | None = None
    calendar: dict[str, str] | None = None
    boards: dict[str, str] = field(default_factory=dict)  # By round: the rows, with spaces between.
    board_keys: dict[str, Json] = field(default_factory=dict)  # By round: what a given board's rows do not tell.

    def to_json(self) -> Json:
        return {key: value for key, value in asdict(self).items() if value or key not in _OPTIONAL}

    @property
    def last_round(self) -> int:
        return dates.last_round(self.calendar["start"]) if self.calendar else LAST_ROUND

    def newest_generator(self) -> int:
        """The highest version that any round uses."""
        return max(int(keys.get("generator", self.generator)) for keys in (*self.stages, *self.board_keys.values()))

    def date_of(self, number: int) -> str | None:
        return dates.date_of(self.calendar["start"], number).isoformat() if self.calendar else None

    def is_given(self, number: int) -> bool:
        return str(number) in self.boards

    def stage(self, number: int) -> Json:
        """The stage's keys, as they stand on this round's day of the week."""
        stage = self.stages[bisect_right(self.stages, number, key=itemgetter("from")) - 1]
        if not self.calendar or "weekdays" not in stage:
            return stage
        weekday = dates.WEEKDAYS[dates.date_of(self.calendar["start"], number).weekday()]
        keys: Json = stage["weekdays"].get(weekday, {})
        return stage | keys

    def spec(self, number: int) -> Spec:
        if type(number) is not int or not 1 <= number <= self.last_round:
            raise BadInput(f"There is no round {number!r}: rounds are whole numbers from 1 to {self.last_round:,}.")
        stage = self.stage(number) | self.board_keys.get(str(number), {})
        version = stage.get("generator", self.generator)
        params = self._params(number, stage, version)
        if self.calendar:
            params["date"] = self.date_of(number)
        reroll = 0 if self.is_given(number) else self.reroll.get(str(number), 0)
        return Spec(self.game, version, self.seed, number, params, reroll)

    def make(self, number: int) -> Entry:
        return make(self.spec(number), Funnel())

    def _params(self, number: int, stage: Json, version: int) -> Params:
        game = game_named(self.game)
        if self.is_given(number):
            return {"board": self.boards[str(number)], **game.rules(stage), **self.board_keys.get(str(number), {})}
        shape, since = self.wave["shape"], number - self.wave["from"]
        slot = Slot(self.seed, number, shape[since % len(shape)] if since >= 0 else 0, max(shape))
        return game.params(stage | {"generator": version} if game.generators else stage, slot)
