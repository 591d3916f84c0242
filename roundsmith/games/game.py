"""The interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from roundsmith.errors import BadInput
from roundsmith.games.funnel import Funnel
from roundsmith.games.generator import Band, Generator
from roundsmith.games.messages import Language as Language
from roundsmith.games.spec import Entry as Entry
from roundsmith.games.spec import Params, Slot, Spec

Json = dict[str, Any]
Hint = Json  # `technique`, `cards` (each with `text`) and the game's own keys.
Progress = Callable[[str, int, int], None]  # Is told what is being done, how much of it is done, and of how much.
LABELS = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Measures:
    """What is stored beside a round, to browse and chart by."""

    label: str
    difficulty: int  # On the game's `scale`.
    size: int | None = None
    tier: int | None = None
    seconds: int | None = None  # Only where the entry states them.


@dataclass(frozen=True)
class View:
    """What to draw besides the round itself."""

    answers: bool = False
    step: int | None = None  # An index into the round's trail: draw the play so far, and that hint.
    card: int = 0
    language: Language = "en"


@dataclass(frozen=True)
class Question:
    """What `roundsmith hint` was asked."""

    text: str  # The file.
    marks: str | None = None  # A file of the player's marks.
    every_step: bool = False
    language: Language = "en"
    stars: int | None = None  # In each unit, whatever the file says.
    progress: Progress | None = None


@dataclass(frozen=True)
class Answer:
    """One result, for programs and for people."""

    data: Json
    text: str


class Game(ABC):
    """A game's package also holds `models.py`, with its pydantic `Round`, and `pack.schema.json`.

    Making rounds, drawing them and hinting must work with the standard library alone, so that they run in a browser.
    """

    name: str
    title: str
    # By version, from 1. A game with one version may instead override the methods that hand on to these, and keep
    # its `Stage` beside its `Round`.
    generators: Mapping[int, Generator] = MappingProxyType({})
    scale: str = "deductions"  # What Measures.difficulty counts.
    higher_is_harder: bool = True
    board_keys: tuple[str, ...] = ()  # Those keys of an entry that its board does not tell, which `pin` must keep.

    @property
    def generator(self) -> int:
        """The newest version."""
        return max(self.generators, default=1)

    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        """They name their generator, as a stage does, unless it is the first."""
        version = stage.get("generator", 1)
        params = self.generators[version].params(stage, slot)
        return params if version == 1 else params | {"generator": version}

    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        return self.generators[spec.generator].make(spec, funnel)

    def validate(self, entry: Entry, spec: Spec) -> None:
        self.generators[spec.generator].validate(entry, spec)

    def band(self, params: Params) -> Band | None:
        return generator.band(params) if (generator := self._generator_of(params)) else None

    def seconds_band(self, params: Params) -> Band | None:
        return generator.seconds_band(params) if (generator := self._generator_of(params)) else None

    def can_reroll(self, params: Params) -> bool:
        return not self.generators or self.why_no_reroll(params) is None

    def why_no_reroll(self, params: Params) -> str | None:
        if generator := self._generator_of(params):
            return generator.why_no_reroll(params)
        if self.generators:
            return "The recipe gives its board: remove its lines from [boards] and [board_keys] first."
        return None if self.can_reroll(params) else "Rounds of this kind cannot be drawn again."

    def _generator_of(self, params: Params) -> Generator | None:
        """None for a board that the recipe gives."""
        return None if "board" in params else self.generators.get(params.get("generator", 1))

    @abstractmethod
    def measures(self, entry: Entry) -> Measures: ...

    @abstractmethod
    def identity(self, entry: Entry) -> str | None:
        """The same text for rounds that a player would call the same; None where a repeat is no fault."""

    @abstractmethod
    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        """The hints that finish the round from its start."""

    @abstractmethod
    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        """The next hint for a player, whose play so far is in the game's own form."""

    @abstractmethod
    def sketch(self, entry: Entry, view: View) -> str:
        """The round for a terminal. It may hold ANSI colours, and must be readable without them."""

    @abstractmethod
    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        """SVG documents, by a short name for each."""

    def seconds(self, entry: Entry) -> int | None:
        """How long a practised player is predicted to take, if the game has a model of that."""
        return None

    def art(self, entry: Entry) -> object:
        """What the game's page in the player draws with, beyond the entry. It must be fit for JSON."""
        return None

    def kit_data(self, entry: Entry) -> Json | None:
        """What the app kit needs beyond the entry, if anything."""
        return None

    def rules(self, stage: Mapping[str, Any]) -> Params:
        """Those keys of a stage that hold for a given board too."""
        return {}

    def read_board(self, text: str, keys: Mapping[str, Any]) -> tuple[str, Json]:
        """A line of [boards] in its one written form, and the `board_keys` that it states. `keys` are its stage's."""
        raise BadInput(f"{self.title} rounds cannot be given in a recipe.")

    def write_board(self, entry: Entry) -> tuple[str, Json]:
        """The round as `read_board` gives it."""
        raise BadInput(f"{self.title} rounds cannot be given in a recipe.")

    def link(self, entry: Entry) -> str:
        """An address where the round can be played."""
        raise BadInput(f"{self.title} rounds have no address to link to.")

    def recognises(self, text: str) -> bool:
        """Whether a file given to `hint` is plainly this game's."""
        return False

    def explain(self, question: Question) -> Iterator[Answer]:
        """Hints for puzzles that people wrote down themselves."""
        raise BadInput(f"{self.title} has no written form to give hints for.")
