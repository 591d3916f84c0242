"""A checked recipe, and the one path from it to a round. recipe_file.py reads and checks them."""

from bisect import bisect_right
from dataclasses import asdict, dataclass
from operator import itemgetter

from roundsmith.errors import BadInput, Unreachable
from roundsmith.games import game_named
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry, Json
from roundsmith.games.spec import Slot, Spec

LAST_ROUND = 1_000_000_000


def make(spec: Spec, funnel: Funnel) -> Entry:
    try:
        return game_named(spec.game).make(spec, funnel)
    except Unreachable as error:
        raise Unreachable(f"round {spec.round}: {error}") from None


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

    def to_json(self) -> Json:
        return asdict(self)

    def newest_generator(self) -> int:
        """The highest version that any stage uses."""
        return max(int(stage.get("generator", self.generator)) for stage in self.stages)

    def stage(self, number: int) -> Json:
        return self.stages[bisect_right(self.stages, number, key=itemgetter("from")) - 1]

    def spec(self, number: int) -> Spec:
        if type(number) is not int or not 1 <= number <= LAST_ROUND:
            raise BadInput(f"There is no round {number!r}: rounds are whole numbers from 1 to {LAST_ROUND:,}.")
        shape, since = self.wave["shape"], number - self.wave["from"]
        slot = Slot(self.seed, number, shape[since % len(shape)] if since >= 0 else 0, max(shape))
        game, stage = game_named(self.game), self.stage(number)
        version = stage.get("generator", self.generator)
        params = game.params(stage | {"generator": version} if game.generators else stage, slot)
        return Spec(self.game, version, self.seed, number, params, self.reroll.get(str(number), 0))

    def make(self, number: int) -> Entry:
        return make(self.spec(number), Funnel())
