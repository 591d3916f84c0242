"""Hints for any board, from any marks. The proof checker has accepted each deduction before a player sees it."""

from collections.abc import Iterator, Sequence
from copy import copy

from roundsmith.errors import BadInput
from roundsmith.games.game import Hint, Json, Language
from roundsmith.games.queens.board import Step, Technique, step_to_json
from roundsmith.games.queens.hints.cards import CardWriter
from roundsmith.games.queens.hints.order import steps_to_teach
from roundsmith.games.queens.proof import Proof
from roundsmith.games.queens.solving.assess import assess_quickly
from roundsmith.games.queens.tiers import CHAIN, WHAT_IF
from roundsmith.games.regions.cells import Cells, cells_at, each, lines_first


def trail(rows: Sequence[str], language: Language = "en", play: Json | None = None) -> list[Hint]:
    """The hints that finish the board. Where it is not unique, they end with the last step that is forced."""
    return list(_hints(rows, *_marks(play or {}, len(rows)), language))


def next_hint(rows: Sequence[str], play: Json, language: Language = "en") -> Hint:
    tigers, crosses = _marks(play, len(rows))
    return next(_hints(rows, tigers, crosses, language), None) or _ending(rows, tigers, crosses, language)


def _marks(play: Json, size: int) -> tuple[Cells, Cells]:
    """The tigers and the crosses. A cell listed as both holds a tiger."""
    tigers, crosses = (_cells(play.get(key, []), key, size) for key in ("tigers", "crosses"))
    return tigers, crosses & ~tigers


def _cells(pairs: object, key: str, size: int) -> Cells:
    if not isinstance(pairs, list | tuple):
        raise BadInput(f"`{key}` must be a list of [row, column] pairs.")
    for pair in pairs:
        is_pair = isinstance(pair, list | tuple) and len(pair) == 2
        if not is_pair or not all(type(number) is int and 0 <= number < size for number in pair):
            raise BadInput(f"`{key}` holds {pair!r}, which is not a [row, column] pair from 0 to {size - 1}.")
    return cells_at(pairs, size)


def _hints(rows: Sequence[str], tigers: Cells, crosses: Cells, language: Language) -> Iterator[Hint]:
    known = assess_quickly(tuple(rows))
    solution = cells_at(enumerate(known.found[0]), known.size) if known.solutions == 1 else 0
    proof = Proof(rows, tigers, crosses)
    while mistake := _mistake(proof, crosses, solution):
        yield _hint(mistake, proof, language)
        tigers, crosses = tigers & ~mistake.clear, crosses & ~mistake.clear
        proof = Proof(rows, tigers, crosses)
    top_tier = known.tier or (WHAT_IF if known.may_be_unique else CHAIN)
    for step in steps_to_teach(rows, top_tier, tigers, crosses, solution):
        before = copy(proof)
        if step.technique is Technique.REVEAL:
            proof.take_as_given(step.place)
        else:
            proof.accept(step)
        yield _hint(step, before, language)


def _mistake(proof: Proof, crosses: Cells, solution: Cells) -> Step | None:
    """One at a time, since each gives something away. Tigers go first: a wrong one breeds wrong crosses."""
    clashing = proof.tigers & ~proof.possible
    if wrong := proof.tigers & ~solution if solution else clashing:
        return Step(Technique.WRONG_TIGER, clear=1 << each(wrong & clashing or wrong)[-1])
    if wrong := crosses & solution:
        return Step(Technique.WRONG_CROSS, clear=1 << each(wrong)[0])
    return None


def _hint(step: Step, proof: Proof, language: Language) -> Hint:
    return step_to_json(step, proof.size) | {"cards": CardWriter(proof, language).cards(step)}


def _ending(rows: Sequence[str], tigers: Cells, crosses: Cells, language: Language) -> Hint:
    """Says why there is no next step."""
    proof, solutions = Proof(rows, tigers, crosses), assess_quickly(tuple(rows)).solutions
    writer = CardWriter(proof, language)
    empty = [unit for unit in lines_first(proof.size) if not proof.units[unit] & proof.possible]
    if proof.complete:
        cards = writer.notice("solved")
    elif empty and solutions:
        cards = writer.notice("stuck.marks", (empty[0],))
    else:
        cards = writer.notice({0: "stuck.none", 2: "stuck.several", None: "stuck.unknown"}[solutions])
    return step_to_json(Step(Technique.SOLVED if proof.complete else Technique.STUCK), proof.size) | {"cards": cards}
