"""A round for the terminal: a map of each picture with a letter for each doodle, and the answers on request."""

from roundsmith.games.game import Entry, Json, View
from roundsmith.games.spot.hints import answer
from roundsmith.games.spot.palette import THEMES
from roundsmith.games.spot.pen import HEIGHT, WIDTH
from roundsmith.games.spot.scene import FLYING, T, doodles_of

COLUMNS, ROWS = 37, 14
SYMBOLS = {T.SUN: "O", T.MOON: "C", T.CLOUD: "~", T.TREE: "T", T.PERSON: "P", T.STAR: "*", T.BIRD: "v", T.BALLOON: "Q"}
LEGEND = "  ".join(f"{symbol} {thing.name.lower()}" for thing, symbol in SYMBOLS.items()) + "  . other"


def sketch(entry: Entry, view: View, card: Json | None) -> str:
    differences = entry["differences"]
    maps = zip(_map(entry["left"]), _map(entry["right"]), strict=True)
    lines = [
        f"{THEMES[entry['left']['theme']].name.capitalize()}, {len(differences)} differences, "
        f"faintest {entry['visibility']} px, clutter {entry['clutter']}",
        *(f"{left} {right}" for left, right in maps),
        LEGEND,
    ]
    if view.answers:
        lines += ["", " #    x    y  visibility"]
        for number, difference in enumerate(differences, 1):
            figures = "{x:5}{y:5}{visibility:12}".format_map(difference)
            lines.append(f"{number:2}{figures}  {answer(difference, view.language)}")
    if card:
        lines += ["", card["text"] + " (x {x}, y {y}, {width} by {height})".format_map(card["area"])]
    return "\n".join(lines)


def _map(scene: Json) -> list[str]:
    grid = [[" "] * COLUMNS for _ in range(ROWS)]
    for doodle in sorted(doodles_of(scene), key=lambda doodle: -doodle.thing):  # What can differ goes on top.
        middle = doodle.y if doodle.thing in FLYING else doodle.y - doodle.size // 2
        red, green, blue = bytes.fromhex(THEMES[scene["theme"]].colours[doodle.colour])
        symbol = f"\x1b[38;2;{red};{green};{blue}m{SYMBOLS.get(T(doodle.thing), '.')}\x1b[0m"
        grid[max(0, middle) * ROWS // HEIGHT][doodle.x * COLUMNS // WIDTH] = symbol
    border = f"+{'-' * COLUMNS}+"
    return [border, *(f"|{''.join(row)}|" for row in grid), border]
