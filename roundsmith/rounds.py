"""Sets of round numbers, held as spans so that a million cost no more than one."""

import re
import shlex
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, islice
from operator import attrgetter

from roundsmith.errors import BadInput
from roundsmith.games.calendar import round_on
from roundsmith.games.recipe import LAST_ROUND, Recipe

MOST_ROUNDS = 1_000_000
_SPAN = re.compile(r"([0-9]{1,18})(?:-([0-9]{1,18}))?")
# 1-2,500 is far more often 2,500 rounds than rounds 1, 2 and 500.
_THOUSANDS = re.compile(r"[0-9][, ]0[0-9]{2}\b|\b([0-9]+)-\1,[0-9]{3}\b|-[0-9]{1,2},[0-9]00\b(?!-)")
_EXAMPLE = "Write rounds as 7, 1-300 or '1-50, 120-130, 200', with no thousands separators."


class Rounds:
    def __init__(self, spans: Iterable[range] = ()) -> None:
        self.spans: list[range] = []
        for span in sorted(filter(None, spans), key=attrgetter("start")):
            if self.spans and span.start <= self.spans[-1].stop:
                self.spans[-1] = range(self.spans[-1].start, max(span.stop, self.spans[-1].stop))
            else:
                self.spans.append(span)

    @classmethod
    def of(cls, numbers: Iterable[int]) -> "Rounds":
        spans: list[range] = []
        for number in numbers:
            start = spans.pop().start if spans and spans[-1].stop == number else number
            spans.append(range(start, number + 1))
        return cls(spans)

    @classmethod
    def stored(cls, text: str) -> "Rounds":
        """The inverse of `str`."""
        return cls(map(_span, filter(None, text.split(","))))

    @classmethod
    def parse(cls, text: str) -> "Rounds":
        """Rounds as a user types them."""
        parts = re.sub(r" ?(?:[-–—~]|\.\.) ?", "-", " ".join(text.split())).replace(";", ",").replace(",", " ").split()
        if not parts:
            raise BadInput(f"Cannot read the rounds {text!r:.60}. {_EXAMPLE}")
        if _THOUSANDS.search(text):
            separate = f"For separate rounds, write {', '.join(parts)!r:.200}. " * (not re.search(r"\b0", text))
            raise BadInput(f"Cannot read the rounds {text!r:.60}, which may hold thousands. {separate}{_EXAMPLE}")
        return cls(map(_span, parts))._within_limit()

    @classmethod
    def on(cls, text: str, recipe: Recipe) -> "Rounds":
        """The rounds of dates as a user types them."""
        if not recipe.calendar:
            raise BadInput("The recipe has no [calendar], so its rounds have no dates. Give their numbers instead.")
        parts = re.sub(r" ?(?:[–—~]|\.\.\.?| to | - ) ?", "..", text.strip()).replace(",", " ").split() or [""]
        return cls(_days(part, recipe.calendar["start"]) for part in parts)._within_limit()

    def _within_limit(self) -> "Rounds":
        if len(self) > MOST_ROUNDS:
            raise BadInput(f"{len(self):,} rounds are more than the limit of {MOST_ROUNDS:,} a run. Split the range.")
        return self

    def batches(self, size: int) -> Iterator[list[int]]:
        numbers = iter(self)
        while batch := list(islice(numbers, size)):
            yield batch

    def brief(self) -> str:
        """For a message: at most eight spans."""
        return self.typed() if len(self.spans) <= 8 else f"{Rounds(self.spans[:8])},... ({len(self):,} rounds)"

    def typed(self) -> str:
        """In a form that `parse` takes."""
        return str(self).replace(",", ", ") if _THOUSANDS.search(str(self)) else str(self)

    def argument(self) -> str:
        """As one word for a shell."""
        return shlex.quote(self.typed())

    def __or__(self, other: "Rounds") -> "Rounds":
        return Rounds(self.spans + other.spans)

    def __contains__(self, number: int) -> bool:
        index = bisect_right(self.spans, number, key=attrgetter("start"))
        return index > 0 and number < self.spans[index - 1].stop

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.spans)

    def __len__(self) -> int:
        return sum(map(len, self.spans))

    def __str__(self) -> str:
        return ",".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in self.spans)


def _span(part: str) -> range:
    if not (match := _SPAN.fullmatch(part)):
        raise BadInput(f"Cannot read the rounds {part!r:.60}. {_EXAMPLE}")
    first, last = int(match[1]), int(match[2] or match[1])
    if last < first:
        raise BadInput(f"The rounds {part} run backward. Did you mean {last}-{first}? {_EXAMPLE}")
    if first < 1 or last > LAST_ROUND:
        raise BadInput(f"The rounds {part} are out of range: rounds count from 1 to {LAST_ROUND:,}.")
    return range(first, last + 1)


def _days(part: str, start: str) -> range:
    first, _, last = part.partition("..")
    try:
        one, other = (round_on(start, date.fromisoformat(day)) for day in (first, last if ".." in part else first))
    except ValueError:
        raise BadInput(f"Cannot read the dates {part!r:.60}. Write 2027-01-04, or 2027-01-01..2027-12-31.") from None
    if other < one:
        raise BadInput(f"The dates {part} run backward. Did you mean {last}..{first}?")
    if other < 1:
        raise BadInput(f"There is no round on {part}: the calendar starts on {start}.")
    return range(max(one, 1), other + 1)  # A year's dates may begin before the calendar does.
