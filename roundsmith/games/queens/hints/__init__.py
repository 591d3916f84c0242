"""Hints for any board, from any marks. The proof checker has accepted each deduction before a player sees it."""

from collections.abc import Iterator, Sequence
from copy import copy

from roundsmith.games.game import Hint, Json, Language
from roundsmith.games.messages import Speaker, message, speaker
from roundsmith.games.queens.board import Step, Technique, step_to_json
from roundsmith.games.queens.hints.cards import CardWriter
from roundsmith.games.queens.hints.order import steps_to_teach
from roundsmith.games.queens.proof import Proof
from roundsmith.games.queens.solving.assess import assess_quickly
from roundsmith.games.queens.tiers import CHAIN, WHAT_IF
from roundsmith.games.regions.cards import ENDINGS, Card, Names, card_json
from roundsmith.games.regions.cells import Cells, cells_at, lines_first
from roundsmith.games.regions.kit_data import kit_data
from roundsmith.games.regions.play import next_mistake, read_play

PIECE_KEYS = ("tigers", "queens")


def trail(rows: Sequence[str], language: Language = "en", play: Json | None = None) -> list[Hint]:
    """The hints that finish the board. Where it is not unique, they end with the last step that is forced."""
    say = speaker("queens", language)
    return [_hint(step, proof, say) for step, proof in _steps(rows, *read_play(play or {}, len(rows), PIECE_KEYS))]


def next_hint(rows: Sequence[str], play: Json, language: Language = "en") -> Hint:
    say, marks = speaker("queens", language), read_play(play, len(rows), PIECE_KEYS)
    found = next(_steps(rows, *marks), None)
    return _hint(*found, say) if found else _ending(rows, *marks, say)


def data_for_kit(rows: Sequence[str]) -> Json:
    """The kit finds blocked cells and last cells for itself, so it is given only the trail's other steps."""
    steps = (step for step, _ in _steps(rows, 0, 0) if step.cross and step.technique is not Technique.BLOCKED)
    return kit_data(rows, (step_to_json(step, len(rows)) for step in steps))


def _steps(rows: Sequence[str], tigers: Cells, crosses: Cells) -> Iterator[tuple[Step, Proof]]:
    """Each step, with the position before it."""
    known = assess_quickly(tuple(rows))
    solution = cells_at(enumerate(known.found[0]), known.size) if known.solutions == 1 else 0
    proof = Proof(rows, tigers, crosses)
    while mistake := _mistake(proof, crosses, solution):
        yield mistake, proof
        tigers, crosses = tigers & ~mistake.clear, crosses & ~mistake.clear
        proof = Proof(rows, tigers, crosses)
    top_tier = known.tier or (WHAT_IF if known.may_be_unique else CHAIN)
    for step in steps_to_teach(rows, top_tier, tigers, crosses, solution):
        before = copy(proof)
        if step.technique is Technique.REVEAL:
            proof.take_as_given(step.place)
        else:
            proof.accept(step)
        yield step, before


def _mistake(proof: Proof, crosses: Cells, solution: Cells) -> Step | None:
    tiger, cross = next_mistake(proof.tigers, crosses, solution, proof.tigers & ~proof.possible)
    return (
        Step(Technique.WRONG_TIGER if tiger else Technique.WRONG_CROSS, clear=tiger | cross) if tiger | cross else None
    )


def _hint(step: Step, proof: Proof, say: Speaker, notice: Card | None = None) -> Hint:
    cards = [notice] if notice else CardWriter(proof).cards(step)
    return step_to_json(step, proof.size) | {"cards": [card_json(card, proof, proof.tigers, say) for card in cards]}


def _ending(rows: Sequence[str], tigers: Cells, crosses: Cells, say: Speaker) -> Hint:
    """Says why there is no next step."""
    proof, solutions = Proof(rows, tigers, crosses), assess_quickly(tuple(rows)).solutions
    empty = [unit for unit in lines_first(proof.size) if not proof.units[unit] & proof.possible]
    if proof.complete:
        notice = Card(message("solved"))
    elif empty and solutions:
        notice = Card(message("stuck.marks", units=Names(proof.size).units(empty[:1])), (empty[0],))
    else:
        notice = Card(message(ENDINGS[solutions]))
    return _hint(Step(Technique.SOLVED if proof.complete else Technique.STUCK), proof, say, notice)
