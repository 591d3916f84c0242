"""A step of a deduce round, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.counts import Count
from roundsmith.games.baseball.messages import Value, say
from roundsmith.games.baseball.notes import (
    WHOLE_LANE,
    Cells,
    Notes,
    absent,
    confine,
    digits_of,
    listed,
    pairs,
    placed,
    settle,
    within,
)
from roundsmith.games.baseball.steps import OneCount, Step, TwoClues, WhatIf
from roundsmith.games.game import Json, Language

BY_PLACE = ("place", "strikes")  # The kinds of count in which a digit has one cell.


def card(sentences: Sequence[str], *counts: Count) -> Json:
    return {"text": " ".join(sentences), "rows": sorted({count.row for count in counts if count.row is not None})}


@dataclass(frozen=True)
class Teller:
    clues: Sequence[Row]
    language: Language

    def cards(self, step: Step) -> list[Json]:
        match step.reason:
            case OneCount(count):
                return [card(self.forced(count, step.before, step.after), count)]
            case TwoClues() as reason:
                return self.compared(reason, step.before, step.after)
            case reason:
                return self.refuted(reason, step.before, step.after)

    def forced(self, count: Count, before: Notes, after: Notes) -> list[str]:
        owed, undecided = count.owed(before)
        if owed:
            evidence = [self.say("needed", digits=listed(digits_of(before & count.cells)))]
            cells = (undecided, 0)
        else:
            evidence = [self.say("full", digits=listed(within(before, count.cells)))] if count.total else []
            cells = (0, undecided)
        if count.kind == "balls":
            digits = listed(digits_of(undecided))
            key, them = "elsewhere" if owed else "here-or-nowhere", "them" if digits[1:] else "it"
            verdict = [self.say(key, digits=digits, them=them), *self.follow_ons(before, after)]
        else:
            verdict = self.concluded(count.kind in BY_PLACE, *cells, before, after)
        return [self.stated(count), *evidence, *verdict]

    def compared(self, reason: TwoClues, before: Notes, after: Notes) -> list[Json]:
        by_place = reason.more.kind in BY_PLACE
        cells, other_cells = (count.owed(before)[1] for count in reason)
        own, rest = cells & ~other_cells, other_cells & ~cells
        if own:
            link = self.say("surplus", surplus=digits_of(own).bit_count(), items=self.items(own, by_place))
        else:
            link = self.say("subset")
        groups = [card([self.stated(count), self.owed(count, before)], count) for count in reason]
        return [*groups, card([link, *self.concluded(by_place, own, rest, before, after)], *reason)]

    def refuted(self, reason: WhatIf, before: Notes, after: Notes) -> list[Json]:
        assumed, chain, broken = reason
        (digit,), places = listed(digits_of(assumed)), pairs(assumed)
        if len(places) == 1:
            opening = self.say("suppose-at", digit=digit, place=self.place(places[0][0]))
        else:
            opening = self.say("suppose-in" if places else "suppose-out", digit=digit)
        notes = settle(confine(before, assumed))
        said = confine(before, assumed) if len(places) <= 1 else before
        cards = [card([opening, *self.follow_ons(said, notes)])]
        for count in chain:
            earlier, notes = notes, count.apply(notes) or notes
            cards.append(card(self.forced(count, earlier, notes), count))
        if chain:  # The assumption shares a card with its first step, so that there are at most four.
            cards[:2] = [card([first["text"] for first in cards[:2]], chain[0])]
        cells = (0, assumed) if places else (digits_of(assumed) * WHOLE_LANE & ~assumed, 0)
        verdict = self.concluded(len(places) == 1, *cells, before, after)
        return [*cards, card([self.stated(broken), self.broken(broken, notes), *verdict], broken)]

    def stated(self, count: Count) -> str:
        if count.row is None:
            return self.say(count.kind, place=self.place(pairs(count.cells)[0][0]))
        guess, score = self.clues[count.row]
        row = f"{guess} ({score})" if self.language == "en" else f"{guess}({score})"
        key = count.kind if count.total else f"{count.kind}-0"
        return self.say(key, row=row, total=count.total, hits=len(PLACES) - count.total)

    def owed(self, count: Count, notes: Notes) -> str:
        owed, cells = count.owed(notes)
        items, known = self.items(cells, count.kind in BY_PLACE), listed(within(notes, count.cells))
        if known:
            return self.say("still-owed", digits=known, owed=owed, items=items)
        return self.say("owed", owed=owed, items=items)

    def broken(self, count: Count, notes: Notes) -> str:
        sure, possible = listed(within(notes, count.cells)), listed(digits_of(notes & count.cells))
        if len(sure) > count.total:
            return self.say("too-many", digits=sure, found=len(sure))
        return self.say("too-few", digits=possible) if possible else self.say("none-left")

    def concluded(self, by_place: bool, right: Cells, wrong: Cells, before: Notes, after: Notes) -> list[str]:
        """That the digits of `right` are in those cells and those of `wrong` are not, and what comes of it."""
        if by_place:
            yes, no = self.claims("at", right), self.claims("not-at", wrong)
            key = "placed-and-crossed" if yes and no else "placed" if yes else "crossed"
            verdict = self.say(key, claims=yes or no, others=no or yes)
            return [verdict, *self.follow_ons(confine(before, right), after)]
        present, missing = listed(digits_of(right)), listed(digits_of(wrong))
        key = "in-and-out" if present and missing else "in" if present else "out"
        verdict = self.say(key, digits=present or missing, others=missing or present)
        return [verdict, *self.follow_ons(before & ~wrong, after)]

    def follow_ons(self, before: Notes, after: Notes) -> list[str]:
        """Digits that are left with one place, or with none."""
        return self.left_with(pairs(placed(after) & ~placed(before)), listed(absent(after) & ~absent(before)))

    def left_with(self, one_place: list[list[int]], no_place: list[int]) -> list[str]:
        sentences = [self.say("last-place", digit=digit, place=self.place(place)) for place, digit in one_place]
        return [*sentences, self.say("no-place", digits=no_place)] if no_place else sentences

    def items(self, cells: Cells, by_place: bool) -> Value:
        return self.claims("cell", cells) if by_place else listed(digits_of(cells))

    def claims(self, key: str, cells: Cells) -> list[str]:
        return [self.say(key, digit=digit, place=self.place(place)) for place, digit in pairs(cells)]

    def place(self, place: int) -> str:
        return self.say(f"place-{place}")

    def say(self, key: str, **values: Value) -> str:
        return say(self.language, key, **values)
