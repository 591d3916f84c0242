"""What making rounds cost: time by stage, repairs, and rejections by reason."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Funnel:
    """A game writes to it and never reads it. Stages and reasons become metric labels, so each is a fixed word."""

    def __init__(self, clock: Callable[[], float] = float) -> None:
        self.clock = clock  # Games have no clock of their own; the default always says 0.
        self.seconds: dict[str, float] = defaultdict(float)
        self.rejections: Counter[str] = Counter()
        self.repairs = 0

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Time a stage. Stages do not nest."""
        start = self.clock()
        try:
            yield
        finally:
            self.seconds[name] += self.clock() - start

    def repaired(self, times: int = 1) -> None:
        self.repairs += times

    def rejected(self, reason: str, times: int = 1) -> None:
        self.rejections[reason] += times
