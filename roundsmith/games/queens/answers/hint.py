"""What `roundsmith hint` says of a board."""

from collections.abc import Iterator
from functools import reduce

from roundsmith.errors import BadInput
from roundsmith.games.game import Answer, Hint, Question
from roundsmith.games.queens.answers.wording import cell_names, legend
from roundsmith.games.queens.hints import next_hint, trail
from roundsmith.games.regions.drawing.scene import Scene, cells
from roundsmith.games.regions.drawing.terminal import CROSS, PIECE, as_text
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.reading.marks import Play

ENDINGS = ("solved", "stuck")  # These say why there is no step, so they are no steps.


def explain(question: Question) -> Iterator[Answer]:
    boards = read_boards(question.text)
    if question.marks is not None and len(boards) > 1:
        raise BadInput(f'--marks is for one board, and the file holds {len(boards)}. Give each its own "marks" key.')
    plays = [board.play(question.marks) for board in boards]
    for board, play in zip(boards, plays, strict=True):
        yield _answer(board, play, question)


def _answer(board: Board, play: Play, question: Question) -> Answer:
    rows, language = board.grid.rows, question.language
    start = Scene(rows, cells(play["tigers"]), cells(play["crosses"]))
    if question.every_step:
        steps = trail(rows, language, play)
        end = reduce(Scene.after, steps, start)
        last = next_hint(rows, {"tigers": sorted(end.pieces), "crosses": sorted(end.crosses)}, language)
        drawn = [as_text(start), *_listed(steps), as_text(end.showing(last["cards"][0]))]
    else:
        last = next_hint(rows, play, language)
        steps = [] if last["technique"] in ENDINGS else [last]
        drawn = [as_text(start.showing(card)) for card in last["cards"]]
    data = board.name | {"steps": steps}
    if last["technique"] in ENDINGS:
        data |= {"end": last["technique"], "note": last["cards"][0]["text"]}
    return Answer(data, "\n".join(filter(None, [board.heading.rstrip(), *legend(board.grid.names), *drawn])))


def _listed(steps: list[Hint]) -> Iterator[str]:
    """Sentences speak of marked cells and a list has no picture, so each step ends with its crosses or its tiger."""
    for number, step in enumerate(steps, 1):
        marks = [f"{sign} {cell_names(step[key])}" for key, sign in (("place", PIECE), ("cross", CROSS)) if step[key]]
        yield f"{number:>3}. " + "\n     ".join([*(card["text"] for card in step["cards"]), *marks])
