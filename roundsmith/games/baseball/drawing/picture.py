"""A round as a ballpark scoreboard, in SVG."""

from html import escape

from roundsmith.games.baseball.codes import PLACES, Row
from roundsmith.games.baseball.drawing.scene import Scene
from roundsmith.games.baseball.solving.notes import Notes, anywhere, cell, within
from roundsmith.games.font import lettering
from roundsmith.games.game import LABELS

FIELD, PANEL, LINE, FADED = "#12352b", "#0b251e", "#2c5648", "#8fb3a5"
CREAM, INK, AMBER, GREEN, RED = "#f8f1de", "#1c2b26", "#ffc234", "#5fd9a0", "#f2705f"
WIDTH, MARGIN, HEAD, ROW, ANSWER, NOTE = 420, 20, 72, 66, 104, 34


def picture(scene: Scene) -> str:
    parts = [_heading(scene)]
    for position, row in enumerate([*scene.rows, *[None] * scene.blank_rows]):
        parts.append(_row(row, HEAD + ROW * position, position in scene.lit))
    top = HEAD + ROW * (len(scene.rows) + scene.blank_rows)
    parts.append(_answer(scene.slots, top))
    height = top + ANSWER
    if scene.notes:
        parts.append(_notes(*scene.notes, height))
        height += NOTE * len(PLACES) + 16 + MARGIN
    described = " ".join([*(f"{row}." for row in scene.rows), scene.text]).strip()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" '
        f'role="img"><title>Round {scene.number}, {escape(scene.caption)}</title><desc>{escape(described)}</desc>'
        f"{_box(0, 0, WIDTH, height, 22, FIELD)}{''.join(parts)}</svg>\n"
    )


def _box(x: int, y: int, width: int, height: int, radius: int, fill: str, stroke: str = "none") -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" '
        f'fill="{fill}" stroke="{stroke}" stroke-width="2"/>'
    )


def _heading(scene: Scene) -> str:
    seams = "M-9-13Q-1 0-9 13M9-13Q1 0 9 13"
    ball = (
        f'<g transform="translate(38 38)"><circle r="16" fill="{CREAM}"/><g fill="none" stroke="{RED}">'
        f'<path d="{seams}" stroke-width="1.2"/><path d="{seams}" stroke-width="4.5" stroke-dasharray="1.1 3"/></g></g>'
    )
    level = LABELS.index(scene.label)
    bases = "".join(
        f'<path d="M{326 + 22 * index} 29l9 9-9 9-9-9Z" fill="{CREAM if index <= level else LINE}"/>'
        for index in range(len(LABELS))
    )
    return ball + lettering(f"ROUND {scene.number}", 68, 38, 16, CREAM, centred=False) + bases


def _row(row: Row | None, top: int, lit: bool) -> str:
    parts = [_box(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 8, 12, PANEL, AMBER if lit else "none")]
    for place in PLACES:
        left = MARGIN + 8 + 46 * place
        parts.append(_box(left, top + 7, 40, 44, 8, CREAM) if row else _box(left, top + 8, 39, 42, 8, "none", LINE))
        if row:
            parts.append(lettering(row.guess[place], left + 20, top + 29, 22, INK))
    if row and not any(row.score):
        return "".join([*parts, _box(262, top + 13, 90, 32, 16, "none", RED), lettering("OUT", 307, top + 29, 15, RED)])
    for letter, count, y, colour in zip("SB", row.score if row else (0, 0), (17, 41), (AMBER, GREEN), strict=True):
        parts.append(
            lettering(f"{count}{letter}" if row else f" {letter}", 250, top + y, 13, colour if count else FADED)
        )
        parts += (
            f'<circle cx="{291 + 26 * lamp}" cy="{top + y}" r="8.5" fill="{colour if lamp < count else LINE}"/>'
            for lamp in PLACES
        )
    return "".join(parts)


def _answer(slots: str, top: int) -> str:
    parts = []
    for place, digit in enumerate(slots):
        x, known = WIDTH // 2 - 114 + 76 * place, digit != "?"
        paint = f'fill="{AMBER if known else PANEL}" stroke="{AMBER if known else FADED}"'
        parts.append(
            f'<path d="M{x - 29} {top + 14}h58v46l-29 22-29-22Z" {paint} stroke-width="3" stroke-linejoin="round"/>'
        )
        parts.append(lettering(digit, x, top + 42, 28, INK if known else FADED))
    return "".join(parts)


def _notes(before: Notes, after: Notes, top: int) -> str:
    """A line for each place. Digits known to be in the code are green, and what this hint crosses is red."""
    parts = [_box(MARGIN, top, WIDTH - 2 * MARGIN, NOTE * len(PLACES) + 16, 12, PANEL)]
    for place in PLACES:
        y = top + 8 + NOTE // 2 + NOTE * place
        parts += (_box(30 + 8 * slot, y - 5, 6, 10, 2, AMBER if slot == place else LINE) for slot in PLACES)
        for digit in range(10):
            x, one = 86 + 32 * digit, cell(place, digit)
            if after & one:
                parts.append(_box(x - 14, y - 15, 28, 30, 6, GREEN if within(after, anywhere([digit])) else CREAM))
            parts.append(lettering(str(digit), x, y, 14, INK if after & one else RED if before & one else LINE))
            if before & ~after & one:
                parts.append(f'<path d="M{x - 10} {y + 11}l20-22" stroke="{RED}" stroke-width="2"/>')
    return "".join(parts)
