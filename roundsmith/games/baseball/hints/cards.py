"""A step of a deduce round, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.solving.counts import Count
from roundsmith.games.baseball.solving.notes import (
    ABSENT,
    EVERY_DIGIT,
    Cells,
    Notes,
    absent,
    confine,
    crowd_out,
    digits_of,
    listed,
    pairs,
    placed,
    rest_of_lanes,
    settle,
    within,
)
from roundsmith.games.baseball.solving.steps import OneCount, Step, TwoClues, WhatIf
from roundsmith.games.game import Json
from roundsmith.games.messages import Speaker, Value


def card(sentences: Sequence[str], *counts: Count) -> Json:
    return {"text": " ".join(sentences), "rows": sorted({count.row for count in counts if count.row is not None})}


@dataclass(frozen=True)
class CardWriter:
    clues: Sequence[Row]
    say: Speaker

    def cards(self, step: Step) -> list[Json]:
        match step.reason:
            case OneCount(count):
                return [card(self.forced(count, step.before), count)]
            case TwoClues() as reason:
                return self.compared(reason, step.before)
            case reason:
                return self.refuted(reason, step.before)

    def forced(self, count: Count, notes: Notes) -> list[str]:
        missing, undecided = count.missing(notes)
        right, wrong = (undecided, 0) if missing else (0, undecided)
        after = confine(notes, right) & ~wrong
        if count.kind == "place":
            return [*self.claims("last-digit", right), *self.follow_ons(after, after)]
        if missing:
            evidence = [self.say("needed", digits=listed(digits_of(notes & count.cells)))]
        else:
            evidence = [self.say("full", digits=listed(within(notes, count.cells)))] if count.total else []
        if count.kind == "balls":
            digits = listed(digits_of(undecided))
            key = "elsewhere" if missing else "here-or-nowhere"
            verdict = [self.say(key, digits=digits), *self.follow_ons(notes, after)]
        else:
            verdict = self.concluded(count.kind == "strikes", right, wrong, notes)
        return [self.stated(count), *evidence, *verdict]

    def compared(self, reason: TwoClues, notes: Notes) -> list[Json]:
        by_place = reason.more.kind == "strikes"
        cells, other_cells = (count.missing(notes)[1] for count in reason)
        own, rest = cells & ~other_cells, other_cells & ~cells
        if own:
            link = self.say("surplus", surplus=digits_of(own).bit_count(), items=self.items(own, by_place))
        else:
            link = self.say("subset")
        groups = [card([self.stated(count), self.remainder(count, notes)], count) for count in reason]
        return [*groups, card([link, *self.concluded(by_place, own, rest, notes)], *reason)]

    def refuted(self, reason: WhatIf, before: Notes) -> list[Json]:
        assumed, chain, broken = reason
        # Either the assumption or its opposite is plain: "in the code", or "at this place".
        denies = bool(assumed & EVERY_DIGIT * ABSENT)
        claim = rest_of_lanes(assumed) if denies else assumed
        (place, digit), by_place = pairs(claim)[0], claim.bit_count() == 1
        key = ("suppose-in", "suppose-out", "suppose-at", "suppose-not-at")[2 * by_place + denies]
        notes = confine(before, assumed)
        said = notes if by_place != denies else before
        cards = [card([self.say(key, digit=digit, place=self.place(place)), *self.follow_ons(said, notes)])]
        notes = settle(notes)
        for count in chain:
            cards.append(card(self.forced(count, notes), count))
            notes = count.apply(notes) or notes
        verdict = self.concluded(by_place, *((claim, 0) if denies else (0, claim)), before)
        return [*cards, card([self.stated(broken), self.broken(broken, notes), *verdict], broken)]

    def stated(self, count: Count) -> str:
        if count.row is None:
            return self.say(count.kind, place=self.place(pairs(count.cells)[0][0]))
        guess, score = self.clues[count.row]
        row = self.say("clue", guess=guess, score=str(score))
        key = count.kind if count.total else f"{count.kind}-0"
        return self.say(key, row=row, total=count.total, hits=len(PLACES) - count.total)

    def remainder(self, count: Count, notes: Notes) -> str:
        missing, cells = count.missing(notes)
        items, known = self.items(cells, count.kind == "strikes"), listed(within(notes, count.cells))
        if known:
            return self.say("still-missing", digits=known, missing=missing, items=items)
        return self.say("missing", missing=missing, items=items)

    def broken(self, count: Count, notes: Notes) -> str:
        sure, possible = listed(within(notes, count.cells)), listed(digits_of(notes & count.cells))
        if len(sure) > count.total:
            return self.say("too-many", digits=sure, found=len(sure))
        return self.say("too-few", digits=possible) if possible else self.say("none-left")

    def concluded(self, by_place: bool, right: Cells, wrong: Cells, notes: Notes) -> list[str]:
        """That the digits of `right` are in those cells and those of `wrong` are not, and what comes of it."""
        after = confine(notes, right) & ~wrong
        if by_place:
            yes, no = self.claims("at", right), self.claims("not-at", wrong)
            key = "placed-and-crossed" if yes and no else "placed" if yes else "crossed"
            return [self.say(key, claims=yes or no, others=no), *self.follow_ons(confine(notes, right), after)]
        present, missing = listed(digits_of(right)), listed(digits_of(wrong))
        key = "in-and-out" if present and missing else "in" if present else "out"
        return [self.say(key, digits=present or missing, others=missing), *self.follow_ons(notes & ~wrong, after)]

    def follow_ons(self, said: Notes, notes: Notes) -> list[str]:
        """Digits that the notes leave with one place or none, beyond what is said, in the order that they fall."""
        sentences = self.left_with(pairs(placed(notes) & ~placed(said)), listed(absent(notes) & ~absent(said)))
        crowded = crowd_out(notes)
        return sentences if crowded == notes else [*sentences, *self.follow_ons(notes, crowded)]

    def left_with(self, one_place: list[list[int]], no_place: list[int]) -> list[str]:
        sentences = [self.say("last-place", digit=digit, place=self.place(place)) for place, digit in one_place]
        return [*sentences, self.say("no-place", digits=no_place)] if no_place else sentences

    def items(self, cells: Cells, by_place: bool) -> Value:
        return self.claims("cell", cells) if by_place else listed(digits_of(cells))

    def claims(self, key: str, cells: Cells) -> list[str]:
        return [self.say(key, digit=digit, place=self.place(place)) for place, digit in pairs(cells)]

    def place(self, place: int) -> str:
        return self.say(f"place-{place}")
