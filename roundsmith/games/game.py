"""The interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from roundsmith.errors import BadInput
from roundsmith.games.funnel import Funnel
from roundsmith.games.spec import Params, Slot, Spec

Json = dict[str, Any]
Entry = Json  # What a pack holds for one round: `round`, `label` and the game's own keys.
Hint = Json  # `technique`, `cards` (each with `text`) and the game's own keys.
Language = Literal["en", "ko"]
LABELS = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Measures:
    """What is stored beside a round, to browse and chart by."""

    label: str
    difficulty: int  # On the game's `scale`.
    size: int | None = None
    tier: int | None = None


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


@dataclass(frozen=True)
class Answer:
    """One result, for programs and for people."""

    data: Json
    text: str


class Game(ABC):
    """A game's package also holds `models.py`, with its pydantic `Stage` and `Round`, and `pack.schema.json`.

    Making rounds, drawing them and hinting must work with the standard library alone, so that they run in a browser.
    """

    name: str
    title: str
    generator: int = 1  # The newest version. Every earlier one must go on making the same rounds.
    scale: str = "deductions"  # What Measures.difficulty counts.
    higher_is_harder: bool = True

    @abstractmethod
    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        """This round's own parameters, from its checked stage. They are hashed, so hold only what shapes it."""

    @abstractmethod
    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        """Make the round, in a bounded number of steps, or raise Unreachable."""

    @abstractmethod
    def validate(self, entry: Entry, spec: Spec) -> None:
        """Play the round by hints alone and check all that it states, or raise Invalid. It already fits `Round`."""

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

    def band(self, params: Params) -> tuple[int, int] | None:
        """The lowest and highest difficulty that the round may measure, if it is steered."""
        return None

    def can_reroll(self, params: Params) -> bool:
        return True

    def art(self, entry: Entry) -> object:
        """What the game's page in the player draws with, beyond the entry. It must be fit for JSON."""
        return None

    def link(self, entry: Entry) -> str:
        """An address where the round can be played."""
        raise BadInput(f"{self.title} rounds have no address to link to.")

    def recognises(self, text: str) -> bool:
        """Whether a file given to `hint` is plainly this game's."""
        return False

    def explain(self, question: Question) -> Iterator[Answer]:
        """Hints for puzzles that people wrote down themselves."""
        raise BadInput(f"{self.title} has no written form to give hints for.")
