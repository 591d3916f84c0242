"""What `roundsmith repair` says of a board."""

from collections.abc import Iterator

from roundsmith.games.game import Answer
from roundsmith.games.plural import counted
from roundsmith.games.queens.answers.wording import cell_names, label_of, legend, one_solution
from roundsmith.games.queens.repairing.search import nearest_puzzle
from roundsmith.games.queens.solving.assess import assess
from roundsmith.games.queens.tiers import CHAIN
from roundsmith.games.regions.drawing.scene import Scene
from roundsmith.games.regions.drawing.terminal import pair_as_text
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.reading.grid import Grid
from roundsmith.games.regions.shapes import Rows
from roundsmith.games.regions.symmetry import in_reading_order


def repair(text: str, max_tier: int) -> Iterator[Answer]:
    """An answer's `regions` are null where no board was found."""
    for board in read_boards(text):
        rows = _repaired(board.grid.rows, max_tier)
        yield _failure(board) if rows is None else _success(board, rows)


def _repaired(rows: Rows, max_tier: int) -> Rows | None:
    """Works in reading order, so that the result does not depend on the lettering."""
    ordered = in_reading_order(rows)
    tier = assess(ordered).tier
    if tier is not None and tier <= max_tier:
        return rows
    repaired = nearest_puzzle(ordered, min(max_tier, CHAIN))
    letters = str.maketrans("".join(ordered), "".join(rows))
    return None if repaired is None else [row.translate(letters) for row in repaired]


def _failure(board: Board) -> Answer:
    size = len(board.grid.rows)
    note = f"No {size}x{size} board has a solution." if size < 4 else "The search found no repair."
    return Answer(board.name | {"size": size, "regions": None, "moved": [], "note": note}, board.heading + note)


def _success(board: Board, rows: Rows) -> Answer:
    before, size, found = board.grid.rows, len(rows), assess(in_reading_order(rows))
    moved = [(r, c) for r in range(size) for c in range(size) if rows[r][c] != before[r][c]]
    data = board.name | {
        "size": size,
        "regions": list(rows),
        "moved": [{"cell": [r, c], "from": before[r][c], "to": rows[r][c]} for r, c in moved],
        "solution": found.found[0],
        "tier": found.tier,
        "deductions": found.deductions,
        "label": label_of(found),
    }
    grade = one_solution(found)
    if not moved:
        return Answer(data, f"{board.heading}Nothing to move. The board has {grade}")
    focus = frozenset(moved)
    lines = [
        f"{board.heading}Moved {counted(len(moved), 'cell')}. The board now has {grade}",
        *(f"  {cell_names([(r, c)])}: from region {before[r][c]} to {rows[r][c]}" for r, c in moved),
        pair_as_text(Scene(before, focus=focus, caption="Before"), Scene(rows, focus=focus, caption="After")),
        *legend(board.grid.names),
        "",
        *_written(Grid(list(rows), board.grid.names)),
    ]
    return Answer(data, "\n".join(lines))


def _written(grid: Grid) -> list[str]:
    """In the writer's own names, to paste back."""
    separator = "" if all(len(name) == 1 for name in grid.names.values()) else ","
    return [separator.join(grid.names[letter] for letter in row) for row in grid.rows]
