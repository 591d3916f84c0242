"""What `roundsmith hint` says of a board."""

from collections.abc import Iterator
from functools import reduce

from roundsmith.errors import BadInput
from roundsmith.games.game import Answer, Hint, Question
from roundsmith.games.regions.answers.games import assessed, game_for, other_stars_note
from roundsmith.games.regions.answers.wording import cell_names, legend
from roundsmith.games.regions.drawing.scene import Scene, cells
from roundsmith.games.regions.drawing.terminal import CROSS, PIECE, as_text
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.reading.marks import Play

ENDINGS = ("solved", "stuck")  # These say why there is no step, so they are no steps.


def explain(question: Question) -> Iterator[Answer]:
    boards = read_boards(question.text, question.stars, question.progress)
    if question.marks is not None and len(boards) > 1:
        raise BadInput(f'--marks is for one board, and the file holds {len(boards)}. Give each its own "marks" key.')
    plays = [board.play(question.marks) for board in boards]
    for done, (board, play) in enumerate(zip(boards, plays, strict=True), 1):
        yield _answer(board, play, question)
        if question.progress:
            question.progress("solving", done, len(boards))


def _answer(board: Board, play: Play, question: Question) -> Answer:
    rows, stars, language = board.grid.rows, board.stars or 1, question.language
    game = game_for(stars)
    pieces = f"{game.piece}s"
    start = Scene(rows, cells(play["tigers"]), cells(play["crosses"]), piece=game.piece)
    play = {pieces: play["tigers"], "crosses": play["crosses"]}
    if question.every_step:
        steps = game.trail_from(rows, stars, play, language)
        end = reduce(Scene.after, steps, start)
        last = game.next_hint(rows, stars, {pieces: sorted(end.pieces), "crosses": sorted(end.crosses)}, language)
        drawn = [as_text(start), *_listed(steps), as_text(end.showing(last["cards"][0]))]
    else:
        last = game.next_hint(rows, stars, play, language)
        steps = [] if last["technique"] in ENDINGS else [last]
        drawn = [as_text(start.showing(card)) for card in last["cards"]]
    data = board.name | {"steps": steps}
    if last["technique"] in ENDINGS:
        data |= {"end": last["technique"], "note": last["cards"][0]["text"]}
    notes = other_stars_note(board, assessed(board, stars))
    data |= {"notes": notes} if notes else {}
    return Answer(data, "\n".join(filter(None, [board.heading.rstrip(), *notes, *legend(board.grid.names), *drawn])))


def _listed(steps: list[Hint]) -> Iterator[str]:
    """Sentences speak of marked cells and a list has no picture, so each step ends with its crosses or its tiger."""
    for number, step in enumerate(steps, 1):
        marks = [f"{sign} {cell_names(step[key])}" for key, sign in (("place", PIECE), ("cross", CROSS)) if step[key]]
        yield f"{number:>3}. " + "\n     ".join([*(card["text"] for card in step["cards"]), *marks])
