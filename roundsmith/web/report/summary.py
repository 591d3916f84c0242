"""What a report says of its rounds: each one's measures, the difficulty curve, and the use of techniques."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from roundsmith.games import game_named
from roundsmith.games.game import LABELS, Entry
from roundsmith.games.recipe import Recipe
from roundsmith.web.parts.charts import Plot, Point, Tick, levels_up_to, round_step

MOST_POINTS = 4000
KEY_LENGTH = 12


class Measured(NamedTuple):
    round: int
    key: str  # Changes when the round does, so that a rejection holds for this board alone.
    label: str
    difficulty: int
    size: int | None
    tier: int | None
    band: tuple[int, int] | None
    can_reroll: bool

    @property
    def off_target(self) -> bool:
        return self.band is not None and not self.band[0] <= self.difficulty <= self.band[1]


@dataclass
class Summary:
    recipe: Recipe
    rounds: list[Measured] = field(default_factory=list)
    hints: Counter[str] = field(default_factory=Counter)  # By technique.
    using: Counter[str] = field(default_factory=Counter)  # Rounds, by technique.

    def add(self, entry: Entry, techniques: Sequence[str]) -> None:
        game, spec = game_named(self.recipe.game), self.recipe.spec(entry["round"])
        found = game.measures(entry)
        measures = (found.label, found.difficulty, found.size, found.tier)
        aims = (game.band(spec.params), game.can_reroll(spec.params))
        self.rounds.append(Measured(spec.round, spec.key[:KEY_LENGTH], *measures, *aims))
        self.hints.update(techniques)
        self.using.update(sorted(set(techniques)))

    @property
    def steered(self) -> int:
        return sum(one.band is not None for one in self.rounds)

    @property
    def off_target(self) -> list[int]:
        return [one.round for one in self.rounds if one.off_target]

    def counts_by(self, measure: str) -> dict[str | int, int]:
        """How many rounds have each label, size or tier, from the lowest up."""
        counts = Counter(getattr(one, measure) for one in self.rounds)
        values = LABELS if measure == "label" else sorted(counts.keys() - {None})
        return {value: counts[value] for value in values if counts[value]}

    def stages(self) -> list[list[Measured]]:
        return [list(group) for _, group in groupby(self.rounds, lambda one: self.recipe.stage(one.round)["from"])]


def curve(rounds: Sequence[Measured]) -> Plot:
    """A slot for each round. Past MOST_POINTS, neighbours share one: their mean, over all of their bands."""
    share = -(-len(rounds) // MOST_POINTS)
    slots = [rounds[start : start + share] for start in range(0, len(rounds), share)]
    highest = max(max(one.difficulty, *(one.band or (0,))) for one in rounds)
    plot = Plot(len(slots), levels_up_to(highest, least_step=1), _ticks(rounds, share))
    bands = [(at, [edge for one in slot for edge in one.band or ()]) for at, slot in enumerate(slots)]
    plot.columns("band", ((at, min(edges), max(edges)) for at, edges in bands if edges))
    plot.dots("unsteered", _means(slots, steered=False))
    plot.line("measured", _means(slots, steered=True))
    plot.dots("points", _means(slots, steered=True))
    plot.dots("missed", ((at // share, one.difficulty) for at, one in enumerate(rounds) if one.off_target))
    return plot


def _means(slots: Sequence[Sequence[Measured]], steered: bool) -> list[Point]:
    values = ([one.difficulty for one in slot if (one.band is not None) == steered] for slot in slots)
    return [(at, fmean(found)) for at, found in enumerate(values) if found]


def _ticks(rounds: Sequence[Measured], share: int) -> list[Tick]:
    """They are spaced by place, not by number, since the rounds may have gaps."""
    coarse = int(round_step(max(1, len(rounds) / 6)))
    fine = min(coarse, int(round_step(10 * share)))
    return [
        Tick((place - 0.5) / share, f"{one.round:,}", fine=place % coarse > 0)
        for place, one in enumerate(rounds, 1)
        if place % coarse == 0 or place % fine == 0
    ]
