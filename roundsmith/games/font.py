"""Digits and capitals as strokes, since a PNG is drawn with no fonts. Each fills a box 4 wide and 6 high."""

STROKES = {
    "0": "M0 2a2 2 0 0 1 4 0v2a2 2 0 0 1-4 0z",
    "1": "M.8 1.2 2.4 0v6",
    "2": "M.2 1.5C.6-.8 5-.4 3.5 2.5L.2 6H4",
    "3": "M.3.8C2-1.2 6 1.8 1.8 2.8 6 3.4 2.8 7.7.1 5.1",
    "4": "M3 6V0L0 4.3h4.2",
    "5": "M3.6 0H.7L.4 2.7C5.3.9 4.9 8 .2 5.4",
    "6": "M2.8 0 .4 3.2a1.9 1.9 0 1 0 .1-.2",
    "7": "M0 0h4L1.4 6",
    "8": "M2 2.7C5 2 3.7 0 2 0S-1 2 2 2.7 4 6 2 6-1.5 3.4 2 2.7",
    "9": "M1.2 6l2.4-3.2a1.9 1.9 0 1 0-.1.2",
    "A": "M-.3 6 2 0l2.3 6M.5 4.2h3",
    "B": "M0 2.8h2C4.3 2.8 4.3 0 2 0H0v6h2.2c2.5 0 2.5-3.2 0-3.2",
    "C": "M4.2.7a2.7 3 0 1 0 0 4.6",
    "D": "M0 0v6h1.3a3 3 0 0 0 0-6z",
    "E": "M3.8 0H.3v6h3.5M.3 3h3",
    "F": "M3.8 0H.4v6m0-3h3",
    "G": "M4 .6a2.7 3 0 1 0 .3 4.6v-2H2.5",
    "H": "M0 0v6M4 0v6M0 3h4",
    "I": "M1 0h2M2 0v6M1 6h2",
    "J": "M3.5 0v4.4a1.6 1.6 0 0 1-3.2 0",
    "K": "M.2 0v6M3.8 0 .2 3.7m1.3-1.1L4 6",
    "L": "M.5 0v6h3.3",
    "M": "M-.4 6V0L2 4l2.4-4v6",
    "N": "M0 6V0l4 6V0",
    "O": "M-.6 3a2.6 3 0 0 1 5.2 0 2.6 3 0 0 1-5.2 0",
    "P": "M.2 6V0h2a1.7 1.7 0 0 1 0 3.4h-2",
    "Q": "M-.6 3a2.6 3 0 0 1 5.2 0 2.6 3 0 0 1-5.2 0m3.2 1.3 2 2",
    "R": "M.2 6V0h2a1.7 1.7 0 0 1 0 3.4h-2m2 0L4 6",
    "S": "M3.7.7C2-1-2.3 1.6 2 2.9S2 7.2.1 5.1",
    "T": "M-.2 0h4.4M2 0v6",
    "U": "M0 0v4a2 2 0 0 0 4 0V0",
    "V": "M-.3 0 2 6l2.3-6",
    "W": "M-1 0 .5 6 2 1l1.5 5L5 0",
    "X": "M0 0l4 6M4 0 0 6",
    "Y": "M-.1 0 2 3.3 4.1 0M2 3.3V6",
    "Z": "M0 0h4L0 6h4",
    "?": "M.3 1.4C.3-.5 3.7-.5 3.7 1.4c0 1.3-1.7 1.2-1.7 2.5M2 5.9v.1",
}
ADVANCE = 6


def lettering(text: str, x: float, y: float, height: float, colour: str, centred: bool = True) -> str:
    """SVG for `text`. `y` is the middle of the line; `x` is its middle too, or else its left edge."""
    scale = height / 6
    left = x - (ADVANCE * len(text) - 2) * scale / 2 if centred else x
    paths = "".join(
        f'<path transform="translate({left + ADVANCE * scale * at:.4g} {y - height / 2:.4g})scale({scale:.3g})" '
        f'd="{STROKES[glyph]}"/>'
        for at, glyph in enumerate(text)
        if glyph != " "
    )
    style = 'fill="none" stroke-width="1.15" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g stroke="{colour}" {style}>{paths}</g>'
