"""A round for a terminal."""

from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.drawing.scene import Scene
from roundsmith.games.baseball.solving.notes import Notes, anywhere, cell, within

AMBER, GREEN, BOLD, PLAIN = "\x1b[33m", "\x1b[32m", "\x1b[1m", "\x1b[0m"


def sketch(scene: Scene) -> str:
    lines = [f"Round {scene.number}, {scene.caption}", ""]
    lines += [f"{'>' if position in scene.lit else ' '} {_row(row)}" for position, row in enumerate(scene.rows)]
    lines += ["  _ _ _ _"] * scene.blank_rows
    lines += ["  -------", f"  {BOLD}{' '.join(scene.slots)}{PLAIN}"]
    if scene.notes:
        lines += ["", *_notes(*scene.notes)]
    return "\n".join([*lines, "", scene.text] if scene.text else lines)


def _row(row: Row) -> str:
    score = f"{AMBER}{row.score.strikes}S{PLAIN} {GREEN}{row.score.balls}B{PLAIN}" if any(row.score) else "out"
    return f"{' '.join(row.guess)}   {score}"


def _notes(before: Notes, after: Notes) -> list[str]:
    """The digits that each place may still hold, with an x for those that this hint crosses."""
    lines = []
    for place in PLACES:
        cells = [cell(place, digit) for digit in range(10)]
        shown = (str(digit) if after & one else "x" if before & one else "." for digit, one in enumerate(cells))
        lines.append(f"  place {place + 1}  {' '.join(shown)}")
    present = (str(digit) if within(after, anywhere([digit])) else " " for digit in range(10))
    return [*lines, f"  in code  {' '.join(present)}".rstrip()]
