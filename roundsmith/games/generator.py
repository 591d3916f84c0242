"""The interface of one version of a game's generator."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from roundsmith.games.funnel import Funnel
from roundsmith.games.spec import Entry, Params, Slot, Spec

Band = tuple[int, int]  # The least and the most that a round may measure.


class Generator(ABC):
    """It owns every default, constant and choice that shapes its rounds, and once released it never changes one.

    The keys that its stages take are the pydantic `Stage` in the `models.py` beside its module.
    """

    @abstractmethod
    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        """This round's own parameters, from its checked stage. They are hashed, so hold only what shapes it."""

    @abstractmethod
    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        """Make the round, in a bounded number of steps, or raise Unreachable."""

    @abstractmethod
    def validate(self, entry: Entry, spec: Spec) -> None:
        """Play the round by hints alone and check all that it states, or raise Invalid. It already fits `Round`."""

    def given(self, rows: Sequence[str], spec: Spec) -> Entry:
        """The round for a board that the recipe gives, which logic is known to finish. Only games of regions ask."""
        raise NotImplementedError

    def band(self, params: Params) -> Band | None:
        """On the game's `scale`, if the round is steered by it."""
        return None

    def seconds_band(self, params: Params) -> Band | None:
        """In a player's seconds, if the round is steered by them."""
        return None

    def why_no_reroll(self, params: Params) -> str | None:
        """A sentence, if drawing the round again would not change it."""
        return None
