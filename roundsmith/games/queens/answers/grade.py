"""What `roundsmith grade` says of a board."""

from collections.abc import Iterator
from dataclasses import replace

from roundsmith.games.game import Answer, Json
from roundsmith.games.queens.answers.wording import cell_names, label_of, legend, one_solution
from roundsmith.games.queens.solving.assess import assess
from roundsmith.games.queens.solving.solver import SEARCH_BUDGET
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.drawing.scene import Scene
from roundsmith.games.regions.drawing.terminal import as_text, pair_as_text
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.shapes import in_pieces
from roundsmith.games.regions.symmetry import in_reading_order


def grade(text: str) -> Iterator[Answer]:
    for board in read_boards(text):
        # The count of deductions depends on the order in which regions are looked at, so lettering must not reach it.
        found = assess(in_reading_order(board.grid.rows))
        broken = in_pieces(board.grid.rows)
        notes = [*_notes(found), *_pieces_note(broken)]
        data = board.name | _facts(found) | {"connected": not broken, "notes": notes}
        lines = [f"{board.heading}{found.size}x{found.size}, {_verdict(found)}", *notes, *_drawing(board, found)]
        yield Answer(data, "\n".join(lines))


def _facts(found: Assessment) -> Json:
    facts: Json = {
        "size": found.size,
        "solutions": found.solutions,
        "solution": found.found[0] if found.solutions == 1 else None,
        "solvable": found.solvable,
        "tier": found.tier,
        "deductions": found.deductions,
        "label": label_of(found),
    }
    if found.solutions == 2:
        facts |= {"examples": list(found.found), "differ": _differing_rows(found)}
    return facts


def _verdict(found: Assessment) -> str:
    if found.solvable:
        return one_solution(found)
    return {
        0: "no solution.",
        1: "one solution, but the techniques do not reach it.",
        2: "more than one solution.",
        None: "solutions not counted.",
    }[found.solutions]


def _notes(found: Assessment) -> Iterator[str]:
    if found.solutions == 2:
        rows = _differing_rows(found)
        one, other = (cell_names((row, solution[row]) for row in rows) for solution in found.found)
        yield f"Where one solution has tigers at {one}, another has them at {other}."
    elif found.solutions is None:
        seen = (
            "one solution but could not rule out another" if found.found else "no solution but could not rule one out"
        )
        yield f"The search stopped at its budget of {SEARCH_BUDGET:,} positions. It found {seen}."
    elif found.size in (2, 3):
        yield "On a board this small, two tigers always touch."


def _pieces_note(letters: list[str]) -> Iterator[str]:
    if letters:
        subject = f"Region {letters[0]} is" if len(letters) == 1 else f"Regions {', '.join(letters)} are"
        yield f"{subject} in pieces. A region holds one tiger in all its pieces together."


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
