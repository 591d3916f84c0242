"""What `roundsmith grade` says of a board."""

from collections.abc import Iterator
from dataclasses import replace

from roundsmith.games.game import Answer, Json, Progress
from roundsmith.games.regions.answers.games import assessed, game_for, other_stars_note
from roundsmith.games.regions.answers.wording import cell_names, legend, one_solution
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.drawing.scene import Scene
from roundsmith.games.regions.drawing.terminal import as_text, pair_as_text
from roundsmith.games.regions.game import RegionGame
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.shapes import cells_of_solution, in_pieces
from roundsmith.games.regions.symmetry import in_reading_order


def grade(text: str, stars: int | None = None, progress: Progress | None = None) -> Iterator[Answer]:
    boards = read_boards(text, stars, progress)
    for done, board in enumerate(boards, 1):
        yield _answer(board, board.stars or 1)
        if progress:
            progress("grading", done, len(boards))


def _answer(board: Board, stars: int) -> Answer:
    game, found, broken = game_for(stars), assessed(board, stars), in_pieces(board.grid.rows)
    seconds = game.seconds_of(in_reading_order(board.grid.rows)) if found.solvable else None
    notes = [*_notes(found, game, stars), *other_stars_note(board, found), *_pieces_note(broken, game)]
    facts = _facts(found) | {"stars": stars, "seconds": seconds, "connected": not broken, "notes": notes}
    rules = f"{found.size}x{found.size}" + f" with {stars} stars" * (stars > 1)
    lines = [f"{board.heading}{rules}, {_verdict(found, seconds)}", *notes, *_drawing(board, found)]
    return Answer(board.name | facts, "\n".join(lines))


def _facts(found: Assessment) -> Json:
    facts: Json = {
        "size": found.size,
        "solutions": found.solutions,
        "solution": found.found[0] if found.solutions == 1 else None,
        "solvable": found.solvable,
        "tier": found.tier,
        "deductions": found.deductions,
        "label": found.label,
    }
    if found.solutions == 2:
        facts |= {"examples": list(found.found), "differ": _differing_rows(found)}
    return facts


def _verdict(found: Assessment, seconds: int | None) -> str:
    if found.solvable:
        return one_solution(found, seconds)
    return {
        0: "no solution.",
        1: "one solution, but the techniques do not reach it.",
        2: "more than one solution.",
        None: "solutions not counted.",
    }[found.solutions]


def _notes(found: Assessment, game: RegionGame, stars: int) -> Iterator[str]:
    if found.solutions == 2:
        one, other = (set(cells_of_solution(solution)) for solution in found.found)
        here, there = cell_names(sorted(one - other)), cell_names(sorted(other - one))
        yield f"Where one solution has {game.piece}s at {here}, another has them at {there}."
    elif found.solutions is None:
        seen = (
            "one solution but could not rule out another" if found.found else "no solution but could not rule one out"
        )
        yield f"The search stopped at its budget of {game.search_budget:,} positions. It found {seen}."
    elif found.solutions == 0 and found.size < 4 * stars:
        yield f"On a board this small, two {game.piece}s always touch."


def _pieces_note(letters: list[str], game: RegionGame) -> Iterator[str]:
    if letters:
        subject = f"Region {letters[0]} is" if len(letters) == 1 else f"Regions {', '.join(letters)} are"
        yield f"{subject} in pieces. A region counts its {game.piece}s in all its pieces together."


def _drawing(board: Board, found: Assessment) -> list[str]:
    """In a file of many boards, only those with two solutions to compare."""
    scene = Scene(board.grid.rows)
    if found.solutions == 2:
        one, other = (scene.solved_by(solution) for solution in found.found)
        drawing = pair_as_text(
            replace(one, new=one.pieces - other.pieces, caption="One solution"),
            replace(other, new=other.pieces - one.pieces, caption="Another"),
        )
        return [drawing, *legend(board.grid.names)]
    if board.place:
        return []
    return [as_text(scene.solved_by(found.found[0]) if found.found else scene), *legend(board.grid.names)]


def _differing_rows(found: Assessment) -> list[int]:
    one, other = found.found
    return [row for row in range(found.size) if one[row] != other[row]]
