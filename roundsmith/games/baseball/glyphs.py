"""Digits and the few letters that a picture needs, as strokes: PNGs are rendered with no fonts."""

# Each is drawn in a box 10 wide and 16 high.
STROKES = {
    "0": "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8Z",
    "1": "M1.5 3 6 0v16",
    "2": "M.5 4C.5-1.3 9.5-1.3 9.5 4c0 4-5 7-9 12H10",
    "3": "M.8 2.5C3-1.5 9.3-.5 9.3 3.8c0 2.7-2.3 3.7-4.8 3.7C8 7.5 10 9 10 11.6c0 5.4-8 5.8-9.8 1.4",
    "4": "M7.5 16V0L0 11.5h10.5",
    "5": "M9 0H1.8L1 7.3C4 4.8 9.8 5.8 9.8 10.8c0 6-7.6 6.6-9.5 2.5",
    "6": "M7.5 0C3 2 .2 6.5.2 11.2a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0",
    "7": "M0 0h10L3.5 16",
    "8": "M5 7.2a4.2 3.6 0 1 1 .01 0M5 7.2a4.9 4.4 0 1 0 .01 0",
    "9": "M2.5 16C7 14 9.8 9.5 9.8 4.8a4.8 4.8 0 1 0-9.6 0 4.8 4.8 0 1 0 9.6 0",
    "?": "M1 3.5C1-1.2 9-1.2 9 3.8c0 3.4-4 3.2-4 7M5 15.8v.1",
    "B": "M1 7.5h4.5a3.75 3.75 0 0 0 0-7.5H1v16h4.8a4.25 4.25 0 0 0 0-8.5",
    "D": "M.5 0v16H3c9.5 0 9.5-16 0-16Z",
    "N": "M.5 16V0l9 16V0",
    "O": "M5 0a5.6 8 0 1 0 .01 0Z",
    "R": "M1 16V0h4.5a4.25 4.25 0 0 1 0 8.5H1m4.5 0 4 7.5",
    "S": "M9 2.3C7-1.3.8-.6.8 3.9c0 5 8.7 2.8 8.7 8.2 0 4.7-7.3 5.2-9.2 1.2",
    "T": "M0 0h10M5 0v16",
    "U": "M.3 0v11.3a4.7 4.7 0 0 0 9.4 0V0",
}
ADVANCE = 15


def lettering(text: str, x: int, y: int, height: int, colour: str, centred: bool = True) -> str:
    """`y` is the middle of the line; `x` is its middle too, or else its left edge."""
    left = -(ADVANCE * len(text) - 5) / 2 if centred else 0
    paths = "".join(
        f'<path transform="translate({left + ADVANCE * position:g} -8)" d="{STROKES[letter]}"/>'
        for position, letter in enumerate(text)
        if letter != " "
    )
    style = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g transform="translate({x} {y}) scale({height / 16:g})" {style}>{paths}</g>'
