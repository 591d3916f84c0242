"""What `roundsmith repair` says of a board."""

import re
from collections.abc import Iterator

from roundsmith.errors import BadInput
from roundsmith.games.game import Answer
from roundsmith.games.plural import counted
from roundsmith.games.queens.repairing.search import nearest_puzzle
from roundsmith.games.queens.solving.assess import assess
from roundsmith.games.queens.tiers import CHAIN
from roundsmith.games.regions.answers.games import game_for
from roundsmith.games.regions.answers.wording import cell_names, legend, one_solution
from roundsmith.games.regions.drawing.scene import Scene
from roundsmith.games.regions.drawing.terminal import pair_as_text
from roundsmith.games.regions.reading.boardfile import Board, read_boards
from roundsmith.games.regions.reading.grid import Grid
from roundsmith.games.regions.shapes import Rows
from roundsmith.games.regions.symmetry import in_reading_order


def repair(text: str, max_tier: int, keep: str = "") -> Iterator[Answer]:
    """An answer's `regions` are null where no board was found. `keep` names regions to leave as they are."""
    boards = read_boards(text)
    if starred := next((board for board in boards if (board.stars or 1) > 1), None):
        raise BadInput(f"{starred.heading}The board has {starred.stars} stars, and `repair` works on Queens alone.")
    for board, kept in zip(boards, [_kept(board, keep) for board in boards], strict=True):
        rows = _repaired(board.grid.rows, max_tier, kept)
        yield _failure(board, kept) if rows is None else _success(board, rows)


def _kept(board: Board, typed: str) -> str:
    """The letters of these regions, which may be given by the writer's own names or by the letters that are drawn."""
    names = {name.casefold(): letter for letter, name in board.grid.names.items()}
    known = {letter.casefold(): letter for letter in board.grid.names} | names
    words = [part for word in re.findall(r"[^\s,;]+", typed.casefold()) for part in ([word] if word in known else word)]
    if strange := [word for word in words if word not in known]:
        regions = ", ".join(sorted(board.grid.names.values()))
        raise BadInput(f"{board.heading}--keep names {strange[0]!r}, which is no region. The board has {regions}.")
    return "".join(known[word] for word in words)


def _repaired(rows: Rows, max_tier: int, kept: str) -> Rows | None:
    """Works in reading order, so that the result does not depend on the lettering."""
    ordered = in_reading_order(rows)
    tier = assess(ordered).tier
    if tier is not None and tier <= max_tier:
        return rows
    own, in_order = "".join(rows), "".join(ordered)
    repaired = nearest_puzzle(ordered, min(max_tier, CHAIN), kept.translate(str.maketrans(own, in_order)))
    return None if repaired is None else [row.translate(str.maketrans(in_order, own)) for row in repaired]


def _failure(board: Board, kept: str) -> Answer:
    size = len(board.grid.rows)
    note = f"The search found no repair{' that leaves those regions alone. Keep fewer' * bool(kept)}."
    note = f"No {size}x{size} board has a solution." if size < 4 else note
    return Answer(board.name | {"size": size, "regions": None, "moved": [], "note": note}, board.heading + note)


def _success(board: Board, rows: Rows) -> Answer:
    queens = game_for(1)
    before, size, found = board.grid.rows, len(rows), queens.assess(in_reading_order(rows), 1)
    moved = [(r, c) for r in range(size) for c in range(size) if rows[r][c] != before[r][c]]
    data = board.name | {
        "size": size,
        "regions": list(rows),
        "moved": [{"cell": [r, c], "from": before[r][c], "to": rows[r][c]} for r, c in moved],
        "solution": found.found[0],
        "tier": found.tier,
        "deductions": found.deductions,
        "label": found.label,
    }
    grade = one_solution(found, queens.seconds_of(in_reading_order(rows)))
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
