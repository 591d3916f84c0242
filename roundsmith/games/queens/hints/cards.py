"""Tells a step as cards: a sentence or two each, and the cells to show with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from roundsmith.games.game import Json, Language
from roundsmith.games.messages import Message, Value
from roundsmith.games.queens.board import Step, Technique
from roundsmith.games.queens.hints.names import Names
from roundsmith.games.queens.proof import Proof
from roundsmith.games.regions.cells import Cell, Cells, Unit, each, lines_first, pairs_of

CHAIN_CARDS = 2  # For the forced tigers, between the card that supposes and the card that concludes.


@dataclass(frozen=True)
class Card:
    text: str
    units: tuple[Unit, ...] = ()  # Those that the text names.
    focus: Cells = 0
    assumed: tuple[Cell, ...] = ()
    blocked: Cells = 0
    place: Cells = 0
    cross: Cells = 0


def _joined(cards: Sequence[Card]) -> Card:
    whole = cards[0]
    for card in cards[1:]:
        text, units = f"{whole.text} {card.text}", whole.units + card.units
        whole = Card(text, units, whole.focus | card.focus, card.assumed, whole.blocked | card.blocked)
    return whole


class CardWriter:
    """Tells steps from the position that the proof checker holds, so a card shows only what was checked."""

    def __init__(self, proof: Proof, language: Language) -> None:
        self.proof, self.names = proof, Names(proof.size, language)

    def cards(self, step: Step) -> list[Json]:
        *leading, last = self._tell(step)
        return [self._json(card) for card in (*leading, replace(last, place=step.place, cross=step.cross))]

    def notice(self, key: str, units: tuple[Unit, ...] = ()) -> list[Json]:
        return [self._json(Card(self.names.say(key, units=self.names.units(units)), units))]

    def _tell(self, step: Step) -> list[Card]:
        match step.technique:
            case Technique.WRONG_TIGER:
                return [self._wrong_tiger(step)]
            case Technique.WRONG_CROSS:
                return [self._wrong_cross(step)]
            case Technique.BLOCKED:
                return [self._blocked(step)]
            case Technique.REVEAL:
                return [Card(self._say("reveal", step), focus=step.place)]
            case Technique.LAST_IN_REGION | Technique.LAST_IN_LINE:
                return [Card(self._say("last", step), step.units, step.place)]
            case Technique.SHAPE | Technique.EXCLUSION:
                return self._empties_at_once(step)
            case Technique.CHAIN:
                return self._chain(step)
            case Technique.WHAT_IF:
                return list(self._what_if(step, self.proof.possible, ()))
            case _:
                return self._confined(step)

    def _say(self, key: str, step: Step, **values: Value) -> str:
        names = self.names
        named: dict[str, Value] = {
            "cells": names.cells(step.place | step.cross | step.clear),
            "target": names.target(step.cross),
            "units": names.units(step.units),
            "within": names.units(step.within),
            "count": len(step.units),
        }
        return names.say(key, **named, **values)

    def _room(self, step: Step) -> Cells:
        return self.proof.possible & self.proof.union(step.units)

    def _wrong_tiger(self, step: Step) -> Card:
        tiger = each(step.clear)[0]
        rivals = each(self.proof.tigers & self.proof.blocks(tiger))
        if not rivals:
            return Card(self._say("wrong-tiger", step), focus=step.clear)
        rival = 1 << rivals[0]
        text = self._say("wrong-tiger.clash", step, other=self.names.cells(rival), ways=self._ways(tiger, rival))
        return Card(text, focus=step.clear | rival)

    def _wrong_cross(self, step: Step) -> Card:
        for unit in lines_first(self.proof.size):
            if (cells := self.proof.units[unit]) & step.clear and not cells & self.proof.possible:
                return Card(self._say("wrong-cross.empty", step._replace(units=(unit,))), (unit,), step.clear)
        return Card(self._say("wrong-cross", step), focus=step.clear)

    def _blocked(self, step: Step) -> Card:
        """Shows as few tigers as it can: after a placing hint, that is the new one."""
        tigers, unexplained = 0, step.cross
        while unexplained:
            tiger = max(each(self.proof.tigers), key=lambda cell: (self.proof.blocks(cell) & unexplained).bit_count())
            tigers |= 1 << tiger
            unexplained &= ~self.proof.blocks(tiger)
        return Card(f"{self._say('blocked', step)} {self._say('cross', step)}", focus=tigers)

    def _confined(self, step: Step) -> list[Card]:
        seen = Card(self._say("confined", step), step.units + step.within, self._room(step))
        reason = self._say("confined.one" if len(step.units) == 1 else "confined.many", step)
        return [seen, replace(seen, text=f"{reason} {self._say('cross', step)}")]

    def _empties_at_once(self, step: Step) -> list[Card]:
        tiger, room = each(step.cross)[0], self._room(step)
        supposed = self._say("suppose", step._replace(cross=1 << tiger))
        question = Card(f"{self._say('look', step)} {supposed}", step.units, room, (tiger,))
        reason = self._say(step.technique, step, ways=self._ways(tiger, room))
        return [question, replace(question, text=f"{reason} {self._verdict(step)}", blocked=room)]

    def _verdict(self, step: Step) -> str:
        """Where several cells fail alike, the cards tell of the first."""
        return self._say("cross" if step.cross.bit_count() == 1 else "cross.alike", step)

    def _ways(self, tiger: Cell, cells: Cells) -> list[Message]:
        """The rules by which the tiger blocks the cells."""
        proof = self.proof
        reaches = {
            "same-row": proof.row_of(tiger),
            "same-column": proof.column_of(tiger),
            "touching": proof.around[tiger],
            "same-region": proof.region_of(tiger),
        }
        ways = []
        for way, reach in reaches.items():
            if cells & reach:
                ways.append(way)
                cells &= ~reach
        return self.names.ways(ways)

    def _chain(self, step: Step) -> list[Card]:
        question, *forced, verdict = self._what_if(step, self.proof.possible, ())
        share = max(-(-len(forced) // CHAIN_CARDS), 1)
        return [question, *(_joined(forced[at : at + share]) for at in range(0, len(forced), share)), verdict]

    def _what_if(self, step: Step, possible: Cells, earlier: tuple[Cell, ...]) -> Iterator[Card]:
        tiger, number = each(step.cross)[0], len(earlier) + 1
        assumed, blocked = (*earlier, tiger), possible & self.proof.blocks(tiger)
        text = self._say("suppose.further" if earlier else "suppose", step._replace(cross=1 << tiger), number=number)
        yield Card(text, (), 1 << tiger, assumed, blocked)
        possible &= ~blocked
        for inner in step.then:
            assumed += tuple(each(inner.place))
            if inner.technique in (Technique.CHAIN, Technique.WHAT_IF):
                yield from self._what_if(inner, possible, assumed)
            else:
                yield self._consequence(inner, possible, assumed)
            possible = self.proof.after(inner, possible)
        reason = self._say("empty", step, number=number)
        verdict = self._say("empty.further", step) if earlier else self._verdict(step)
        yield Card(f"{reason} {verdict}", step.units, self._room(step), assumed, self._room(step))

    def _consequence(self, step: Step, possible: Cells, assumed: tuple[Cell, ...]) -> Card:
        key = "last" if step.place else "confined" if step.within else step.technique
        room = self._room(step)
        text = self._say(f"then.{key}", step, number=len(assumed))
        return Card(text, step.units + step.within, room & possible, assumed, room & ~possible | step.cross)

    def _json(self, card: Card) -> Json:
        size = self.proof.size
        marked = card.blocked | card.place | card.cross | sum(1 << cell for cell in card.assumed)
        regions = sorted({unit for unit in card.units if unit < size})
        return {
            "text": card.text,
            "lit": pairs_of(self.proof.union(card.units) | card.focus | marked, size),
            "focus": pairs_of(card.focus, size),
            "assumed": [list(divmod(cell, size)) for cell in card.assumed],
            "blocked": pairs_of(card.blocked, size),
            "place": pairs_of(card.place, size),
            "cross": pairs_of(card.cross, size),
            "regions": [self._badge(unit, marked | self.proof.tigers) for unit in regions],
        }

    def _badge(self, region: Unit, taken: Cells) -> Json:
        """Where to write the region's letter, for a player who sees only colours."""
        size, cells = self.proof.size, self.proof.units[region]
        return {"letter": ascii_uppercase[region % size], "cell": pairs_of(cells & ~taken or cells, size)[0]}
