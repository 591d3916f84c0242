"""Hints for any board, from any marks. The proof checker has accepted each deduction before a player sees it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from roundsmith.games.game import Hint, Json, Language
from roundsmith.games.messages import Speaker, message, speaker
from roundsmith.games.regions.cards import ENDINGS, Card, card_json
from roundsmith.games.regions.cells import Cells, each
from roundsmith.games.regions.kit_data import kit_data
from roundsmith.games.regions.play import next_mistake, read_play
from roundsmith.games.starbattle.board import Step, Technique, stars_of, step_to_json
from roundsmith.games.starbattle.hints.cards import cards
from roundsmith.games.starbattle.hints.steps import StepFinder, steps_to_teach
from roundsmith.games.starbattle.marks import Marks
from roundsmith.games.starbattle.proof import proved
from roundsmith.games.starbattle.solving.assess import assess
from roundsmith.games.starbattle.tiers import DEEP_WHAT_IF, FILL, WHAT_IF

PIECE_KEYS = ("stars",)
_assess = lru_cache(maxsize=8)(assess)  # A player asks for hint after hint on one board.


def trail(rows: Sequence[str], stars: int, language: Language = "en", play: Json | None = None) -> list[Hint]:
    """The hints that finish the board. Where it is not unique, they end with the last step that is forced."""
    say = speaker("starbattle", language)
    steps = _steps(rows, stars, *read_play(play or {}, len(rows), PIECE_KEYS))
    return [_hint(step, marks, cards(step, marks), say) for step, marks in steps]


def next_hint(rows: Sequence[str], stars: int, play: Json, language: Language = "en") -> Hint:
    say, (placed, crosses) = speaker("starbattle", language), read_play(play, len(rows), PIECE_KEYS)
    for step, marks in _steps(rows, stars, placed, crosses):
        return _hint(step, marks, cards(step, marks), say)
    marks = Marks.empty(rows, stars).after(placed, crosses)
    if marks.complete:
        return _hint(Step(Technique.SOLVED), marks, [Card(message("solved"))], say)
    ending = ENDINGS[_assess(tuple(rows), stars).solutions]
    if ending != ENDINGS[0] and StepFinder(rows, stars).is_short(marks):
        ending = "stuck.marks"
    return _hint(Step(Technique.STUCK), marks, [Card(message(ending))], say)


def data_for_kit(rows: Sequence[str], stars: int) -> Json:
    """The kit fills units for itself, so it is given only the trail's other steps."""
    steps = steps_to_teach(rows, Marks.empty(rows, stars), WHAT_IF)
    return kit_data(rows, (step_to_json(step, len(rows)) for step in steps if step.tier > FILL))


def _steps(rows: Sequence[str], stars: int, placed: Cells, crosses: Cells) -> Iterator[tuple[Step, Marks]]:
    """Each step, with the marks before it."""
    known, empty = _assess(tuple(rows), stars), Marks.empty(rows, stars)
    solution = stars_of(known.found[0]) if known.solutions == 1 else 0
    while mistake := _mistake(marks := empty.after(placed, crosses), crosses, solution):
        yield mistake, marks
        placed, crosses = placed & ~mistake.clear, crosses & ~mistake.clear
    finder, top_tier = StepFinder(rows, stars), DEEP_WHAT_IF if known.may_be_unique else WHAT_IF
    while not marks.complete:
        step = _blocked(marks, crosses) or finder.next_step(marks, top_tier) or _reveal(solution & marks.open)
        if not step:
            return
        after = marks.after(step.place) if step.technique is Technique.REVEAL else proved(step, marks)
        yield step, marks
        marks, crosses = after, crosses | step.cross


def _mistake(marks: Marks, crosses: Cells, solution: Cells) -> Step | None:
    clashing = sum(1 << cell for cell in each(marks.stars) if marks.clashes(cell))
    star, cross = next_mistake(marks.stars, crosses, solution, clashing)
    return Step(Technique.WRONG_STAR if star else Technique.WRONG_CROSS, clear=star | cross) if star | cross else None


def _blocked(marks: Marks, crosses: Cells) -> Step | None:
    blank = marks.board.whole & ~(marks.open | marks.stars | crosses)
    return Step(Technique.BLOCKED, cross=blank) if blank else None


def _reveal(hidden: Cells) -> Step | None:
    return Step(Technique.REVEAL, place=hidden & -hidden) if hidden else None


def _hint(step: Step, marks: Marks, told: Sequence[Card], say: Speaker) -> Hint:
    shown = [card_json(card, marks.board, marks.stars, say) for card in told]
    return step_to_json(step, marks.board.size) | {"cards": shown}
